use bevy::prelude::*;

use crate::play::sea::{Event, Sea, act};
use crate::play::tests::drive::{Drive, as_ann, launch_in};
use crate::play::{Announcement, Arrangement, Launch, MenuEntry, Request};
use crate::rules::sea::{Action, Log, Outcome, RuleSet};
use crate::rules::{Game, Level, Seat};

fn begin(launch: Launch, rule_set: RuleSet, level: Level) -> App {
    let mut app = as_ann(launch).headless();
    app.ask(Request::NewGame(
        Game::Sea(Log::new(rule_set.rules())),
        level,
    ));
    app.ask(Request::Arrange(Arrangement::Shuffle));
    app.ask(Request::StartBattle);
    app
}

/// Runs frames until the sea has something that `pick` wants.
fn wait_for<T>(app: &mut App, pick: impl Fn(Event) -> Option<T>) -> T {
    let mut news = (0..999).flat_map(|_| app.ask(Request::Ready));
    let picked = news.find_map(|announcement| match announcement {
        Announcement::Sea(event) => pick(event),
        _ => None,
    });
    picked.expect("it was announced")
}

#[test]
fn the_hinted_salvo_is_legal_and_the_answer_has_one_reason_that_is_recalled() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begin(launch_in(dir.path()), RuleSet::Salvo, Level::Impossible);
    app.insist(Request::Hint);
    let hint = wait_for(&mut app, |event| match event {
        Event::Hint(hint) => Some(hint),
        _ => None,
    });
    assert!(
        hint.to_string()
            .contains("together they can expect about 1."),
        "{hint}"
    );
    let salvo = hint.squares().iter().copied().collect();
    app.ask(act(Seat::Zero, Action::Salvo(salvo)));
    let shot = wait_for(&mut app, |event| match event {
        Event::Explained(shot) => Some(shot),
        _ => None,
    });
    assert!(shot.to_string().starts_with("I aimed my salvo as a whole"));
    let moves = &app.world().resource::<Sea>().moves;
    assert_eq!((moves.len(), moves[1].1), (2, shot.action()));

    let mut resumed = launch_in(dir.path()).headless();
    resumed.ask(Request::Choose(MenuEntry::Continue));
    let recalled = wait_for(&mut resumed, |event| match event {
        Event::Recalled(shot) => Some(shot),
        _ => None,
    });
    assert_eq!(recalled, shot);
}

#[test]
fn under_russian_rules_the_computer_fires_until_it_misses() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = begin(launch_in(dir.path()), RuleSet::Russian, Level::Hard);
    let mut longest_run = 0;
    while longest_run < 3 {
        let untried = app.world().resource::<Sea>().view(Seat::Zero).untried();
        app.ask(act(
            Seat::Zero,
            Action::Fire(untried.iter().next().unwrap()),
        ));
        let made = app.world().resource::<Sea>().moves.len();
        while app.world().resource::<Sea>().turn() == Some(Seat::One) {
            app.ask(Request::Ready);
        }
        let run = &app.world().resource::<Sea>().moves[made..];
        let hits = |(.., outcome): &(Seat, Action, Outcome)| outcome.hits();
        assert_eq!(
            run.iter().map(hits).sum::<usize>(),
            run.len().saturating_sub(1)
        );
        longest_run = longest_run.max(run.len());
    }
}
