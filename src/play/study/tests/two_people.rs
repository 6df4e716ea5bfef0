//! The review of a game between two people.

use super::*;
use crate::ai::coach::Grade;
use crate::play::{Grading, Viewer};
use crate::rules::Game;

fn round_for_two(first: u8, tiles: &str) -> App {
    review_of(&format!(
        r#"{{"format": 2, "game": "primes", "length": 1, "seats": [{{"name": "Ada"}}, {{"name": "Ben"}}],
        "rounds": [{{"first": {first}, "tiles": [{tiles}]}}]}}"#
    ))
}

fn accuracy(app: &App, seat: Seat) -> Option<u8> {
    app.world().resource::<Review>().analysis.accuracy(seat)
}

#[test]
fn each_has_the_accuracy_that_they_would_have_against_the_computer() {
    let tiles = "7, 7, 3, 1, 1, 2";
    let both = round_for_two(0, tiles);
    let alone = ["player", "computer"].map(|first| accuracy(&one_round(first, tiles), PUPIL));
    assert_eq!(Seat::BOTH.map(|seat| accuracy(&both, seat)), alone);
    assert_ne!(alone[0], alone[1]);
}

#[test]
fn the_game_turns_on_the_losers_mistake_and_cannot_be_tried_again() {
    for (first, loser, winner) in [(0, "Ada", "Ben"), (1, "Ben", "Ada")] {
        let mut app = round_for_two(first, "7, 7, 3, 1, 1, 2");
        assert_eq!(turning_point(&app), (5, Cause::Mistake));
        let note = format!("{loser} played 1. Mistake. The 1 loses by 1 if {winner} answers");
        assert!(paragraph(&app).contains(&note), "{}", paragraph(&app));
        assert!(said(&app.ask(Request::Retry))[0].contains("between two people"));
        app.ask(Request::Seek(2));
        assert!(paragraph(&app).contains(&format!("{winner} played 7. Mistake.")));
    }
}

#[test]
fn a_round_with_no_mistake_is_put_down_to_the_toss() {
    let app = round_for_two(1, "1, 1, 2, 2, 5, 5, 3, 3");
    assert!(paragraph(&app).contains("The toss decided it. Ben had a forced win"));
}

#[test]
fn at_sea_every_shot_is_a_step_seen_by_whoever_fired_it() {
    let mut app = review_of(
        r#"{"format": 2, "game": "sea-battle", "seats": [{"name": "Ada"}, {"name": "Ben"}],
        "first": 1, "rules": {"turn": "again"}, "fleets": [["E5-F5"], ["C3-D3"]],
        "moves": ["E5", "J10", "C3", "D3"]}"#,
    );
    assert_eq!(turning_point(&app), (2, Cause::Mistake));
    let steps = [
        (Seat::One, "Ben hit at E5"),
        (Seat::One, "Ben missed at J10"),
        (Seat::Zero, "Ada hit at C3"),
        (Seat::Zero, "Ada hit at D3"),
    ];
    for ((seat, title), cursor) in steps.into_iter().zip(1..) {
        app.ask(Request::Seek(cursor));
        assert_eq!(review::heading(app.world().resource()), title);
        assert_eq!(app.world().resource::<Viewer>().0, seat);
    }
    app.ask(Request::Seek(review::WHOLE_GAME));
    assert!(paragraph(&app).contains("Accuracy: Ada 100%, Ben 50%. Ada won the game."));
    let review = app.world().resource::<Review>();
    assert_eq!(review.analysis.count(Seat::One, Grade::Mistake), 1);
    let leads = review::graphs(review)
        .remove(0)
        .values
        .into_iter()
        .map(|(lead, _)| lead);
    assert_eq!(leads.collect::<Vec<_>>(), [-1.0, -1.0, 0.0, 1.0]);
}

#[test]
fn a_resigned_game_is_reviewed_up_to_its_last_whole_round_and_keeps_no_accuracy() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(Request::NewGameForTwo {
        game: Game::Primes(tiles::Log::new(default())),
        friend: "Bob".parse().unwrap(),
        first: Some(PUPIL),
    });
    app.ask(Request::Ready);
    for (seat, tile) in Seat::BOTH.into_iter().cycle().zip([7, 7, 3, 1, 1, 2]) {
        app.ask(play(seat, tile));
    }
    app.ask(Request::Ready);
    app.insist(Request::Resign(Seat::One));
    app.ask(Request::Review);
    assert!(
        paragraph(&app).contains("Bob played"),
        "{}",
        paragraph(&app)
    );
    app.ask(Request::Seek(review::WHOLE_GAME));
    assert!(paragraph(&app).contains("Bob resigned."));
    assert_eq!(app.total(), 21);

    let mut store = launch_in(dir.path()).store.unwrap();
    let (mut records, _) = Records::load(&mut store);
    Grading::catch_up(&mut store, &mut records);
    assert_eq!(records.games[0].accuracy, None);
}
