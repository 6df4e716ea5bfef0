//! Sea Battle against the computer, under each set of rules.

use serde_json::json;

use super::battle_records::{AGAIN, SALVO, changed};
use super::folder::{Data, read};

/// A folder in which `c` continues the battle in `file` from its start, against Easy.
pub fn with_battle(file: &str, name: &str) -> Data {
    let data = Data::empty();
    data.keys(&format!("1 {name}"));
    let mut record = changed(file, "/moves", json!([]));
    record["seats"][1] = json!({"level": "easy"});
    record["seed"] = 1.into();
    record["chosen"] = true.into();
    data.save(name, record);
    data
}

#[test]
fn each_set_is_chosen_by_name() {
    for (set, first_ship, prompt) in [
        ("wardroom", "Aircraft Carrier, 6", "Shot 1. A square"),
        ("classic", "Carrier, 5", "Shot 1. A square"),
        ("russian", "Cruiser, 4", "Shot 1. A square"),
        ("salvo", "Carrier, 5", "Salvo 1. 5 squares"),
    ] {
        let game = Data::of_ann().lines(&format!("2|2|rules|easy|{set}||"));
        game.says(&["Other rules", "Russian", first_ship, "Enemy waters", prompt]);
    }
}

#[test]
fn each_part_is_chosen_alone_and_a_fleet_with_no_room_is_refused() {
    let data = Data::of_ann();
    let crowded = "3|3|5|5|5|5|no|one|no";
    let small = "0|0|0|0|1|2|no|salvo|yes";
    let game = data.lines(&format!("2|2|5|easy|custom|{crowded}|{small}||"));
    game.says(&["cannot be laid out", "Custom", "3 squares"]);
    assert_eq!(
        read(&data.newest_save())["rules"],
        json!({"turn": "salvo", "touching": false, "hide_wrecks": true})
    );
}

#[test]
fn battle_keeps_its_questions_after_a_game_under_other_rules() {
    let data = Data::of_ann();
    data.lines("2|2|rules|easy|russian||");
    let game = data.lines("2|2|battle|easy|0|0|0|0|1|no|A1-B1|");
    game.says(&["[rules]", "Enemy lengths afloat: 2\n"]);
    assert_eq!(read(&data.newest_save())["format"], 1);
}

#[test]
fn placement_shows_the_margin_and_refuses_a_ship_in_it() {
    let setup = "2|2|rules|easy|custom|0|0|0|0|1|1|no|again|no";
    Data::of_ann()
        .lines(&format!("{setup}|A1-B1|C2|D1|"))
        .says(&[
            "may not touch",
            "  1  S  S  -  .",
            "  2  -  -  -  .",
            "Launch, 1 square",
            "C2-C2 touches A1-B1",
            "  1  S  S  -  S  -",
            "Enemy waters",
        ]);
}

#[test]
fn a_hit_earns_another_shot_and_the_squares_round_a_wreck_are_clear() {
    let game = with_battle(AGAIN, "Ann").lines("c|C5|D6|J9|J10|review|list");
    game.says(&[
        "You sank the Launch (1) at C5",
        "another shot",
        "  5  .  -  #  -  .",
        "- clear",
        "D6 lies beside a wreck",
        "Ann wins the battle",
        "Accuracy",
    ]);
    assert!(!game.out.contains("The computer"), "{}", game.out);
}

#[test]
fn a_salvo_is_aimed_square_by_square_and_taken_back() {
    let data = with_battle(SALVO, "Ann");
    let aiming = "u|E5||e5|K1|A1 A2|hint|B2|print|undo E5|u C3|clear|J9|H8|u|C5";
    data.lines(&format!("c|{aiming}|")).says(&[
        "No shot is aimed",
        "Aimed at E5. 1 more",
        "needs 1 more square",
        "E5 twice",
        "K1 is off the board",
        "2 shots, not 3",
        "%",
        "Aimed at E5 B2. Enter fires",
        "  2  .  2  .",
        "  5  .  .  .  .  1  .",
        "Aimed at B2. 1 more",
        "No shot is aimed at C3",
        "Aimed at J9 C5. Enter fires",
        "Your salvo: J9 hit, C5 sank the Launch (1).",
        "The computer's salvo",
    ]);
    assert_eq!(read(&data.newest_save())["moves"][0], "J9 C5");
}

#[test]
fn a_whole_salvo_on_one_line_is_fired_at_once_and_reviewed_as_one_move() {
    let game = with_battle(SALVO, "Ann").lines("c|j9, j10|fire C5 A1|review|list");
    game.says(&["J10 sank", "Ann wins the battle", "2 salvos", "Accuracy"]);
}
