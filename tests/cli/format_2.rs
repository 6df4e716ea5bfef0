//! `replay` and `solve --record`, on records in format 2.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use super::folder::{read, round};
use super::run;

const DEALT: &str = "tests/fixtures/format-2/primes.json";
const CAMPAIGN: &str = "tests/fixtures/format-2/campaign.json";

/// The worked example of dealt hands, after these `tiles`.
pub fn example(tiles: &[i32]) -> Value {
    let mut record = read(Path::new(DEALT));
    record["rounds"][0]["tiles"] = json!(tiles);
    record
}

fn score(tiles: i32, penalty: i32, bonus: i32) -> Value {
    json!({"tiles": tiles, "penalty": penalty, "bonus": bonus, "score": tiles + penalty + bonus})
}

#[test]
fn replay_numbers_the_seats_and_counts_the_marks_with_the_tiles() {
    let round = json!({"total": 23, "winner": 0, "seats": [score(14, 0, 5), score(13, 0, 0)]});
    let expected = json!({"finished": true, "winner": 0, "rounds": [round]});
    assert_eq!(run(&format!("replay --json {DEALT}"), "").json(), expected);

    let link = URL_SAFE_NO_PAD.encode(std::fs::read(DEALT).unwrap());
    let linked = run(
        &format!("replay --json https://example.org/#game={link}"),
        "",
    );
    assert_eq!(linked.json(), expected);

    let bust = run("replay --json -", example(&[5, 2, 1, 7, 7, 13]).to_string()).json();
    assert_eq!(
        bust["rounds"][0]["seats"],
        json!([score(11, 0, 5), score(11, -3, 0)])
    );
    run(&format!("replay {DEALT}"), "").says(&["exactly 23", "Marks", "Zoë wins the game"]);
}

#[test]
fn the_shape_follows_the_format_that_the_file_declares() {
    let classic = json!({"format": 2, "game": "primes", "length": 3,
        "seats": [{"name": "Ada"}, {"level": "hard"}],
        "rounds": [{"first": 1, "tiles": [3, 1, 5, 7, 1, 2, 2]}]});
    let round = json!({"total": 21, "winner": 1, "seats": [score(10, -3, 0), score(14, 0, 5)]});
    assert_eq!(
        run("replay --json -", classic.to_string()).json(),
        json!({"finished": false, "winner": null, "rounds": [round]})
    );
}

#[test]
fn two_people_are_named_and_either_may_win() {
    let mut record = example(&[11, 13]);
    record["seats"] = json!([{"name": "Ada"}, {"name": "Ben"}]);
    assert_eq!(
        run("replay --json -", record.to_string()).json()["winner"],
        1
    );
    run("replay -", record.to_string()).says(&["Ben wins the round", "Ben wins the game"]);
}

#[test]
fn a_campaign_replays_table_by_table() {
    let report = run(&format!("replay --json {CAMPAIGN}"), "").json();
    assert_eq!(
        report["campaign"],
        json!({"rank": 1, "beaten": 1, "lanterns": 3})
    );
    assert_eq!(
        report["rounds"][1]["seats"],
        json!([score(5, 0, 0), score(3, -3, 0)])
    );
    run(&format!("replay {CAMPAIGN}"), "").says(&[
        "Round 1 of 2, against the Cook",
        "Round 2 of 2, against the Cook",
        "Zoë takes the table",
        "The campaign is unfinished. Rank 1. Officers beaten: 1.",
    ]);
}

#[test]
fn an_illegal_hand_or_move_is_refused_with_its_cause() {
    let four_tiles = example(&[])["rounds"][0]["hands"][1].as_array().unwrap()[1..].to_vec();
    for (file, place, value, cause) in [
        (
            DEALT,
            "/rounds/0/hands/0/1/value",
            json!(4),
            "hands[0][1]`: No tile has the value 4",
        ),
        (
            DEALT,
            "/rounds/0/hands/0/1/value",
            json!(7),
            "has the 7 twice",
        ),
        (
            DEALT,
            "/rounds/0/hands/1/2/value",
            json!(11),
            "hands[1]`: A hand must hold a 5",
        ),
        (
            DEALT,
            "/rounds/0/hands/0/0/points",
            json!(6),
            "1 to 5 points, not 6",
        ),
        (DEALT, "/rounds/0/hands/0/0/mark", json!("kraken"), "kraken"),
        (
            DEALT,
            "/rounds/0/hands/1",
            json!(four_tiles),
            "5 tiles, not 4",
        ),
        (DEALT, "/rounds/0/target", json!(31), "from 15 to 30"),
        (DEALT, "/rounds/0/first", json!(2), "a seat is 0 or 1"),
        (
            DEALT,
            "/rounds/0/tiles/1",
            json!(11),
            "move 2 is illegal. There is no tile 11",
        ),
        (
            CAMPAIGN,
            "/rounds/0/hands/0/4/points",
            json!(5),
            "The chest holds no 7 (5 points)",
        ),
        (
            CAMPAIGN,
            "/tables/0/reward/move-mark/mark",
            json!("anchor"),
            "table 1 is illegal",
        ),
    ] {
        let mut record = read(Path::new(file));
        *record.pointer_mut(place).unwrap() = value;
        run("replay -", record.to_string()).fails(1, cause);
    }
}

#[test]
fn solve_takes_the_last_round_of_a_record() {
    let opening = run("solve --json --record -", example(&[]).to_string()).json();
    assert_eq!(
        opening["margins"],
        json!({"1": -3, "3": -2, "5": 2, "7": -4, "11": -1})
    );
    assert_eq!(
        (&opening["total"], &opening["choice"]),
        (&json!(0), &json!(5))
    );
    run("solve --record -", example(&[]).to_string()).says(&[
        "23 to go",
        "The first mover",
        "5 (2 points, Prime) wins by 2",
        "11 (4 points) loses by 1",
    ]);
    run(&format!("solve --record {DEALT}"), "").says(&["has 14 and the second has 13"]);
    run(&format!("solve --record {CAMPAIGN}"), "").says(&["Total 14: 16 to go"]);
}

#[test]
fn a_record_in_format_1_solves_as_its_tiles_do_whoever_started() {
    for (first, tiles) in [
        ("player", "3,1,5,7"),
        ("computer", "3,1,5"),
        ("computer", "7,7,5,5"),
    ] {
        let recorded = run("solve --record -", round(first, tiles));
        recorded.says(&[&run(&format!("solve {tiles}"), "").out]);
    }
}

#[test]
fn solve_says_why_it_cannot_take_a_record() {
    let undealt = r#"{"format": 1, "game": "primes", "length": 1, "rounds": []}"#;
    run("solve --record -", undealt).fails(1, "no round has been dealt");
    run("solve --record -", example(&[5, 5, 5]).to_string()).fails(1, "already been played");
    run("solve --record tests/fixtures/format-1/challenge.json", "").fails(1, "a sea game");
    run("solve --record missing.json", "").fails(1, "cannot read missing.json");
    run("solve --record - 5", "").fails(2, "cannot be used with");
    run("--target 23 solve --record -", "").fails(2, "has its own target");
}
