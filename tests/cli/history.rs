//! The history is the truth: whatever happens to the lists, and to the clock, the answers stay the
//! same.

use std::fs;

use serde_json::{Value, json};

use super::folder::{BOATS, CHALLENGE, DAILY, Data, PRIMES, assert_as_released, files, read};
use super::{command, finish};

fn names(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|line| line["name"].as_str().unwrap())
        .collect()
}

/// Every way to lose, spoil or double a cache, each tried on its own.
fn assert_caches_change_no_answer(data: &Data) {
    let whole = data.records();
    let lists = ["record.txt", "bests.json", "daily.json"].map(|name| data.file(name));
    let results = || files(&data.file("results"));
    let copy = |path: &std::path::PathBuf| {
        let name = format!(
            "{} (Ann's Conflicted Copy).json",
            path.file_stem().unwrap().display()
        );
        fs::copy(path, path.with_file_name(name)).unwrap();
    };
    let harms: [&dyn Fn(); 5] = [
        &|| lists.iter().for_each(|list| fs::write(list, "").unwrap()),
        &|| {
            lists
                .iter()
                .chain(&results())
                .for_each(|file| fs::remove_file(file).unwrap())
        },
        &|| {
            lists[1..]
                .iter()
                .chain(&results())
                .for_each(|file| fs::write(file, "x").unwrap())
        },
        &|| fs::write(&lists[0], fs::read(&lists[0]).unwrap().repeat(2)).unwrap(),
        &|| {
            ["history", "results"]
                .iter()
                .flat_map(|folder| files(&data.file(folder)))
                .for_each(|file| {
                    file.extension()
                        .filter(|kind| *kind == "json")
                        .inspect(|_| copy(&file));
                })
        },
    ];
    for (number, harm) in harms.iter().enumerate() {
        harm();
        assert_eq!(data.records(), whole, "harm {number}");
        assert!(
            lists
                .iter()
                .all(|list| fs::metadata(list).unwrap().len() > 20),
            "harm {number} is mended"
        );
    }
}

#[test]
fn a_cache_that_is_missing_damaged_or_doubled_changes_no_answer() {
    let data = Data::of_ann();
    [CHALLENGE, BOATS, DAILY]
        .into_iter()
        .for_each(|start| data.win(start));
    let whole = data.records();
    assert_eq!(
        [
            &whole["challenge"],
            &whole["battleboats"]["standard"],
            &whole["daily"]
        ]
        .map(names),
        [["Ann"]; 3]
    );
    assert!(
        whole["statistics"]
            .as_array()
            .unwrap()
            .iter()
            .all(|tally| tally["accuracy"].is_u64())
    );
    assert_caches_change_no_answer(&data);
}

#[test]
fn the_data_folder_of_format_1_opens_whole() {
    let data = Data::released();
    let before = data.snapshot();
    let records = data.run("records --json", "");
    assert_as_released(&records.json());
    assert_eq!(records.err, "");
    let is_cache = |path: &std::path::Path| path.parent().unwrap().ends_with("results");
    assert!(
        data.snapshot()
            .iter()
            .all(|(path, bytes)| is_cache(path) || before[path] == *bytes)
    );

    data.keys("p m l no c").says(&[
        "Welcome aboard, Zoë",
        "1 of 61",
        "It remembers 1 fleet",
        "I fired at G5",
        "Shot 5",
    ]);
    data.keys("1 bob c").says(&[
        "Continue: 21 With Primes, round 1 of 3",
        "Total 9: 15 to go",
    ]);
    data.keys("1 Zoë");
    data.run("text", data.winning_lines())
        .says(&["wins the battle"]);
}

#[test]
fn a_copy_that_format_1_listed_as_a_game_of_its_own_counts_once() {
    let data = Data::empty();
    let game = r#"{"format":1,"game":"primes","length":1,
        "rounds":[{"first":"player","tiles":[3,1,5,7,1,2,2]}],"id":"1"}"#;
    data.write("history/1.json", game);
    data.write("history/1 (Copy).json", game);
    let line = json!({"id": "1 (Copy)", "date": "2026-12-25T08:00:00", "game": "primes",
        "result": "won", "practice": true});
    data.write(
        "results/00.json",
        json!({"format": 1, "results": [line]}).to_string(),
    );
    for gone in ["lock", "history/1.json"] {
        fs::remove_file(data.file(gone)).ok();
        let tallies = data.records()["statistics"].clone();
        assert_eq!(
            (&tallies[0]["won"], &tallies[0]["practice"], &tallies[1]),
            (&json!(1), &json!(0), &Value::Null)
        );
    }
}

#[cfg(unix)]
#[test]
fn a_win_joins_a_list_that_had_no_room_once_it_has() {
    let data = Data::of_ann();
    data.write("record.txt", "40  2026-01-01T08:00:00  Bob\n".repeat(60));
    data.keys(CHALLENGE);
    let script = format!(
        "trap '' XFSZ; ulimit -f 2; exec '{}' text",
        env!("CARGO_BIN_EXE_wardroom")
    );
    let mut cramped = std::process::Command::new("sh");
    let pipe = std::process::Stdio::piped;
    cramped
        .args(["-c", &script])
        .env("LANGUAGE", "en")
        .env("WARDROOM_DATA_DIR", data.path())
        .stdin(pipe())
        .stdout(pipe());
    finish(cramped.spawn().unwrap(), data.winning_lines()).says(&["1. 20 shots", "this game"]);
    let lines = || {
        fs::read_to_string(data.file("record.txt"))
            .unwrap()
            .lines()
            .count()
    };
    assert_eq!(lines(), 60);
    assert_eq!(
        (names(&data.records()["challenge"]).len(), lines()),
        (61, 61)
    );
}

#[test]
fn a_win_that_the_history_cannot_take_yet_counts_once() {
    let data = Data::of_ann();
    data.keys(CHALLENGE);
    let lines = data.winning_lines();
    data.write("history", "in the way");
    data.run("text", &lines).says(&["sinks the fleet"]);
    for _ in 0..2 {
        assert!(!data.run("text", &lines).out.contains("sinks the fleet"));
        assert_eq!(names(&data.records()["challenge"]), ["Ann"]);
    }
    fs::remove_file(data.file("history")).unwrap();
    assert_eq!(data.records()["statistics"][0]["won"], 1);
    assert_eq!(
        ["history", "saves"].map(|folder| files(&data.file(folder)).len()),
        [1, 0]
    );
}

#[test]
fn a_game_with_no_move_leaves_no_trace_and_other_games_keep_their_saves() {
    let data = Data::of_ann();
    data.keys(&format!(
        "{DAILY} m {CHALLENGE} m {CHALLENGE} A1 m {PRIMES} m"
    ));
    assert_eq!(
        (&data.records()["statistics"], &data.records()["daily"]),
        (&json!([]), &json!([]))
    );
    data.keys("o 2").says(&[
        "Other saved games: 2",
        "2  Challenge: turn 2",
        "3  Daily challenge",
        "59 shots left",
    ]);
    data.keys(&format!("{CHALLENGE} no m o 2"))
        .says(&["Replace your saved game? [no]", "59 shots left"]);
    data.run("text", "o\ngive up 2\nyes\n")
        .says(&["ends a streak", "Give this game up?"]);
    assert_eq!(data.records()["statistics"][0]["abandoned"], 1);
}

#[test]
fn names_that_differ_in_case_are_one_player() {
    let data = Data::empty();
    for name in ["Иван", "иВАН"] {
        data.keys(&format!("1 {name}"));
        data.win(CHALLENGE);
    }
    let tallies = data.records()["statistics"].clone();
    assert_eq!(
        (names(&tallies), &tallies[0]["streak"]),
        (vec!["иВАН"], &json!(2))
    );
}

#[cfg(unix)]
#[test]
fn the_win_that_came_first_ranks_first_in_any_time_zone() {
    let data = Data::empty();
    for (name, zone) in [("Ann", "JST-9"), ("Bob", "EST5")] {
        for start in [CHALLENGE, BOATS] {
            data.keys(&format!("1 {name} {start}"));
            finish(
                command(data.path(), "text")
                    .env("TZ", zone)
                    .spawn()
                    .unwrap(),
                data.winning_lines(),
            );
        }
    }
    let records = data.records();
    assert!(records["challenge"][0]["date"].as_str() > records["challenge"][1]["date"].as_str());
    assert_eq!(
        [&records["challenge"], &records["battleboats"]["standard"]].map(names),
        [["Ann", "Bob"]; 2]
    );
}

#[test]
fn games_count_in_the_order_played_after_the_clock_is_put_back() {
    let data = Data::of_ann();
    data.keys(&format!("{CHALLENGE} A1"));
    let path = data.newest_save();
    let id = "4102444800000-00000001";
    let mut save = read(&path);
    (save["id"], save["date"], save["stamp"]) = (
        id.into(),
        "2100-01-01T00:00:00".into(),
        4_102_444_800_000u64.into(),
    );
    fs::remove_file(path).unwrap();
    data.write(&format!("saves/{id}.json"), save.to_string());
    // So too a game that was finished while the clock was ahead.
    (save["id"], save["ended"]) = (
        "4102444800000-00000002".into(),
        "2100-01-01T00:05:00".into(),
    );
    data.write("history/4102444800000-00000002.json", save.to_string());

    data.win(&format!("{CHALLENGE} yes"));
    data.win(CHALLENGE);
    let tally = &data.records()["statistics"][0];
    assert_eq!(
        (&tally["abandoned"], &tally["streak"]),
        (&json!(2), &json!(2))
    );
}

#[test]
fn a_line_that_is_not_utf_8_counts_is_reported_and_keeps_its_bytes() {
    let data = Data::of_ann();
    let lines = b"38  2026-12-25T08:00:00  Zo\xc3\xab\n40  2026-12-25T09:00:00  Ren\xe9\n";
    data.write("record.txt", lines);
    data.win(CHALLENGE);
    let records = data.run("records --json", "");
    assert_eq!(
        names(&records.json()["challenge"]),
        ["Ann", "Zoë", "Ren\u{fffd}"]
    );
    assert!(
        records.err.contains("Line 3 of record.txt is not UTF-8"),
        "{}",
        records.err
    );
    assert!(fs::read(data.file("record.txt")).unwrap().ends_with(lines));
}

#[test]
fn a_list_that_cannot_be_read_is_named_and_its_games_are_still_listed() {
    let data = Data::of_ann();
    data.win(BOATS);
    fs::remove_file(data.file("bests.json"))
        .and_then(|()| fs::create_dir(data.file("bests.json")))
        .unwrap();
    let records = data.run("records --json", "");
    assert_eq!(names(&records.json()["battleboats"]["standard"]), ["Ann"]);
    assert!(
        records
            .err
            .starts_with("wardroom: bests.json cannot be read")
            && records.err.lines().count() == 1
    );
}

#[cfg(unix)]
#[test]
fn a_file_that_is_a_link_stays_one() {
    let data = Data::empty();
    let elsewhere = Data::empty();
    elsewhere.write("record.txt", "");
    for name in ["record.txt", "profile.json"] {
        std::os::unix::fs::symlink(elsewhere.file(name), data.file(name)).unwrap();
    }
    data.win(&format!("1 Ann {CHALLENGE}"));
    for name in ["record.txt", "profile.json"] {
        assert!(
            data.file(name).is_symlink()
                && fs::read_to_string(elsewhere.file(name))
                    .unwrap()
                    .contains("Ann")
        );
    }
}

#[test]
fn a_win_below_tenth_place_can_be_found() {
    let data = Data::of_ann();
    data.write(
        "record.txt",
        (1..=12)
            .map(|day| format!("19  2026-01-{day:02}T08:00:00  Bob\n"))
            .collect::<String>(),
    );
    data.win(CHALLENGE);
    data.keys("r all")
        .says(&["and 3 more", "all for the whole rankings", "13. 20 shots"]);
}

#[test]
fn a_ranking_saved_again_in_another_encoding_doubles_no_win() {
    let data = Data::released();
    let whole = data.records();
    let lines = fs::read_to_string(data.file("record.txt")).unwrap();
    let latin_1: Vec<u8> = lines.chars().map(|letter| letter as u8).collect();
    for bytes in [latin_1, lines.replace('ë', "Ã«").into()] {
        data.write("record.txt", bytes);
        assert_eq!(data.records(), whole);
    }
}

#[test]
fn past_games_are_listed_by_the_time_shown() {
    let data = Data::of_ann();
    let game = include_str!("../fixtures/format-1/past-game.json").replace("Zoë", "Ann");
    for (id, ended) in [
        ("1798185600000-1", "2026-12-28"),
        ("1798185700000-2", "2026-12-27"),
    ] {
        let game = game
            .replace("1798185600000-0000002a", id)
            .replace("2026-12-25T08:03", &format!("{ended}T08:03"));
        data.write(&format!("history/{id}.json"), game);
    }
    data.keys("r").says(&["1. 28 Dec 2026", "2. 27 Dec 2026"]);
}
