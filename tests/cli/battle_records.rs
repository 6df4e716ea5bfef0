//! `replay` and `open`, on battles in format 2 and on games that were resigned.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use super::folder::{Data, read};
use super::format_2::example;
use super::run;

pub const SALVO: &str = "tests/fixtures/format-2/salvo.json";
pub const AGAIN: &str = "tests/fixtures/format-2/again.json";
const RESIGNED: &str = "tests/fixtures/format-2/resigned.json";

/// The record in `file`, with another value in one `place`.
pub fn changed(file: &str, place: &str, value: Value) -> Value {
    let mut record = read(Path::new(file));
    *record.pointer_mut(place).unwrap() = value;
    record
}

fn replayed(record: &Value) -> Value {
    run("replay --json -", record.to_string()).json()
}

#[test]
fn a_salvo_has_a_list_of_results_in_a_file_or_a_link() {
    let expected =
        r#"{"finished":false,"winner":null,"results":[["hit","miss"],["sunk","miss"],["sunk"]]}"#;
    let link = URL_SAFE_NO_PAD.encode(std::fs::read(SALVO).unwrap());
    for source in [SALVO, &format!("https://example.org/#game={link}")] {
        let replay = run(&format!("replay --json {source}"), "");
        assert_eq!(replay.out.trim_end(), expected, "{}", replay.err);
    }
    run(&format!("replay {SALVO}"), "").says(&["unfinished", "Ada sank", "Ben sank"]);
    run(&format!("solve --record {SALVO}"), "").fails(1, "a sea game");
}

#[test]
fn outside_salvos_a_result_is_one_word_and_a_hit_may_keep_the_turn() {
    let moves = json!(["C5", "E5", "A1", "A2", "J9", "J10"]);
    let results = ["sunk", "miss", "hit", "miss", "hit", "sunk"];
    assert_eq!(
        replayed(&changed(AGAIN, "/moves", moves)),
        json!({"finished": true, "winner": 0, "results": results})
    );
}

#[test]
fn the_rules_default_to_wardrooms_and_the_shape_follows_the_declared_format() {
    let record = json!({"format": 2, "game": "sea-battle",
        "seats": [{"name": "Ada"}, {"level": "easy"}],
        "fleets": [["A1-B1"], ["J9-J10"]], "moves": ["E5", "A1", "E6", "B1"]});
    assert_eq!(
        replayed(&record),
        json!({"finished": true, "winner": 1, "results": ["miss", "hit", "miss", "sunk"]})
    );
}

#[test]
fn whoever_resigns_loses_either_game() {
    assert_eq!(
        replayed(&read(Path::new(RESIGNED))),
        json!({"finished": true, "winner": 1, "resigned": 0, "results": ["hit", "miss"]})
    );
    run(&format!("replay {RESIGNED}"), "").says(&["Ben wins the battle. Ada resigned."]);

    let mut cards = example(&[5, 2]);
    cards["seats"] = json!([{"name": "Ada"}, {"name": "Ben"}]);
    cards["resigned"] = 1.into();
    assert_eq!(
        replayed(&cards),
        json!({"finished": true, "winner": 0, "resigned": 1, "rounds": []})
    );
    run("replay -", cards.to_string()).says(&["Ada wins the game", "Ben resigned."]);
}

#[test]
fn an_illegal_battle_is_refused_with_its_move_and_rule() {
    let refuse = |file, place, value: Value, cause| {
        run("replay -", changed(file, place, value).to_string()).fails(1, cause);
    };
    refuse(SALVO, "/moves/0", "J9".into(), "2 shots, not 1");
    refuse(SALVO, "/moves/2", "C5 C6".into(), "move 3 is illegal");
    refuse(SALVO, "/moves/1", "A3 a3".into(), "A3 twice");
    refuse(SALVO, "/moves/2", "E5".into(), "E5 has already been fired");
    refuse(SALVO, "/rules/turn", "twice".into(), "twice");
    refuse(SALVO, "/first", 2.into(), "a seat is 0 or 1");
    refuse(AGAIN, "/moves/1", "D6".into(), "D6 lies beside a wreck");
    refuse(AGAIN, "/fleets/0/1", "C2-C2".into(), "may not touch");
    refuse(
        AGAIN,
        "/fleets/1/1",
        "C5-C6".into(),
        "must have the lengths",
    );
    let won = json!(["A1", "E5", "B1"]);
    refuse(RESIGNED, "/moves", won, "the resignation is illegal");
}

#[test]
fn open_plays_on_from_two_peoples_battle_or_reviews_it() {
    let open = |file: &str, lines| Data::of_ann().run(&format!("open {file}"), lines);
    let played = open(SALVO, "J1\nJ10\n");
    played.says(&["Ada's waters (fire here)", "for Ben", "Ada wins the battle"]);
    open(RESIGNED, "list\n").says(&["Ben", "Ada", "Review:"]);
}
