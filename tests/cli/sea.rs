use std::fs;

use serde_json::json;

use super::{run, run_in};

const ORIGINAL: &str = include_str!("../fixtures/original-record.txt");

fn every_square(side: u8, name: impl Fn(u8, u8) -> String) -> String {
    (0..side * side)
        .map(|index| name(index % side, index / side) + "\n")
        .collect()
}

#[test]
fn replay_reports_each_sea_game() {
    let replay = |game| {
        run(
            &format!("replay --json tests/fixtures/format-1/{game}.json"),
            "",
        )
        .json()
    };
    assert_eq!(
        replay("battleboats"),
        json!({"finished": false, "winner": null, "turns": 4, "shots": 1,
            "sunk": [2], "results": ["miss", 4, 5, 2]})
    );
    assert_eq!(
        replay("sea-battle"),
        json!({"finished": true, "winner": "player", "turns": 2, "shots": 2,
            "sunk": [2], "results": ["hit", "miss", "sunk"]})
    );
    assert_eq!(replay("challenge")["results"], json!(["hit", "sunk"]));
    run("replay tests/fixtures/format-1/sea-battle.json", "")
        .says(&["Player wins the battle", "Submarine"]);
    let lost = r#"{"format": 1, "game": "sea-battle", "player": ["A1-B1"], "computer": ["J9-J10"],
        "moves": ["E5", "A1", "E6", "B1"]}"#;
    run("replay -", lost).says(&[
        "Computer wins the battle. The computer sank the whole fleet, with 1 ship of its own",
    ]);
}

#[test]
fn an_illegal_sea_record_names_the_move_and_the_rule() {
    let battle = include_str!("../fixtures/format-1/sea-battle.json");
    for (from, to, cause) in [
        (
            "\"J10\"]}",
            "\"j9\"]}",
            "move 3 is illegal. J9 has already been fired on",
        ),
        (
            "\"J10\"]}",
            "\"J10\", \"A1\"]}",
            "move 4 is illegal. The game is over",
        ),
        ("E5", "K5", "move 2 is illegal. K5 is off the board"),
        ("E5", "5E", "move 2 is illegal. A square is"),
        (
            "J9-J10",
            "J8-J10",
            "set-up is illegal. The opponent's ships must have the lengths [2]",
        ),
        ("A1-B1", "A1-B2", "neither across nor down"),
        ("A1-B1", "A1-G1", "of length 1 to 6"),
    ] {
        run("replay -", battle.replace(from, to)).fails(1, cause);
    }
}

#[test]
fn the_original_ranking_is_read_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{ORIGINAL}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let tabs = ORIGINAL.replace("                        ", "\t");
    let edited = [
        ORIGINAL.into(),
        ORIGINAL.replace('\n', "\r\n"),
        ORIGINAL.replace('\n', "\r"),
        ORIGINAL.to_uppercase(),
        tabs,
    ];
    for bytes in edited.map(String::into_bytes).into_iter().chain([utf16]) {
        let data = tempfile::tempdir().unwrap();
        fs::write(data.path().join("record.txt"), bytes).unwrap();
        let records = run_in(data.path(), "records --json", "");
        let win = |shots, date| json!({"shots": shots, "date": date, "name": null});
        let expected = [
            win(42, "2021-04-05T23:55:31"),
            win(42, "2021-04-06T10:00:00"),
            win(51, "2021-04-11T09:05:00"),
        ];
        assert_eq!(
            (&records.json()["challenge"], records.err.as_str()),
            (&json!(expected), "")
        );
    }
}

#[test]
fn a_win_joins_the_ranking_and_an_unreadable_line_is_reported_and_kept() {
    let data = tempfile::tempdir().unwrap();
    let file = |name| data.path().join(name);
    fs::write(
        file("record.txt"),
        format!(
            "my best:\n{}",
            include_str!("../fixtures/format-1/record.txt")
        ),
    )
    .unwrap();
    fs::write(
        file("bests.json"),
        include_str!("../fixtures/format-1/bests.json"),
    )
    .unwrap();
    run_in(data.path(), "text", "2\nAnn\n2\n2\n").says(&[
        "38 shots",
        "Mary Ann",
        "Line 1 of record.txt",
        "60 shots left",
    ]);

    let save = fs::read_dir(file("saves"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let mut record: serde_json::Value = serde_json::from_slice(&fs::read(&save).unwrap()).unwrap();
    record["computer"] = json!(["A1-F1", "G1-J1", "A2-E2", "F2-H2", "I2-J2"]);
    fs::write(save, record.to_string()).unwrap();
    let shots: String = every_square(10, |x, y| format!("{}{}", char::from(b'a' + x), y + 1))
        .split_inclusive('\n')
        .take(20)
        .collect();
    let game = run_in(data.path(), "text", format!("c\nhint\nno\n{shots}"));
    game.says(&[
        "practice",
        "Ann sinks the fleet",
        "Aircraft Carrier (6), Cruiser (4), Battleship (5)",
        "1. 20 shots",
        "this game",
    ]);

    assert!(
        fs::read_to_string(file("record.txt"))
            .unwrap()
            .ends_with("Mary Ann\n42  2021-04-05T23:55:31\nmy best:\n")
    );
    let records = run_in(data.path(), "records", "");
    records.says(&[
        "20 shots",
        "Ann",
        "38 shots",
        "24 turns, 21 shots",
        "Zoë",
        "No wins yet",
    ]);
    assert!(records.err.contains("Line 4 of record.txt"));
}

#[test]
fn battleboats_takes_every_form_and_print_at_any_prompt() {
    let moves = "(2,3)\n2,3\n2 3\n8,0\nx\nmissile\nprint\n9 9\n0 0\nmissile\n\
        drone\nd\nr\nPRINT\n8\n1\ncoordinates\nhint\n";
    let game = run(
        "text --seed 4",
        format!(
            "2\nAnn\n3\n1\n{moves}{}",
            every_square(8, |x, y| format!("{x} {y}"))
        ),
    );
    let again = "(2,3) has already been fired on";
    game.says(&[
        "at (2,3)",
        again,
        again,
        "off the board",
        "A move is",
        "missile's target",
        "Enemy waters",
        "off the board",
    ]);
    game.says(&[
        "The missile scored",
        "no uses left",
        "r for a row",
        "Which one",
        "Enemy waters",
        "in row 1",
        "is marked",
        "100%",
    ]);
    game.says(&["Ann sinks the fleet", "not ranked"]);
    run("text", "2\nAnn\n3\n2\ndrone\nquit\n").says(&["Scan a row", "Fair winds!"]);
}

#[test]
fn a_whole_battle_is_placed_and_fought_in_the_terminal() {
    let setup = "2\nAnn\nsea battle\n\nhard\n0\n0\n0\n0\n0\n4\n0\n0\n0\n1\n1\ny\n";
    let placing = "A1-B1\nA1-B2\nj1-l1\na1 c1\nB1-B2\nA2-B2\nu\nA3-A4\n\n";
    let shots = every_square(10, |x, y| format!("{}{}", char::from(b'A' + x), y + 1));
    let game = run("text --seed 1", format!("{setup}{placing}{shots}"));
    game.says(&[
        "at least one ship",
        "from 0 to 3",
        "2 squares long",
        "neither",
        "leaves the board",
        "overlaps",
        "Your fleet",
    ]);
    game.says(&["Computer: \"I fired at", "wins the battle"]);
}

#[test]
fn the_engine_answers_every_line_and_survives_errors() {
    let long = "x".repeat(5000);
    let script = [
        ("shoot", "error"),
        ("new 13 2", "error"),
        ("new 3 4", "error"),
        ("new 3", "error"),
        (&long, "error"),
        ("", "error"),
        ("NEW 1 1\r", "ok"),
        ("place", "A1-A1"),
        ("hit", "error"),
        ("shoot", "A1"),
        ("shoot", "error"),
        ("sunk 2", "error"),
        ("sunk 1 B1-B1", "error"),
        ("sunk 1 a1-a1", "ok"),
        ("shoot", "error"),
        ("new 2 2,2", "ok"),
        ("shoot", ""),
        ("sunk 2", "error"),
        ("new 2 apart", "error"),
        ("new 2 1,1 apart", "ok"),
        ("place", "error No way to fit"),
        ("shoot 0", "error A salvo has"),
        ("shoot 27", "error A salvo has"),
        ("shoot 2", ""),
        ("sunk 1", "ok"),
        ("shoot", "error The result of"),
        ("sunk 1", "error That wreck would touch"),
        ("miss", "ok"),
        ("miss", "error No shot"),
    ];
    let engine = run(
        "engine",
        script.map(|(line, _)| line).join("\n") + "\nquit\nshoot\n",
    );
    assert_eq!(
        (engine.status, engine.out.lines().count()),
        (Some(0), script.len())
    );
    for ((line, expected), reply) in script.into_iter().zip(engine.out.lines()) {
        assert!(reply.starts_with(expected), "{line}: {reply}");
    }
    let place = |seed| {
        run(
            &format!("engine --seed {seed}"),
            "new 10 6,5,4,3,2\nplace\n",
        )
        .out
    };
    assert!(place(1) == place(1) && place(1) != place(2));
}

#[test]
fn the_engine_keeps_its_ships_apart_when_asked() {
    for level in ["easy", "impossible"] {
        let engine = run(
            &format!("engine --level {level}"),
            "new 3 3,3 apart\nplace\n",
        );
        let mut ships: Vec<&str> = engine.out.split_whitespace().skip(1).collect();
        ships.sort_unstable();
        assert!(
            ships == ["A1-C1", "A3-C3"] || ships == ["A1-A3", "C1-C3"],
            "{ships:?}"
        );
    }
}
