//! How the levels lay out their own fleets.

use serde_json::Value;

use super::run;

fn placed(level: &str, setup: &str) -> String {
    let engine = run(
        &format!("engine --hide --seed 1 --level {level}"),
        format!("new {setup}\nplace\n"),
    );
    engine.out.lines().nth(1).unwrap().into()
}

#[test]
fn impossible_costs_berth_counting_more_than_the_other_levels_do() {
    let options = "--hiding --counting --rules classic --games 60 --seed 1 --json";
    let report = run(&format!("arena {options}"), "").json();
    let mean = |hider: &Value| hider["shooters"][0]["mean"].as_f64().unwrap();
    let means: Vec<f64> = report["hiders"]
        .as_array()
        .unwrap()
        .iter()
        .map(mean)
        .collect();
    assert_eq!(report["hiders"][3]["level"], "impossible");
    assert!(
        means[0] == means[2] && means[2] < 48.0 && means[3] > 50.0,
        "{means:?}"
    );
}

#[test]
fn the_arena_sets_every_shooter_against_every_levels_fleets() {
    run(
        "arena --hiding --side 4 --fleet 2,1 --apart --turn again --games 2",
        "",
    )
    .says(&[
        "Mean misses: 2 × fleet [2, 1] on 4 × 4",
        "No two ships touch.",
        "fleets of Easy",
        "fleets of Impossible",
        "  Berth counting  ",
        "  Impossible      ",
    ]);
    run("arena --hiding --side 3 --fleet 3,3,1 --apart", "").fails(1, "layout of that fleet");
    run("arena --hiding --layout rim", "").fails(2, "--layout");
}

#[test]
fn the_engine_keeps_ships_apart_or_says_that_it_cannot() {
    for level in ["easy", "impossible"] {
        let ships = placed(level, "3 3,3 apart");
        let mut ships: Vec<&str> = ships.split(' ').collect();
        ships.sort_unstable();
        assert!(
            ships == ["A1-C1", "A3-C3"] || ships == ["A1-A3", "C1-C3"],
            "{ships:?}"
        );
        assert!(placed(level, "3 3,3,1 apart").starts_with("error"));
    }
}

#[test]
fn the_engine_hides_its_fleet_only_at_impossible() {
    let [easy, hard, impossible] =
        ["easy", "hard", "impossible"].map(|level| placed(level, "10 5,4,3,3,2"));
    assert!(easy == hard && hard != impossible, "{impossible}");
}

#[test]
fn a_seed_keeps_the_engines_fleet_unless_it_is_told_to_hide() {
    let engine = run(
        "engine --seed 1 --level impossible",
        "new 10 5,4,3,3,2\nplace\n",
    );
    let random = placed("easy", "10 5,4,3,3,2");
    assert_eq!(engine.out.lines().nth(1), Some(random.as_str()));
}
