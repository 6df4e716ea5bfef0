use serde_json::json;

use super::folder::Data;
use super::{command, run};

const EXAMPLE: &str = r#"{"format": 1, "game": "primes", "length": 3, "later": [],
    "rounds": [{"first": "player", "tiles": [3, 1, 5, 7, 1, 2, 2]}]}"#;

#[test]
fn solve_gives_the_margins_the_choice_and_a_reason() {
    let reason = "I played 1: from here I can win whatever you play.";
    let expected =
        json!({"total": 16, "margins": {"1": 4, "2": 3, "7": 2}, "choice": 1, "reason": reason});
    assert_eq!(run("solve --json 3 1 5 7", "").json(), expected);
    assert_eq!(
        run("--json --level IMPOSSIBLE --seed 4 solve 3,1,5,7", "").json(),
        expected
    );
    run("solve", "").says(&["1 wins by 3", "3 wins by 2", "7 loses by 1"]);
    run("solve --target 24", "").says(&["24 to go", "ties"]);
    run("solve 3 1 5 7 1 2 2", "").says(&["first mover has 14 and the second has 7"]);
    assert_eq!(
        run("solve --json 7 7 5 5", "").json()["choice"],
        json!(null)
    );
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
    assert_eq!(
        run("replay --json -", EXAMPLE).json(),
        json!({"finished": false, "winner": null, "rounds": [round]})
    );
    let finished = run(
        "replay - --json",
        EXAMPLE.replace("\"length\": 3", "\"length\": 1"),
    )
    .json();
    assert_eq!(
        (&finished["finished"], &finished["winner"]),
        (&json!(true), &json!("player"))
    );
    run("replay tests/fixtures/format-1/primes.json", "").says(&[
        "Zoë wins the round",
        "19",
        "unfinished",
    ]);
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let clean = run("replay --json -", EXAMPLE).json();
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EXAMPLE, u16::to_le_bytes),
        EXAMPLE
            .to_uppercase()
            .replace("PLAYER", " Player ")
            .into_bytes(),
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
        (
            EXAMPLE.replace("\"format\": 1", "\"format\": 3"),
            "newer version",
        ),
        (EXAMPLE.replace("primes", "chess"), "chess"),
        (
            EXAMPLE.replace("\"length\": 3", "\"length\": 10"),
            "1 to 9 rounds",
        ),
        (EXAMPLE.replace("\"length\": 3,", ""), "length"),
        (
            EXAMPLE.replace("\"length\": 3", "\"length\": []"),
            "in `length`: invalid type",
        ),
        (
            EXAMPLE.replace("5, 7", "5, true"),
            "in `rounds[0].tiles[3]`: invalid type",
        ),
        (
            r#"{"format": 1, "game": "primes", "length": 1, "rounds": 7}"#.into(),
            "in `rounds`: invalid type",
        ),
        (
            r#"{"format": 1, "game": "challenge", "computer": [], "moves": 7}"#.into(),
            "in `moves`: invalid type",
        ),
        (
            EXAMPLE.replace("\"later\"", "\"hints\""),
            "in `hints`: invalid type",
        ),
        (
            EXAMPLE.replace("5, 7", "5, 4"),
            "round 1, move 4 is illegal. There is no tile 4",
        ),
    ] {
        run("replay -", record).fails(1, cause);
    }
}

#[test]
fn a_bad_name_never_refuses_a_record() {
    for name in [
        &b"\"Bartholomew\""[..],
        b"\"Ren\xe9\"",
        b"\"A\\u001bnn\"",
        b"7",
    ] {
        let record = [b"{\"name\": ", name, b", ", &EXAMPLE.as_bytes()[1..]].concat();
        run("replay -", record).says(&["wins the round", "19"]);
    }
}

#[test]
fn a_link_opens_whatever_follows_it() {
    let link = "https://example.org/#game=\
        eyJmb3JtYXQiOjEsImdhbWUiOiJwcmltZXMiLCJsZW5ndGgiOjEsInJvdW5kcyI6W119";
    for tail in ["", ",", "==.", ")!", "%3E", "”;"] {
        run(&format!("replay {link}{tail}"), "").says(&["unfinished"]);
    }
}

#[test]
fn text_quoted_from_a_file_is_escaped_and_cut_short() {
    for text in ["\\u001b[2J".to_owned(), "0".repeat(1_000_000)] {
        let data = Data::empty();
        data.write(
            "profile.json",
            format!(r#"{{"format": 1, "mode": "{text}"}}"#),
        );
        let replay = run("replay -", format!(r#"{{"format": 1, "game": "{text}"}}"#));
        replay.fails(1, "unknown variant");
        for message in [replay.err, data.keys("").out] {
            assert!(
                message.contains("unknown variant")
                    && !message.contains('\u{1b}')
                    && message.len() < 1000
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_standard_error_that_takes_nothing_changes_no_status() {
    let data = Data::empty();
    data.write("record.txt", "no win");
    for (arguments, status) in [
        ("replay missing.json", 1),
        ("records", 0),
        ("open tests/fixtures/format-1/primes.json", 0),
    ] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        assert_eq!(
            command(data.path(), arguments)
                .stderr(full)
                .output()
                .unwrap()
                .status
                .code(),
            Some(status)
        );
    }
}
