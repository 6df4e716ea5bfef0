//! `wardroom records`

use std::io::Write;

use jiff::civil::DateTime;
use serde::Serialize;

use super::{Failure, print_json, print_line, remark, text};
use crate::play::{Commendation, Grading, HeadToHead, Records, Standings, Tally};
use crate::store::{Bests, Store, Try, Win};

/// Its fields are those of `wardroom records --json`.
#[derive(Serialize)]
struct Output<'a> {
    challenge: &'a [Win],
    battleboats: Bests,
    daily: &'a [Try],
    daily_deal: &'a [Try],
    statistics: &'a [Tally],
    head_to_head: &'a HeadToHead,
    commendations: Vec<Award<'a>>,
}

#[derive(Serialize)]
struct Award<'a> {
    name: &'a Option<String>,
    commendation: Commendation,
    /// The game that earned it, and when that ended.
    id: &'a str,
    date: DateTime,
}

fn awards(records: &Records) -> Vec<Award<'_>> {
    let earned = records.commendations.values().flatten();
    let awards = earned.map(|(&commendation, game)| Award {
        name: &game.name,
        commendation,
        id: &game.id,
        date: game.date,
    });
    awards.collect()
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
            daily_deal,
            ..
        } = &standings;
        let output = Output {
            challenge,
            battleboats: battleboats.top(),
            daily,
            daily_deal,
            statistics: &records.tallies,
            head_to_head: &records.head_to_head,
            commendations: awards(&records),
        };
        return print_json(&output, out);
    }
    let lists = Standings::KINDS.map(|kind| text::standings(&standings, kind, usize::MAX));
    let players = records.players().into_iter().flat_map(|name| {
        [
            text::statistics(&records, &name),
            text::commendations(&records, &name, false),
        ]
    });
    let sections: Vec<String> = lists.into_iter().chain(players).collect();
    print_line(sections.join("\n\n"), out)
}
