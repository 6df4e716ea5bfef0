//! `wardroom export` and `wardroom import`

use std::io::Write;
use std::path::Path;

use super::{Failure, input, print_line, remark};
use crate::store::{Folder, MAX_EXPORT_BYTES, Store, write_whole};
use crate::words::say;

pub fn export(folder: Folder, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    if folder.keeps(file) {
        return Err(Failure::OwnFile(file.into()));
    }
    let mut store = Store::new(folder);
    let export = store.export();
    store.take_problems().into_iter().for_each(remark);
    let export = export.map_err(Failure::CannotExport)?;
    if file == Path::new("-") {
        return Ok(out.write_all(export.as_bytes())?);
    }
    write_whole(file, export.as_bytes())
        .map_err(|error| Failure::CannotWrite(file.into(), error))?;
    print_line(say!("command-exported", file = input::shown(file)), out)
}

pub fn import(mut store: Store, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let (input, bytes) = input::read(file, MAX_EXPORT_BYTES)?;
    let imported = store
        .import(&bytes)
        .map_err(|cause| Failure::CannotImport(input.clone(), cause))?;
    store.take_problems().into_iter().for_each(remark);
    if !store.is_working() {
        return Err(Failure::PartlyImported(input));
    }
    print_line(imported, out)
}
