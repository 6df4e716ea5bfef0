//! The commands other than the terminal game.

use super::*;

/// Runs a command under the pseudo-language. `details` are what it may quote.
#[track_caller]
fn check(data: &Data, arguments: &str, input: &str, status: i32, details: &[&str]) {
    let outcome = data.run(&pseudo(arguments), input);
    let text = outcome.everything();
    assert_eq!(outcome.status, Some(status), "{arguments}: {text}");
    assert!(!text.is_ascii(), "{arguments} gave no message: {text}");
    assert_no_english(&text, details, &[KEYWORDS, COMMAND_LINE, PLACEHOLDERS]);
}

const GAMES: [&str; 5] = [
    "primes",
    "sea-battle",
    "challenge",
    "battleboats",
    "past-game",
];

#[test]
fn the_commands() {
    let data = Data::of_zoe();
    for arguments in [
        "solve",
        "solve 3 1 5 --level easy",
        "solve --target 24",
        "solve 7 7 5 5",
        "solve --record tests/fixtures/format-2/campaign.json",
        "replay tests/fixtures/format-2/primes.json",
        "replay tests/fixtures/format-2/campaign.json",
        "records",
        "arena --level easy --games 2",
        "arena --level easy --games 1 --hide-wrecks",
        "arena --counting --games 1 --rules russian",
        "arena --counting --games 1 --rules salvo",
        "arena --primes --games 2",
    ] {
        check(&data, arguments, "", 0, &[]);
    }
    for game in GAMES {
        let replay = format!("replay tests/fixtures/format-1/{game}.json");
        check(&data, &replay, "", 0, &[]);
    }
}

#[test]
fn an_export_and_its_import() {
    let data = Data::of_zoe();
    data.win(CHALLENGE);
    data.write("profile.json", "");
    let other = Data::empty();
    let copy = other.file("copy.json").display().to_string();
    check(&data, &format!("export {copy}"), "", 0, &[&copy]);
    for _ in 0..2 {
        check(&other, &format!("import {copy}"), "", 0, &[]);
    }
    check(&other, "records", "", 0, &[]);
    let own = data.file("record.txt").display().to_string();
    check(&data, &format!("export {own}"), "", 1, &[&own]);
}

#[test]
fn the_help() {
    let data = Data::empty();
    for arguments in ["--help", "help arena", "arena -h"] {
        check(&data, arguments, "", 0, &[]);
    }
    let commands = "open text solve replay records export import engine join serve";
    for command in commands.split(' ') {
        check(&data, &format!("{command} --help"), "", 0, &[]);
    }
}

#[test]
fn bad_input() {
    let data = Data::empty();
    for (arguments, status) in [
        ("solve 4", 1),
        ("solve 3 1 3", 1),
        ("solve ?", 1),
        ("solve 7 7 5 5 1", 1),
        ("solve --record - --target 23", 2),
        ("solve --seed x", 2),
        ("solve --level x", 2),
        ("solve --target 3", 2),
        ("arena --side 13", 2),
        ("arena --side 3", 1),
        ("arena --side 5", 1),
        ("arena --layout rim --fleet 9,9,9,9,2", 1),
        ("replay -", 1),
        ("import -", 1),
    ] {
        check(&data, arguments, "", status, &[]);
    }
    let illegal = r#"{"format": 1, "game": "primes", "length": 1,
        "rounds": [{"first": "player", "tiles": [4]}]}"#;
    let stray_file = r#"{"format": 1, "files": [{"name": "?", "text": ""}]}"#;
    check(&data, "replay -", illegal, 1, &[]);
    check(&data, "replay -", r#"{"format": 3}"#, 1, &[]);
    check(&data, "import -", r#"{"format": 1}"#, 1, &["\"files\""]);
    check(&data, "import -", stray_file, 1, &[]);

    let not_found = std::fs::read("copy.json").unwrap_err().to_string();
    check(&data, "replay copy.json", "", 1, &[&not_found]);
}

#[test]
fn the_option_counts_wherever_it_stands() {
    for arguments in [
        "--help --language en-XA",
        "solve --language=EN-xa",
        "solve --seed x --language en-XA",
    ] {
        assert!(!run(arguments, "").everything().is_ascii(), "{arguments}");
    }
    assert_eq!(run("solve --language en", "").out, run("solve", "").out);
}

#[test]
fn an_unknown_tag_is_refused_with_the_known_ones() {
    let known = "The languages are en, de, es, fr, pt-BR, ru and zh-Hans.";
    run("--language ja text", "").fails(2, known);
}

#[test]
fn json_is_the_same_in_every_language() {
    let data = Data::released();
    let replays = GAMES.map(|game| format!("replay tests/fixtures/format-1/{game}.json"));
    let others = [
        "solve 3 1",
        "solve --record tests/fixtures/format-2/campaign.json",
        "replay tests/fixtures/format-2/campaign.json",
        "records",
        "arena --seed 1 --games 1",
        "arena --seed 1 --games 2 --primes",
    ];
    for command in replays.iter().map(String::as_str).chain(others) {
        let arguments = format!("--json {command}");
        let [english, accented] = [arguments.clone(), pseudo(&arguments)].map(|arguments| {
            let mut json = data.run(&arguments, "").json();
            for varying in ["reason", "ms_per_game", "ms_per_move"] {
                json.as_object_mut().unwrap().remove(varying);
            }
            json
        });
        assert_eq!(english, accented, "{command}");
    }
    let arena = data.run(&pseudo("arena --json --games 1 --level easy"), "");
    assert_eq!(arena.json()["shooter"], "Easy");
    let export = |arguments: &str| data.run(arguments, "").out;
    assert_eq!(export("export -"), export(&pseudo("export -")));
}

#[test]
fn the_engine_speaks_the_same_in_every_language() {
    let overlong = "1".repeat(5000);
    let requests = format!("shoot|?|new 13|new 4 2|place|shoot|shoot|sunk 2 ?|{overlong}|miss|");
    let [english, accented] = ["engine --seed 1".into(), pseudo("engine --seed 1")]
        .map(|arguments| run(&arguments, requests.replace('|', "\n")));
    english.says(&[
        "error There is no game yet",
        "error A ship is its two end squares",
        "error That line is longer",
    ]);
    assert_eq!(english.out, accented.out);
}
