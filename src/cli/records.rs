//! `wardroom records`

use std::io::Write;

use super::{Failure, text};
use crate::play::Standings;
use crate::rules::sea::{Mode, Variant};
use crate::store::Store;

pub fn print(store: Option<Store>, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut store = store.ok_or(Failure::Input("there is no data folder to read".into()))?;
    let standings = Standings::load(&mut store);
    for problem in store.take_problems().iter().chain(&standings.complaint) {
        eprintln!("wardroom: {problem}");
    }
    if json {
        return super::print_json(&standings, out);
    }
    let lists = [Variant::Challenge].into_iter().chain(Mode::ALL.map(Variant::Boats));
    Ok(writeln!(
        out,
        "{}",
        lists.map(|variant| text::standings(&standings, variant, usize::MAX)).collect::<Vec<_>>().join("\n\n")
    )?)
}
