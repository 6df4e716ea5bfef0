mod commendations;
mod daily_deal;

use bevy::prelude::*;

use super::Honour::{self, *};
use super::Honours;
use crate::play::sea::{Sea, act};
use crate::play::tests::drive::{Drive, as_ann, cheat, enemy_squares};
use crate::play::{Launch, Request};
use crate::rules::sea::{Action, BoatsMode, Log, Rules};
use crate::rules::{Game, Kind, Level, Seat};

const FIRST_CHALLENGE: Honour = FirstWin(Kind::Challenge, None);

fn ann() -> App {
    as_ann(Launch::default()).headless()
}

fn begin(app: &mut App, rules: Rules) {
    app.insist(Request::NewGame(Game::Sea(Log::new(rules)), Level::Normal));
}

/// Misses so many times, and then sinks the fleet if there are shots left.
fn finish(app: &mut App, misses: usize) -> Vec<Honour> {
    let untried = app.world().resource::<Sea>().view(Seat::Zero).untried();
    let ships = enemy_squares(app.world());
    let water = untried.iter().filter(|square| !ships.contains(*square));
    for square in water.take(misses) {
        app.ask(act(Seat::Zero, Action::Fire(square)));
    }
    cheat(app, 99);
    app.world().resource::<Honours>().to_vec()
}

fn challenge(app: &mut App, misses: usize) -> Vec<Honour> {
    begin(app, Rules::CHALLENGE);
    finish(app, misses)
}

#[test]
fn wins_earn_a_first_a_best_a_streak_and_a_place_and_a_loss_ends_the_streak() {
    let app = &mut ann();
    assert_eq!(challenge(app, 5), [FIRST_CHALLENGE, Place(1)]);
    assert_eq!(challenge(app, 5), [Streak(2), Place(2)]);
    assert_eq!(challenge(app, 2), [FewestShots(22), Streak(3), Place(1)]);
    assert_eq!(challenge(app, 60), []);
    assert_eq!(challenge(app, 3), [Place(2)]);
    begin(app, Rules::CHALLENGE);
    assert!(app.world().resource::<Honours>().is_empty());
}

#[test]
fn practice_earns_nothing_and_sets_no_best() {
    let app = &mut ann();
    begin(app, Rules::CHALLENGE);
    app.insist(Request::Hint);
    while !app.record().is_practice() {
        app.update();
    }
    assert_eq!(finish(app, 0), []);
    assert_eq!(challenge(app, 4), [FIRST_CHALLENGE, Place(1)]);
}

#[test]
fn each_player_and_each_game_has_its_own_firsts_and_the_ranking_is_shared() {
    let app = &mut ann();
    challenge(app, 0);
    begin(app, Rules::boats(BoatsMode::Standard));
    let first = FirstWin(Kind::BattleboatsStandard, None);
    assert_eq!(finish(app, 3), [first, Place(1)]);
    begin(app, Rules::boats(BoatsMode::Standard));
    assert!(matches!(
        finish(app, 1)[..],
        [FewestTurns(_), Streak(2), Place(1)]
    ));
    app.ask(Request::Leave);
    app.ask(Request::Register("Bob".into()));
    assert_eq!(challenge(app, 1), [FIRST_CHALLENGE, Place(2)]);
}
