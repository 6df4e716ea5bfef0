//! Feeds our own parsers good input with random damage. `PROPTEST_CASES` makes the run longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::engine;
use crate::play::replay;
use crate::rules::sea::{Action, Mode, Ship, Square, Variant};
use crate::rules::{Level, Record, Seed};
use crate::store::{Folder, Store};

const RECORDS: &[&str] = &[
    include_str!("../../tests/fixtures/format-1/primes.json"),
    include_str!("../../tests/fixtures/format-1/sea-battle.json"),
    include_str!("../../tests/fixtures/format-1/battleboats.json"),
    include_str!("../../tests/fixtures/format-1/past-game.json"),
];
const PIECES: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    "\0",
    "-",
    ",",
    "(",
    "\"",
    "0",
    "1",
    "2",
    "9",
    "12",
    "255",
    "99999999999",
    "é",
    "İ",
    "–",
    "L",
    "r",
    "\u{feff}",
];

/// One of `samples`, with up to three short stretches replaced.
fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![4 => select(PIECES).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    (select(samples), prop::collection::vec((any::<Index>(), 0..3usize, piece), 0..4)).prop_map(|(sample, edits)| {
        edits.into_iter().fold(Vec::from(sample), |bytes, (at, length, piece)| {
            let at = at.index(bytes.len() + 1);
            [&bytes[..at], &piece, &bytes[bytes.len().min(at + length)..]].concat()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_square_a_ship_or_a_move_that_is_read_writes_back(
        bytes in damaged(&["E5", "j10", "A1-F1", "c3 - c7", "(2,3)", "missile 11 0", "drone r 2", "coordinates"]),
    ) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(text.parse::<Square>().into_iter().all(|square| square.to_string().parse() == Ok(square)));
        prop_assert!(text.parse::<Ship>().into_iter().all(|ship| ship.to_string().parse() == Ok(ship)));
        for variant in [Variant::Challenge, Variant::Boats(Mode::Expert)] {
            if let Ok(action) = Action::parse(&text, variant) {
                prop_assert_eq!(Action::parse(&action.write(variant), variant), Ok(action));
            }
        }
    }

    #[test]
    fn a_record_that_replays_survives_a_link(bytes in damaged(RECORDS), cut: Index) {
        if let Ok(record) = Record::from_bytes(&bytes) && let Ok(report) = replay(&record) {
            prop_assert_eq!(report.finished, record.is_finished());
            let link = record.to_link();
            prop_assert!(!matches!(Record::from_link(&link[..cut.index(link.len())]), Some(Ok(_))));
            prop_assert_eq!(Record::from_link(&link), Some(Ok(record)));
        }
    }

    #[test]
    fn the_rules_and_the_referee_agree_on_which_records_are_legal(bytes in damaged(RECORDS)) {
        if let Ok(record) = Record::from_bytes(&bytes) {
            prop_assert_eq!(record.game.is_legal(), replay(&record).is_ok());
        }
    }

    #[test]
    fn a_link_that_is_read_writes_back(bytes in damaged(&["#game=eyJmb3JtYXQiOjEsImdhbWUiOiJwcmltZXMiLCJsZW5ndGgiOjEsInJvdW5kcyI6W119"])) {
        if let Some(Ok(record)) = Record::from_link(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(Record::from_link(&record.to_link()), Some(Ok(record)));
        }
    }

    #[test]
    fn a_win_costs_the_ranking_no_line(bytes in damaged(&[
        include_str!("../../tests/fixtures/original-record.txt"),
        include_str!("../../tests/fixtures/format-1/record.txt"),
    ])) {
        let dir = tempfile::tempdir().unwrap();
        std::fs::write(dir.path().join("record.txt"), bytes).unwrap();
        let mut store = Store::new(Folder(dir.path().into()));
        let before = store.ledger();
        store.end_game(&Record::from_bytes(RECORDS[3].as_bytes()).unwrap());
        store.ledger();
        // With the history gone, the file alone must hold it all.
        ["history", "results"].into_iter().for_each(|folder| std::fs::remove_dir_all(dir.path().join(folder)).unwrap());
        let after = store.ledger();
        prop_assert_eq!(after.challenge.len(), before.challenge.len() + 1);
        prop_assert!(before.challenge.iter().all(|win| after.challenge.contains(win)));
        prop_assert_eq!(before.complaints.len(), after.complaints.len());
    }

    #[test]
    fn the_engine_answers_every_line(level in select(&Level::ALL), bytes in damaged(&[
        "new 4 3,2\nplace\nshoot\nhit\nshoot\nsunk 2\nshoot\nmiss\nshoot\nhit\nshoot\nnew 2 1\nshoot\nsunk 1\n",
        "new 2 2 1\nshoot\nhit\nshoot\nsunk 2 A1-B1\nshoot\nmiss\nshoot\nmiss\nshoot\n",
    ])) {
        let mut replies = Vec::new();
        engine::serve(level, Seed(1), &mut &bytes[..], &mut replies).unwrap();
        let lines = |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').count();
        prop_assert_eq!(lines(&replies), lines(&bytes));
    }
}
