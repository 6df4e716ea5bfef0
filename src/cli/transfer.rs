//! `wardroom export` and `wardroom import`

use std::io::Write;
use std::path::Path;

use super::{Failure, read_input, remark};
use crate::play::describe_import;
use crate::rules::text::excerpt;
use crate::store::{Folder, MAX_EXPORT_BYTES, Store, write_whole};

pub fn export(folder: Folder, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let name = excerpt(&file.to_string_lossy());
    if folder.keeps(file) {
        return Err(Failure::Input(format!(
            "cannot write {name}: it is one of the data folder's own files"
        )));
    }
    let mut store = Store::new(folder);
    let export = store.export();
    store.take_problems().into_iter().for_each(remark);
    let export =
        export.map_err(|cause| Failure::Input(format!("cannot make an export: {cause}")))?;
    if file == Path::new("-") {
        return Ok(out.write_all(export.as_bytes())?);
    }
    write_whole(file, export.as_bytes())
        .map_err(|error| Failure::Input(format!("cannot write {name}: {error}")))?;
    Ok(writeln!(out, "Exported to {name}.")?)
}

pub fn import(mut store: Store, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let (source, bytes) = read_input(file, MAX_EXPORT_BYTES)?;
    let imported = store
        .import(&bytes)
        .map_err(|cause| Failure::Input(format!("cannot import {source}: {cause}")))?;
    store.take_problems().into_iter().for_each(remark);
    if !store.is_working() {
        return Err(Failure::Input(format!(
            "not all of {source} could be saved. Importing it again adds the rest."
        )));
    }
    Ok(writeln!(out, "{}", describe_import(imported))?)
}
