//! The review of a battle under each of the naval rules.

use super::*;
use crate::ai::coach::{Grade, sea};
use crate::rules::sea::Square;

/// Ada's, against Hard. Its ships are at C3-D3 and J10, and hers at A1-B1 and A10.
fn battle(first: u8, rules: &str, moves: &str) -> App {
    review_of(&format!(
        r#"{{"format": 2, "game": "sea-battle", "seats": [{{"name": "Ada"}}, {{"level": "hard"}}],
        "first": {first}, "rules": {{{rules}}}, "moves": [{moves}],
        "fleets": [["A1-B1", "A10-A10"], ["C3-D3", "J10-J10"]]}}"#
    ))
}

fn note(app: &App, index: usize) -> (Option<Grade>, &sea::Facts) {
    let note = &app.world().resource::<Review>().analysis.notes[index];
    (note.grade, note.facts.of_shot().unwrap())
}

fn stops(app: &App) -> &[usize] {
    &app.world().resource::<Review>().analysis.stops
}

#[test]
fn a_salvo_is_one_step_and_is_judged_as_a_set() {
    let salvos = |opening: &str| {
        let moves = format!(r#""{opening}", "J1 J2", "C3 D3", "J3", "J10 J9""#);
        battle(0, r#""turn": "salvo""#, &moves)
    };
    let (spread, mut bunched) = (salvos("E6 G7"), salvos("E6 F6"));
    assert_eq!(stops(&spread), [1, 3, 5]);
    let [apart, together] = [&spread, &bunched].map(|app| note(app, 0).1);
    let expected = |facts: &sea::Facts| facts.strike.unwrap().expected;
    assert!((expected(apart) - expected(together)).abs() < 0.005);
    assert!(
        apart.share > together.share + 0.04,
        "{} {}",
        apart.share,
        together.share
    );

    bunched.ask(Request::Seek(2));
    assert!(paragraph(&bunched).contains("Ada's salvo hit 2 of 2"));
    bunched.ask(Request::Retry);
    assert_eq!(bunched.record().game.length(), 2);
}

#[test]
fn runs_of_shots_are_marked_one_by_one_when_the_computer_starts() {
    let moves = r#""A1", "J1", "C3", "D3", "E9", "B1", "J2", "J10""#;
    let app = battle(1, r#""turn": "again""#, moves);
    assert_eq!(stops(&app), [3, 4, 5, 8]);
    let computers_hits = (0..4).map(|index| note(&app, index).1.hits[Seat::One]);
    assert_eq!(computers_hits.collect::<Vec<_>>(), [1, 1, 2, 2]);
}

#[test]
fn a_shot_beside_a_hidden_wreck_is_a_mistake_only_if_ships_keep_apart() {
    let moves = r#""C3", "J1", "D3", "J2", "D4", "J3", "J10""#;
    let grade = |rules| note(&battle(0, rules, moves), 2).0;
    assert_eq!(
        grade(r#""touching": true, "hide_wrecks": true"#),
        Some(Grade::Best)
    );
    assert_eq!(
        grade(r#""touching": false, "hide_wrecks": true"#),
        Some(Grade::Mistake)
    );
}

#[test]
fn clear_squares_have_no_share_in_the_chances() {
    let app = battle(
        0,
        r#""touching": false, "turn": "again""#,
        r#""C3", "D3", "J10""#,
    );
    let (grade, last) = note(&app, 2);
    let clear: Square = "D4".parse().unwrap();
    assert_eq!((grade, last.chances.of(clear)), (Some(Grade::Best), 0.0));
    // The wreck and its margin take 12 of the 100 squares.
    assert!((last.strike.unwrap().expected - 1.0 / 88.0).abs() < 1e-6);
}

#[test]
fn a_battle_lost_before_the_first_shot_has_no_review() {
    let json = r#"{"format": 2, "game": "sea-battle", "seats": [{"name": "Ada"}, {"level": "hard"}],
        "first": 1, "fleets": [["A1-A1"], ["C3-C3"]], "moves": ["A1"]}"#;
    let refusal = said(&review_of(json).ask(Request::Review));
    assert_eq!(refusal, ["There is no shot to review."]);
}

#[test]
fn a_better_salvo_names_no_square_that_only_fills_it() {
    // The Launch is sunk, and after C3 the other ship can run on only to D3.
    let moves = r#""J10 C3", "J1", "B3 C2", "J3", "C4 H8", "J5", "F6 F7", "J7", "D3 A9""#;
    let mut app = battle(0, r#""turn": "salvo""#, moves);
    app.ask(Request::Seek(4));
    assert!(
        paragraph(&app).contains("a better one, which has D3."),
        "{}",
        paragraph(&app)
    );
}
