mod dealt;
mod rule_sets;
mod two_people;

use std::path::Path;

use bevy::prelude::*;

use super::{Lesson, Puzzles, Review};
use crate::ai::coach::Cause;
use crate::ai::tiles::margin;
use crate::ai::tiles::puzzles::{Idea, Topic};
use crate::play::primes::{Phase, Rounds, play};
use crate::play::tests::drive::{Drive, as_ann, launch_in, record, said};
use crate::play::{Activity, CurrentPlayer, Launch, Match, MenuEntry, Records, Request, is_busy};
use crate::present::{lesson, review};
use crate::rules::tiles::{self, Tile};
use crate::rules::{Level, Move, Record, Seat};
use crate::store::Progress;

const PUPIL: Seat = Record::OWNER;

fn ann_in(dir: &Path) -> App {
    as_ann(launch_in(dir)).headless()
}

fn progress(app: &App) -> Progress {
    app.world().resource::<CurrentPlayer>().progress.clone()
}

fn lesson(app: &App) -> Lesson {
    app.world().resource::<Lesson>().clone()
}

/// Returns why it was refused, if it was.
fn try_tile(app: &mut App, value: i32) -> String {
    let refusal = said(&app.ask(play(PUPIL, value))).concat();
    if lesson(app).awaits_reply() {
        app.ask(Request::Ready);
    }
    refusal
}

/// The tiles that keep the win, and those that let it go.
fn choices(app: &App) -> (Vec<Tile>, Vec<Tile>) {
    let position = lesson(app).position;
    let wins = |&tile: &Tile| margin(position.after(tile)) < 0;
    position.moves().partition(wins)
}

fn win(app: &mut App) {
    while !lesson(app).is_over() {
        let (winners, _) = choices(app);
        assert_eq!(try_tile(app, winners[0].value()), "");
    }
}

fn review_of(json: &str) -> App {
    let launch = Launch {
        record: Some(Record::from_bytes(json.as_bytes()).unwrap()),
        ..default()
    };
    let mut app = launch.headless();
    app.update();
    while is_busy(app.world()) {
        app.update();
    }
    app
}

fn one_round(first: &str, tiles: &str) -> App {
    review_of(&format!(
        r#"{{"format": 1, "game": "primes", "length": 1,
        "rounds": [{{"first": "{first}", "tiles": [{tiles}]}}]}}"#
    ))
}

fn turning_point(app: &App) -> (usize, Cause) {
    let review = app.world().resource::<Review>();
    (review.cursor, review.turning_point.unwrap().cause)
}

fn paragraph(app: &App) -> String {
    review::paragraph(app.world().resource())
}

#[test]
fn the_guided_round_leaves_its_bust_to_be_found_and_leads_into_a_game() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    assert!(!progress(&app).introduced);
    app.ask(Request::Guide);
    assert!(lesson::words(&lesson(&app)).starts_with("Most points wins; 21 only ends the round"));
    assert!(try_tile(&mut app, 1).contains("play the 3"));
    try_tile(&mut app, 3);
    try_tile(&mut app, 7);

    for wrong in [1, 2] {
        assert_eq!(lesson(&app).cue(), None);
        assert!(try_tile(&mut app, wrong).contains("Here is your tile back"));
        assert_eq!(app.total(), 18);
    }
    assert_eq!(lesson(&app).cue(), Some(Tile::FIVE));
    try_tile(&mut app, 5);
    let won = app.world().resource::<Rounds>().won()[PUPIL];
    assert_eq!((app.total(), won), (23, 1));

    app.ask(Request::Ready);
    assert_eq!(app.state::<Activity>(), Activity::Live);
    assert!(!app.world().resource::<Match>().is_on_show());
    assert_eq!(app.record().level, Level::Easy);
    let (records, _) = Records::load(&mut launch_in(dir.path()).store.unwrap());
    assert!(progress(&ann_in(dir.path())).introduced && records.games.is_empty());
}

#[test]
fn every_puzzle_is_played_to_its_end_and_hands_back_each_tile_that_lets_the_win_go() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(Request::Choose(MenuEntry::Puzzles));
    app.ask(Request::Puzzle(0));
    while app.state::<Activity>() == Activity::Lesson {
        while !lesson(&app).is_over() {
            let (winners, losers) = choices(&app);
            for wrong in losers {
                assert!(try_tile(&mut app, wrong.value()).starts_with("Not quite"));
            }
            assert_eq!(try_tile(&mut app, winners[0].value()), "");
            assert!(lesson::words_with_prompt(&lesson(&app), app.state()).len() <= 150);
        }
        let solved = lesson(&app);
        let is_long = solved.puzzle.unwrap().1.topic == Topic::Idea(Idea::LongWin);
        assert!(solved.position.lead_of(PUPIL) > 0 && (!is_long || solved.played > 2));
        assert_eq!(app.state::<Phase>(), Phase::Study);
        app.ask(Request::Ready);
    }

    let mut app = ann_in(dir.path());
    let kept = progress(&app);
    assert_eq!((kept.solved.len(), kept.starred.len()), (61, 0));
    app.ask(Request::Choose(MenuEntry::Register));
    app.ask(Request::Register("Bob".into()));
    assert!(progress(&app).solved.is_empty());
}

#[test]
fn a_star_needs_the_whole_win_and_a_slip_is_remembered_after_a_restart() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(Request::Puzzles(default()));
    let list = app.world().resource::<Puzzles>().list.clone();
    let last = list.len() - 1;
    app.ask(Request::Puzzle(last));
    let (winners, _) = choices(&app);
    try_tile(&mut app, winners[0].value());
    assert!(progress(&app).solved.is_empty());
    let (_, losers) = choices(&app);
    try_tile(&mut app, losers[0].value());

    let mut app = ann_in(dir.path());
    app.ask(Request::Puzzles(default()));
    for (index, is_starred) in [(last, false), (last - 1, true)] {
        app.ask(Request::Puzzle(index));
        win(&mut app);
        let key = list[index].key.clone();
        assert!(progress(&app).solved.contains(&key));
        assert_eq!(progress(&app).starred.contains(&key), is_starred);
        assert_eq!(lesson::words(&lesson(&app)).contains("star"), is_starred);
    }
}

#[test]
fn a_review_opens_on_the_mistake_that_was_not_forgiven() {
    // The opening 7 gives up more points, but the computer's 7 hands the win back.
    let app = one_round("player", "7, 7, 3, 1, 1, 2");
    assert_eq!(turning_point(&app), (5, Cause::Mistake));
    assert!(paragraph(&app).starts_with("The turning point. Round 1, tile 5. You played 1."));
}

#[test]
fn the_graph_shows_what_a_rounds_first_tile_gave_away() {
    for (first, before, after) in [("player", 3.0, -1.0), ("computer", -3.0, 1.0)] {
        let app = one_round(first, "7, 7, 3, 1, 1, 2");
        let graphs = review::graphs(app.world().resource());
        assert_eq!(
            (graphs[0].starts[&1], graphs[0].values[0].0),
            (before, after)
        );
    }
}

#[test]
fn a_loss_with_no_mistake_is_put_down_to_the_toss() {
    let mut app = one_round("computer", "1, 1, 2, 2, 5, 5, 3, 3");
    assert_eq!(turning_point(&app), (1, Cause::Start));
    assert!(paragraph(&app).contains("The toss decided it. This round could not have been won."));
    app.ask(Request::Seek(review::WHOLE_GAME));
    assert!(paragraph(&app).contains("Round 1 could not have been won"));
}

#[test]
fn a_win_against_the_toss_turns_on_the_computers_slip() {
    let mut app = one_round("computer", "7, 1, 1, 2, 2, 5, 3");
    assert_eq!(turning_point(&app), (1, Cause::Slip));
    app.ask(Request::Seek(review::WHOLE_GAME));
    assert!(!paragraph(&app).contains("could not have been won"));
}

#[test]
fn between_rounds_a_review_opens_in_the_round_just_played() {
    let mut app = Launch::default().headless();
    app.ask(Request::Open(record(&[7, 7, 3, 1, 1, 2]).into()));
    app.ask(Request::Move(Move::Primes(tiles::Move::Deal {
        first: PUPIL,
        rules: default(),
    })));
    let seats = [PUPIL, PUPIL.other()].into_iter().cycle();
    for (seat, tile) in seats.zip([1, 1, 2, 2, 5, 5, 3, 3]) {
        app.ask(play(seat, tile));
    }
    app.ask(Request::Review);
    assert_eq!(turning_point(&app), (7, Cause::Start));
}

#[test]
fn at_sea_a_review_goes_to_its_turning_point_once_it_is_marked() {
    let battle = |moves: &str| {
        review_of(&format!(
            r#"{{"format": 1, "game": "sea-battle", "player": ["A1-B1"], "computer": ["C3-D3"],
            "moves": [{moves}]}}"#
        ))
    };
    let wasted = battle(r#""C3", "A1", "J10", "B1""#);
    assert_eq!(turning_point(&wasted), (2, Cause::Mistake));
    let unlucky = battle(r#""C3", "A1", "C4", "B1""#);
    assert_eq!(turning_point(&unlucky), (2, Cause::BadLuck));
    let lucky = battle(r#""C3", "A1", "D3""#);
    assert_eq!(turning_point(&lucky), (1, Cause::GoodLuck));
}
