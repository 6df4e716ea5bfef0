pub mod drive;
mod friends;
mod hiding;
pub mod online;
mod seats;
mod starting;

use std::fs;
use std::path::Path;

use bevy::prelude::*;

use crate::play::menu::daily;
use crate::play::primes::{Phase, play};
use crate::play::sea::{Sea, act};
use crate::play::tests::drive::{Drive, cheat, launch_in, record, said};
use crate::play::*;
use crate::present;
use crate::rules::sea::{Action, Log, Rules};
use crate::rules::{Game, Kind, Level, Seat};

fn ann_in(dir: &Path) -> App {
    let mut app = Launch {
        seed: None,
        ..launch_in(dir)
    }
    .headless();
    app.ask(Request::Register("Ann".into()));
    app
}

fn challenge(app: &mut App, shots: usize) {
    app.ask(Request::Leave);
    app.insist(Request::NewGame(
        Game::Sea(Log::new(Rules::CHALLENGE)),
        Level::Easy,
    ));
    cheat(app, shots);
}

fn records(dir: &Path) -> Records {
    Records::load(&mut launch_in(dir).store.unwrap()).0
}

fn list(dir: &Path, kind: Kind) -> Vec<String> {
    let (_, standings) = Records::load(&mut launch_in(dir).store.unwrap());
    present::standings::lines(&standings, kind, ..)
        .into_iter()
        .map(|line| line.score)
        .collect()
}

fn says(announcements: Vec<Announcement>, words: &str) -> bool {
    said(&announcements).concat().contains(words)
}

#[test]
fn a_review_between_rounds_moves_nothing_and_gives_the_game_back() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(Request::Open(record(&[7, 7, 3, 1, 1, 2]).into()));
    let live = app.record();
    app.ask(Request::Review);
    app.ask(Request::Seek(3));
    for request in [
        play(Seat::One, 1),
        Request::Ready,
        Request::Undo,
        Request::Hint,
    ] {
        app.ask(request);
    }
    assert_eq!((app.state::<Phase>(), app.total()), (Phase::Study, 17));
    assert_eq!(app.world().resource::<Review>().next_mistake(), Some(5));
    assert_eq!(
        launch_in(dir.path()).store.unwrap().saves(),
        std::slice::from_ref(&live)
    );
    app.ask(Request::Close);
    assert_eq!((app.state::<Phase>(), app.record()), (Phase::Summary, live));
}

#[test]
fn a_retry_is_practice_and_an_unfinished_sea_game_has_no_review() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    challenge(&mut app, 5);
    assert!(says(app.ask(Request::Review), "only when it is finished"));
    let abandoned = app.record().id.unwrap();
    challenge(&mut app, 99);
    let won = app.record().id.unwrap();
    app.ask(Request::Leave);
    assert!(says(
        app.ask(Request::ReviewPast(abandoned)),
        "only when it is finished"
    ));
    app.ask(Request::ReviewPast(won));
    while !app.world().resource::<Review>().analysis.is_done()
        || app.world().resource::<Grading>().is_busy()
    {
        app.update();
    }
    let accuracy = app
        .world()
        .resource::<Review>()
        .analysis
        .accuracy(Record::OWNER);
    app.ask(Request::Seek(20));
    app.ask(Request::Retry);
    assert_eq!(app.world().resource::<Sea>().shots(Seat::Zero), 19);
    cheat(&mut app, 1);
    assert_eq!(list(dir.path(), Kind::Challenge), ["20 shots"]);
    let [
        Tally {
            won: 1,
            abandoned: 1,
            practice: 1,
            streak: 1,
            accuracy: stored,
            ..
        },
    ] = records(dir.path()).tallies[..]
    else {
        panic!()
    };
    assert!(stored.is_some() && stored == accuracy);
}

#[test]
fn abandoning_a_game_ends_a_streak_and_leaving_it_saved_does_not() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    let streaks = || {
        records(dir.path())
            .tallies
            .last()
            .map(|tally| (tally.streak, tally.best_streak))
    };
    [99, 99, 3]
        .into_iter()
        .for_each(|shots| challenge(&mut app, shots));
    assert_eq!(streaks(), Some((2, 2)), "the third is still in play");
    challenge(&mut app, 99);
    assert_eq!(streaks(), Some((1, 2)));
    challenge(&mut app, 0);
    challenge(&mut app, 3);
    app.ask(Request::Open(record(&[]).into()));
    assert_eq!(
        streaks(),
        Some((1, 2)),
        "one had no move, and the other is saved"
    );
    app.ask(Request::Resume(Bookmark::saved(
        launch_in(dir.path()).store.unwrap().saves().remove(1),
    )));
    cheat(&mut app, 99);
    assert_eq!(streaks(), Some((2, 2)));
    challenge(&mut app, 3);
    app.insist(Request::Hint);
    challenge(&mut app, 0);
    assert_eq!(streaks(), Some((0, 2)), "a hint is no way out");
}

#[test]
fn the_daily_challenge_is_the_same_everywhere_and_counts_once() {
    let (dir, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut friend = ann_in(other.path());
    friend.ask(Request::Daily);
    cheat(&mut friend, 99);
    let (mut app, mut twin) = (ann_in(dir.path()), ann_in(dir.path()));
    assert!(says(
        app.ask(Request::Open(friend.record().into())),
        "today's daily fleet"
    ));
    for app in [&mut app, &mut twin] {
        app.ask(Request::Daily);
        assert!(
            !app.record().is_practice()
                && app.record().hidden_ships() == friend.record().hidden_ships()
        );
    }
    let mut bob = ann_in(dir.path());
    bob.ask(Request::Register("Bob".into()));
    bob.ask(Request::Daily);
    cheat(&mut app, 1);
    assert!(says(bob.ask(Request::Hint), "Ann is in the middle"));
    assert!(says(
        twin.ask(act(Seat::Zero, Action::Fire("A1".parse().unwrap()))),
        "another window"
    ));
    assert_eq!(twin.record(), app.record());
    assert_eq!(list(dir.path(), Kind::Daily), ["Begun"]);
    cheat(&mut app, 99);
    assert_eq!(
        (
            list(dir.path(), Kind::Daily),
            list(dir.path(), Kind::Challenge)
        ),
        (vec!["20 shots".into()], vec![])
    );
    app.ask(Request::Daily);
    assert!(app.record().is_practice());
    assert!(says(
        app.ask(Request::Leave),
        "was waiting for your own try"
    ));
    assert_eq!(
        app.world().resource::<Review>().record,
        friend.record().shared()
    );
    app.ask(Request::Leave);
    assert_eq!(app.state::<Screen>(), Screen::Menu, "it opens once");
}

#[test]
fn each_day_has_a_fleet_of_its_own_that_never_changes() {
    let fleet = |day| {
        daily::layout(jiff::civil::date(2027, 1, day))
            .unwrap()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    assert_ne!(fleet(1), fleet(2));
    assert_eq!(fleet(1).join(" "), "A6-F6 C2-G2 B5-E5 D7-D9 I10-J10");
}

#[test]
fn two_copies_of_one_game_keep_each_others_moves() {
    let dir = tempfile::tempdir().unwrap();
    let mut one = ann_in(dir.path());
    challenge(&mut one, 2);
    let mut two = ann_in(dir.path());
    two.ask(Request::Choose(MenuEntry::Continue));
    cheat(&mut one, 3);
    assert!(says(two.ask(Request::Hint), "another window"));
    assert_eq!(two.record(), one.record());
}

#[test]
fn an_ending_cut_short_at_any_point_is_completed_once() {
    for lost in [&["record.txt", "results"][..], &["results"], &[]] {
        let dir = tempfile::tempdir().unwrap();
        let mut app = ann_in(dir.path());
        challenge(&mut app, 19);
        let (save, before) = (
            dir.path()
                .join(format!("saves/{}.json", app.record().id.unwrap())),
            app.record(),
        );
        cheat(&mut app, 1);
        fs::write(&save, before.to_json()).unwrap();
        for path in lost.iter().map(|name| dir.path().join(name)) {
            fs::remove_file(&path)
                .or_else(|_| fs::remove_dir_all(&path))
                .unwrap();
        }
        assert_eq!(ann_in(dir.path()).world().resource::<Saves>().games, []);
        assert_eq!(
            (
                list(dir.path(), Kind::Challenge).len(),
                records(dir.path()).tallies[0].won
            ),
            (1, 1)
        );
    }
}

#[test]
fn a_hint_takes_the_daily_try_and_damaged_lists_come_back_from_the_history() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = ann_in(dir.path());
    app.ask(Request::Daily);
    app.ask(Request::Hint);
    assert!(
        app.question()
            .unwrap()
            .contains("uses up the day's one try")
            && list(dir.path(), Kind::Daily).is_empty()
    );
    app.ask(Request::Answer(true));
    app.insist(Request::GiveUp(Bookmark::saved(app.record())));
    app.ask(Request::NewGame(
        Game::Sea(Log::new(Rules::boats(default()))),
        Level::Easy,
    ));
    cheat(&mut app, 99);
    for file in ["daily.json", "bests.json"] {
        fs::write(dir.path().join(file), "{").unwrap();
    }
    assert_eq!(
        [Kind::Daily, Kind::BattleboatsStandard].map(|kind| list(dir.path(), kind)),
        [["Practice"], ["17 turns, 17 shots"]]
    );
}
