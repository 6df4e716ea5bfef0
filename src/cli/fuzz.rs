//! Feeds our own parsers good input with random damage. `PROPTEST_CASES` makes the run longer.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::engine;
use crate::ai::tiles::choose;
use crate::play::replay;
use crate::rules::sea::{Action, BoatsMode, RuleSet, Rules, Ship, Square};
use crate::rules::{Level, Record, Seed};
use crate::store::{Folder, Store};

const RECORDS: &[&str] = &[
    include_str!("../../tests/fixtures/format-1/primes.json"),
    include_str!("../../tests/fixtures/format-1/sea-battle.json"),
    include_str!("../../tests/fixtures/format-1/battleboats.json"),
    include_str!("../../tests/fixtures/format-1/past-game.json"),
    include_str!("../../tests/fixtures/format-2/primes.json"),
    include_str!("../../tests/fixtures/format-2/campaign.json"),
    include_str!("../../tests/fixtures/format-2/salvo.json"),
    include_str!("../../tests/fixtures/format-2/again.json"),
    include_str!("../../tests/fixtures/format-2/resigned.json"),
];
const NOTATION: &[&str] = &[
    "E5",
    "j10",
    "J9 e5, A10",
    "A1-F1",
    "c3 - c7",
    "(2,3)",
    "missile 11 0",
    "drone r 2",
    "coordinates",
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
    let piece = prop_oneof![
        4 => select(PIECES).prop_map(Vec::from),
        1 => vec(any::<u8>(), 0..3),
    ];
    let edits = vec((any::<Index>(), 0..3usize, piece), 0..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = Vec::from(sample);
        for (at, length, piece) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), piece);
        }
        bytes
    })
}

/// One of `samples` with up to three digits changed, which leaves it JSON and so reaches the rules.
fn renumbered(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let edits = vec((any::<Index>(), b'0'..=b'7'), 1..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = Vec::from(sample);
        let digits: Vec<_> = sample
            .match_indices(|letter: char| letter.is_ascii_digit())
            .collect();
        for (which, digit) in edits {
            bytes[which.get(&digits).0] = digit;
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_square_a_ship_or_a_move_that_is_read_writes_back(bytes in damaged(NOTATION)) {
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(square) = text.parse::<Square>() {
            prop_assert_eq!(square.to_string().parse(), Ok(square));
        }
        if let Ok(ship) = text.parse::<Ship>() {
            prop_assert_eq!(ship.to_string().parse(), Ok(ship));
        }
        for rules in [Rules::CHALLENGE, Rules::boats(BoatsMode::Expert), RuleSet::Salvo.rules()] {
            if let Ok(action) = Action::parse(&text, rules) {
                prop_assert_eq!(Action::parse(&action.write(rules), rules), Ok(action));
            }
        }
    }

    #[test]
    fn a_record_is_refused_with_a_cause_or_replays_as_the_rules_say(bytes in damaged(RECORDS)) {
        match Record::from_bytes(&bytes) {
            Ok(record) => {
                let finished = replay(&record).ok().map(|report| report.finished);
                prop_assert_eq!(finished, record.game.is_legal().then(|| record.is_finished()));
                prop_assert_eq!(Record::from_bytes(record.to_json().as_bytes()), Ok(record));
            }
            Err(error) => {
                let cause = error.to_string();
                prop_assert!(RECORDS.iter().all(|sound| sound.as_bytes() != bytes), "{cause}");
                prop_assert!(cause.contains(' ') && !cause.contains(char::is_control), "{cause:?}");
            }
        }
    }

    #[test]
    fn a_record_in_format_2_with_other_numbers_is_refused_or_solved(
        bytes in renumbered(&RECORDS[4..]),
    ) {
        let Ok(record) = Record::from_bytes(&bytes) else {
            return Ok(());
        };
        let finished = replay(&record).ok().map(|report| report.finished);
        prop_assert_eq!(finished, record.game.is_legal().then(|| record.is_finished()));
        let last_round = record.tiles().and_then(|log| log.rounds.last()?.position().ok());
        if let Some(position) = last_round {
            let choice = choose(position, Level::Impossible, Seed(1));
            prop_assert_eq!(choice.is_none(), position.is_over());
        }
        prop_assert_eq!(Record::from_bytes(record.to_json().as_bytes()), Ok(record));
    }

    #[test]
    fn a_link_holds_what_its_file_does_and_is_refused_when_cut_short(
        bytes in damaged(RECORDS),
        sound in select(RECORDS),
        cut: Index,
    ) {
        let link = format!("https://example.org/#game={}", URL_SAFE_NO_PAD.encode(&bytes));
        prop_assert_eq!(Record::from_link(&link), Some(Record::from_bytes(&bytes)));

        let record = Record::from_bytes(sound.as_bytes()).unwrap();
        let link = record.to_link();
        let marker = "#game=".len();
        prop_assert_eq!(Record::from_link(&link), Some(Ok(record)));
        let short = &link[..marker + cut.index(link.len() - marker)];
        prop_assert!(matches!(Record::from_link(short), Some(Err(_))), "{short}");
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
        store.end_game(&Record::from_bytes(RECORDS[3].as_bytes()).unwrap(), jiff::Timestamp::now());
        store.ledger();
        // With the history gone, the file alone must hold it all.
        for folder in ["history", "results"] {
            std::fs::remove_dir_all(dir.path().join(folder)).unwrap();
        }
        let after = store.ledger();
        prop_assert_eq!(after.challenge.len(), before.challenge.len() + 1);
        prop_assert!(before.challenge.iter().all(|win| after.challenge.contains(win)));
        prop_assert_eq!(before.complaints.len(), after.complaints.len());
    }

    #[test]
    fn the_engine_answers_every_line(level in select(&Level::ALL), bytes in damaged(&[
        "new 4 3,2\nplace\nshoot\nhit\nshoot\nsunk 2\nshoot\nmiss\nshoot\nhit\nshoot\n\
            new 2 1\nshoot\nsunk 1\n",
        "new 2 2 1\nshoot\nhit\nshoot\nsunk 2 A1-B1\nshoot\nmiss\nshoot\nmiss\nshoot\n",
        "new 5 2,1,1 apart\nplace\nshoot 3\nmiss\nsunk 1\nhit\nshoot 2\nsunk 2\nmiss\nshoot\n",
    ])) {
        let mut replies = Vec::new();
        engine::serve(engine::Engine::at_level(level, Some(Seed(1)), true), &mut &bytes[..], &mut replies).unwrap();
        let lines = |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').count();
        prop_assert_eq!(lines(&replies), lines(&bytes));
    }
}
