use std::process::Command;

use serde_json::{Value, json};

use super::run;

fn arena(options: &str) -> Value {
    run(&format!("arena --json --seed 1 {options}"), "").json()
}

#[test]
fn a_seed_repeats_a_run_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        arena(&format!(
            "--level normal --games 50 --match 7 --threads {threads}"
        ))
    });
    assert_eq!(one["histogram"], three["histogram"]);
    let shots: Vec<f64> = one["histogram"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(|(shots, games)| vec![shots.parse().unwrap(); games.as_u64().unwrap() as usize])
        .collect();
    assert_eq!(
        (shots.len(), one["mean"].as_f64()),
        (50, Some(shots.iter().sum::<f64>() / 50.0))
    );
    run("arena --side 1 --fleet 1 --games 2", "").says(&[
        "mean 1.00 ± 0.00, median 1, best 1, worst 1",
        "ms a game",
        "2 ###",
    ]);
}

#[test]
fn each_rule_set_is_measured_in_what_decides_it() {
    for (rules, measure, ships, expected) in [
        ("classic", "shots", 5, 38.0..52.0),
        ("russian", "misses", 10, 30.0..45.0),
        ("salvo", "salvos", 5, 9.0..15.0),
    ] {
        let report = arena(&format!("--rules {rules} --counting --games 20"));
        assert_eq!(
            [&report["shooter"], &report["measure"]],
            ["Counting", measure]
        );
        assert_eq!(report["fleet"].as_array().unwrap().len(), ships);
        assert!(
            expected.contains(&report["mean"].as_f64().unwrap()),
            "{report}"
        );
    }
    run(
        "arena --side 3 --fleet 3,3 --apart --turn salvo --games 2",
        "",
    )
    .says(&["No two ships touch.", "Salvos of 2: mean"]);
    run("arena --side 2 --fleet 1,1 --apart", "").fails(1, "no uniform layout");
}

#[test]
fn impossible_needs_fewer_salvos_than_berth_counting() {
    let mean = |shooter| {
        let report = arena(&format!("--rules salvo --games 30 --match 1 {shooter}"));
        report["mean"].as_f64().unwrap()
    };
    assert!(mean("--level impossible") < mean("--counting"));
}

#[cfg(unix)]
#[test]
fn a_short_salvo_or_a_shot_at_a_clear_square_is_a_foul() {
    let folder = tempfile::tempdir().unwrap();
    let bot = folder.path().join("bot.sh");
    // Two ships of 3 keep apart only on opposite edges, so one lies along row 1 or column A.
    for (turn, shots, cause) in [
        ("salvo", "A1", "when a salvo of 2 was due"),
        ("salvo", "'A1 A1'", "fired at A1 a second time"),
        (
            "again",
            "A1 B1 C1 A2 A3 B2",
            "is clear because it touches a wreck",
        ),
    ] {
        let script = format!("for at in {shots}; do read a; echo ok; read a; echo $at; done");
        std::fs::write(&bot, script).unwrap();
        let options = format!("--side 3 --fleet 3,3 --apart --turn {turn} --games 1");
        run(&format!("arena {options} -- sh {}", bot.display()), "").fails(1, cause);
    }
}

#[test]
fn the_engine_learns_a_habit_whether_or_not_wrecks_are_shown() {
    for wrecks in ["", "--hide-wrecks"] {
        let mean = |shooter: &str| {
            arena(&format!("--layout rim --games 10 {wrecks} {shooter}"))["mean"]
                .as_f64()
                .unwrap()
        };
        let engine = format!("-- {} engine --seed 1", env!("CARGO_BIN_EXE_wardroom"));
        assert!(mean(&engine) < mean("--match 1") - 10.0);
    }
}

#[test]
fn the_example_bot_plays_whole_games() {
    let folder = tempfile::tempdir().unwrap();
    let bot = folder.path().join("bot.exe");
    assert!(
        Command::new("rustc")
            .args(["--edition", "2024", "examples/bot.rs", "-o"])
            .arg(&bot)
            .status()
            .unwrap()
            .success()
    );
    let mean = arena(&format!("--games 60 -- {}", bot.display()))["mean"]
        .as_f64()
        .unwrap();
    assert!((55.0..80.0).contains(&mean), "{mean}");
}

#[cfg(unix)]
#[test]
fn a_bot_that_hangs_crashes_or_fires_illegally_is_reported_by_game_and_move() {
    let folder = tempfile::tempdir().unwrap();
    let bot = folder.path().join("bot.sh");
    for (second_move, cause) in [
        ("exec sleep 30", "did not answer \"shoot\" within 1s"),
        (
            "exit 3",
            "stopped without answering \"shoot\" (exit status: 3)",
        ),
        ("echo A1", "fired at A1 a second time"),
        ("echo K1", "fired at \"K1\", which is no square"),
        ("echo error lost", "answered \"shoot\" with \"error lost\""),
        (
            "printf '%5000s\\n' x",
            "answered \"shoot\" with a line over 4 KiB",
        ),
    ] {
        std::fs::write(
            &bot,
            format!("read a; echo ok; read a; echo A1; read a; echo ok; read a; {second_move}"),
        )
        .unwrap();
        run(&format!("arena --timeout 1 -- sh {}", bot.display()), "")
            .fails(1, &format!("in game 1, move 2, the shooter {cause}"));
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_answers_without_reading_is_given_up_on() {
    let folder = tempfile::tempdir().unwrap();
    let bot = folder.path().join("bot.sh");
    std::fs::write(&bot, "exec yes 'ok\nA1\nok'").unwrap();
    run(
        &format!(
            "arena --side 1 --fleet 1 --games 9999 --match 9999 --timeout 1 -- sh {}",
            bot.display()
        ),
        "",
    )
    .fails(1, "answers without reading");
}

#[test]
fn bad_options_name_their_cause() {
    run("arena --fleet 13", "").fails(2, "from 1 to 12");
    run("arena --games 0", "").fails(2, "--games");
    run("arena --side 3", "").fails(1, "does not fit");
    run("arena --layout rim --fleet 9,9,9,9,2", "").fails(1, "no rim layout");
    run("arena -- ./no-such-bot", "").fails(1, "cannot start ./no-such-bot");
}

#[test]
fn the_primes_levels_play_each_other() {
    let pairings = arena("--primes --games 40")["pairings"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(
        (
            pairings.len(),
            &pairings[3]["level"],
            &pairings[3]["against"]
        ),
        (6, &json!("impossible"), &json!("easy"))
    );
    assert!(pairings[3]["won"].as_u64() > Some(28));
}

#[test]
fn a_perfect_stand_in_clears_campaigns_and_a_careless_one_does_not() {
    let report = arena("--campaign --games 2");
    let cleared = report["cleared"].as_object().unwrap();
    assert!(cleared.keys().eq(["1", "10", "2", "4", "careless"]));
    assert_eq!([&cleared["10"], &cleared["careless"]], [1.0, 0.0]);
    assert_eq!(report["beaten"]["10"], json!([0, 0, 0, 0, 0, 0, 0, 0, 2]));
}

#[test]
fn the_screening_of_each_sort_of_deal_is_measured() {
    let report = arena("--deals --games 3");
    let sorts = report["sorts"].as_array().unwrap();
    let levels: Value = sorts.iter().map(|sort| sort["level"].clone()).collect();
    assert_eq!(levels, json!(["normal", "normal", "hard", "hard", null]));
    let fair = |sort: usize| sorts[sort]["fair"].as_f64().unwrap();
    assert!(fair(2) <= fair(0), "Hard's deals pass Normal's tests too");
}
