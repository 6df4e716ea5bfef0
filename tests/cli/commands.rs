use serde_json::json;

use super::run;

const EXAMPLE: &str = r#"{"format": 1, "game": "primes", "length": 3, "later": [],
    "rounds": [{"first": "player", "tiles": [3, 1, 5, 7, 1, 2, 2]}]}"#;

#[test]
fn solve_gives_the_margins_the_choice_and_a_reason() {
    let reason = "I played 1: from here I can win whatever you play.";
    let expected = json!({"total": 16, "margins": {"1": 4, "2": 3, "7": 2}, "choice": 1, "reason": reason});
    assert_eq!(run("solve --json 3 1 5 7", "").json(), expected);
    assert_eq!(run("--json --level IMPOSSIBLE --seed 4 solve 3,1,5,7", "").json(), expected);
    run("solve", "").says(&["1 wins by 3", "3 wins by 2", "7 loses by 1"]);
    run("solve --target 24", "").says(&["24 to go", "ties"]);
    run("solve 3 1 5 7 1 2 2", "").says(&["first mover has 14 and the second has 7"]);
    assert_eq!(run("solve --json 7 7 5 5", "").json()["choice"], json!(null));
}

#[test]
fn bad_arguments_name_their_cause() {
    run("solve 3 1 3", "").fails(1, "move 3 is illegal. The 3 has already been played");
    run("solve 4", "").fails(1, "There is no tile 4");
    run("solve five", "").fails(1, "\"five\" is not a tile");
    run("solve 7 7 5 5 1", "").fails(1, "The round is over");
    run("solve --target 31", "").fails(2, "from 15 to 30");
    run("solve --level expert", "").fails(2, "easy, normal, hard and impossible");
    run("--seed x text", "").fails(2, "A seed is a whole number");
    run("replay missing.json", "").fails(1, "cannot read missing.json");
    run("open missing.json", "").fails(1, "cannot read missing.json");
}

#[test]
fn replay_prints_the_result() {
    let round = json!({"total": 21, "winner": "player",
        "player": {"tiles": 14, "penalty": 0, "bonus": 5, "score": 19},
        "computer": {"tiles": 10, "penalty": -3, "bonus": 0, "score": 7}});
    assert_eq!(run("replay --json -", EXAMPLE).json(), json!({"finished": false, "winner": null, "rounds": [round]}));
    let finished = run("replay - --json", EXAMPLE.replace("\"length\": 3", "\"length\": 1")).json();
    assert_eq!((&finished["finished"], &finished["winner"]), (&json!(true), &json!("player")));
    run("replay tests/fixtures/format-1/primes.json", "").says(&["Zoë wins the round", "19", "unfinished"]);
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let clean = run("replay --json -", EXAMPLE).json();
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EXAMPLE, u16::to_le_bytes),
        EXAMPLE.to_uppercase().replace("PLAYER", " Player ").into_bytes(),
        marked.into_bytes(),
        EXAMPLE.replace('3', "3.0").into_bytes(),
    ] {
        assert_eq!(run("replay --json -", bytes).json(), clean);
    }
}

#[test]
fn a_bad_record_names_its_cause() {
    for (record, cause) in [
        (String::new(), "it is empty"),
        (EXAMPLE[..60].into(), "cut short"),
        ("[".repeat(10_000), "not valid JSON"),
        (" ".repeat(2 << 20), "limit of 1 MiB"),
        (EXAMPLE.replace("\"format\": 1", "\"format\": 2"), "newer version"),
        (EXAMPLE.replace("primes", "chess"), "chess"),
        (EXAMPLE.replace("\"length\": 3", "\"length\": 10"), "1 to 9 rounds"),
        (EXAMPLE.replace("\"length\": 3,", ""), "length"),
        (EXAMPLE.replace("5, 7", "5, 4"), "round 1, move 4 is illegal. There is no tile 4"),
    ] {
        run("replay -", record).fails(1, cause);
    }
}
