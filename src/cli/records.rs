//! `wardroom records`

use std::io::Write;

use serde::Serialize;

use super::{Failure, print_json, print_line, remark, text};
use crate::play::{Grading, Records, Standings, Tally};
use crate::store::{Bests, Store, Try, Win};

/// Its fields are those of `wardroom records --json`.
#[derive(Serialize)]
struct Output<'a> {
    challenge: &'a [Win],
    battleboats: Bests,
    daily: &'a [Try],
    statistics: &'a [Tally],
}

pub fn print(mut store: Store, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (mut records, standings) = Records::load(&mut store);
    Grading::catch_up(&mut store, &mut records);
    store.take_problems().into_iter().for_each(remark);
    standings.complaints.iter().for_each(remark);
    if json {
        let Standings {
            challenge,
            battleboats,
            daily,
            ..
        } = &standings;
        let output = Output {
            challenge,
            battleboats: battleboats.top(),
            daily,
            statistics: &records.tallies,
        };
        return print_json(&output, out);
    }
    let lists = Standings::KINDS.map(|kind| text::standings(&standings, kind, usize::MAX));
    let players = records
        .players()
        .into_iter()
        .map(|name| text::statistics(&records, &name));
    let sections: Vec<String> = lists.into_iter().chain(players).collect();
    print_line(sections.join("\n\n"), out)
}
