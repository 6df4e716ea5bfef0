//! Puzzles and reviews with dealt hands.

use super::*;
use crate::ai::coach::primes::tests::{AS_HINTED, BIGGEST, against_cook};
use crate::ai::tiles::puzzles::{Collection, SetNumber};
use crate::play::{Bookmark, Screen, here};
use crate::present::puzzles::PuzzleList;
use crate::rules::text::{read_text, write_document};
use crate::rules::tiles::tests::example;
use crate::rules::tiles::{Log, Round, Rules, Setup};
use crate::rules::{Ending, Game, Occupant};

fn set(number: u32) -> Collection {
    Collection::Dealt(SetNumber::new(number).unwrap())
}

/// Returns how many frames that took.
fn finish_work(app: &mut App) -> usize {
    let mut frames = 0;
    while is_busy(app.world()) {
        app.update();
        frames += 1;
    }
    frames
}

fn review_log(log: Log) -> App {
    review_of(&Record::new(Game::Primes(log), Level::Hard).to_json())
}

#[test]
fn a_set_is_dealt_over_several_frames_and_its_last_puzzle_leads_to_the_next_set() {
    let mut app = as_ann(default()).headless();
    app.ask(Request::Puzzles(set(1)));
    app.ask(Request::Puzzle(0));
    assert!(finish_work(&mut app) > 1);
    for _ in 0..30 {
        let (_, losers) = choices(&app);
        let refusal = try_tile(&mut app, losers[0].value());
        assert!(refusal.starts_with("Not quite") && refusal.len() <= 150);
        win(&mut app);
        assert_eq!(app.record().summary().result, Ending::Won);
        assert!(lesson::words_with_prompt(&lesson(&app), app.state()).len() <= 150);
        app.ask(Request::Ready);
    }
    assert_eq!(app.world().resource::<Puzzles>().collection, set(2));
    assert_eq!(progress(&app).solved.len(), 30);

    app.ask(Request::Choose(MenuEntry::Puzzles));
    let list = PuzzleList::of(app.world().resource(), app.world().resource());
    assert_eq!(list.tally(), "0 of 61 solved");
    let [_, (dealt, _)] = list.tabs();
    assert!(matches!(dealt.request, Request::Puzzles(next) if next == set(2)));
}

#[test]
fn leaving_stops_the_dealing_and_the_puzzle_that_waited_for_it() {
    let mut app = as_ann(default()).headless();
    app.ask(Request::Puzzles(set(u32::MAX)));
    app.ask(Request::Puzzle(3));
    app.ask(Request::Leave);
    assert_eq!(finish_work(&mut app), 0);
    assert_eq!(app.state::<Screen>(), Screen::Menu);
}

#[test]
fn a_reload_comes_back_to_a_puzzle_of_either_sort() {
    for place in [r#""target":22"#, r#""set":4"#] {
        let text = format!(r#"{{"format":1,"at":"puzzles",{place},"open":7}}"#);
        let mut app = as_ann(default()).headless();
        app.ask(Request::Resume(read_text::<Bookmark>(&text).unwrap()));
        finish_work(&mut app);
        assert_eq!(app.state::<Activity>(), Activity::Lesson);
        assert_eq!(write_document(&here(app.world())).trim_end(), text);
    }
}

#[test]
fn a_retry_from_a_daily_deal_keeps_its_rounds_hands_and_opponent() {
    let round = |rules, tiles: &[i64]| Round {
        first: PUPIL,
        rules,
        tiles: tiles.into(),
    };
    let mut app = review_log(Log {
        rounds: vec![
            round(example(), &[5, 2, 7, 5, 1, 3]),
            round(Rules::default(), &[7, 7, 3, 1, 5]),
            round(example(), &[11, 13]),
        ],
        ..Log::new(Setup::daily())
    });
    for (cursor, rules, level, total) in [
        (3, example(), Level::Easy, 7),
        (9, Rules::default(), Level::Normal, 14),
        (12, example(), Level::Impossible, 0),
    ] {
        app.ask(Request::Seek(cursor));
        app.ask(Request::Retry);
        let retry = app.record();
        assert_eq!(retry.occupants()[PUPIL.other()], Occupant::Computer(level));
        let rounds = &retry.tiles().unwrap().rounds;
        assert_eq!(
            (rounds.len(), rounds[0].rules, app.total()),
            (1, rules, total)
        );
        assert!(retry.is_practice());
        app.ask(Request::Close);
    }
}

#[test]
fn a_dealt_round_won_with_no_mistake_is_not_put_down_to_the_toss() {
    let mut log = Log::single(example(), PUPIL, Vec::new());
    let round = &mut log.rounds[0];
    while let Ok(position) = round.position()
        && let Some(tile) = position
            .moves()
            .min_by_key(|&tile| margin(position.after(tile)))
    {
        round.tiles.push(tile.value().into());
    }
    let app = review_log(log);
    assert!(paragraph(&app).contains("The win was kept. This deal held a forced win"));
}

#[test]
fn a_lost_campaign_turns_on_its_last_table_and_cannot_be_retried() {
    let mut app = review_log(against_cook(&[BIGGEST; 3]));
    let review = app.world().resource::<Review>();
    assert_eq!(review.note().unwrap().facts.of_tile().unwrap().contest, 4);
    let words = paragraph(&app);
    assert!(
        words.starts_with("The turning point. Cook, round"),
        "{words}"
    );
    assert!(words.contains("Better was the"), "{words}");
    assert!(said(&app.ask(Request::Retry))[0].contains("cannot be tried again"));
    assert_eq!(app.state::<Activity>(), Activity::Review);
}

#[test]
fn a_review_between_tables_goes_back_to_the_campaign_as_it_stood() {
    let mut app = review_log(against_cook(&[BIGGEST, AS_HINTED]));
    let before = app.record();
    app.ask(Request::Review);
    finish_work(&mut app);
    assert_eq!(app.state::<Phase>(), Phase::Study);
    assert!(paragraph(&app).contains("These hands could take the table"));
    app.ask(Request::Close);
    assert_eq!(
        (app.state::<Screen>(), app.record()),
        (Screen::Officers, before)
    );
}
