//! `wardroom records`

use std::io::Write;

use serde::Serialize;

use super::{Failure, text};
use crate::play::{Records, Standings, Tally};
use crate::store::Store;

#[derive(Serialize)]
struct Output<'a> {
    #[serde(flatten)]
    standings: &'a Standings,
    statistics: &'a [Tally],
}

pub fn print(store: Option<Store>, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut store = store.ok_or(Failure::Input("there is no data folder to read".into()))?;
    let (records, standings) = (Records::load(&mut store), Standings::load(&mut store));
    for problem in store.take_problems().iter().chain(&standings.complaint) {
        eprintln!("wardroom: {problem}");
    }
    if json {
        return super::print_json(&Output { standings: &standings, statistics: &records.tallies }, out);
    }
    let lists = Standings::KINDS.map(|kind| text::standings(&standings, kind, usize::MAX));
    let players = records.players().into_iter().map(|name| text::statistics(&records, &name));
    Ok(writeln!(out, "{}", lists.into_iter().chain(players).collect::<Vec<_>>().join("\n\n"))?)
}
