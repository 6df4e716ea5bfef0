//! A level's own game against a hidden fleet, for a player to be measured by.

use super::{Aim, Berths, Chances, Habits};
use crate::rules::sea::{Action, Log, Power, SOLO, SeaGame, Square, Squares, View};
use crate::rules::{Level, Purpose, Seed};

/// Plays a game with one fleet, a turn at a time. Its shots are its level's. Every level uses the
/// powers by the same rules of thumb, and leaves the drone alone.
pub struct Pacesetter {
    sea_game: SeaGame,
    level: Level,
    seed: Seed,
}

impl Pacesetter {
    /// It starts from the set-up of `log`, whatever moves that holds.
    pub fn new(log: &Log, level: Level, seed: Seed) -> Self {
        Self {
            sea_game: SeaGame::new(log),
            level,
            seed,
        }
    }

    /// Takes up to so many turns.
    pub fn advance(&mut self, turns: usize) {
        for _ in 0..turns {
            let action = self.sea_game.turn().and_then(|_| self.choose());
            if action.is_none_or(|action| self.sea_game.play(SOLO, action).is_err()) {
                return;
            }
        }
    }

    /// Its game, once that is over.
    pub fn finished(&self) -> Option<&SeaGame> {
        self.sea_game.turn().is_none().then_some(&self.sea_game)
    }

    fn choose(&self) -> Option<Action> {
        let view = self.sea_game.view(SOLO);
        let marked: Squares = view.revealed.iter().copied().collect();
        let sure_hit = (marked & view.untried()).iter().next().map(Action::Fire);
        sure_hit
            .or_else(|| self.power(view))
            .or_else(|| self.shot(view))
    }

    /// Powers are for finding boats: missiles at the start, and Coordinates for the last ones.
    fn power(&self, view: &View) -> Option<Action> {
        let uses_left = |power| self.sea_game.uses_left(SOLO, power);
        let is_searching = view.hits == view.wrecks();
        if is_searching && uses_left(Power::Missile) > 0 {
            missile_target(view).map(Action::Missile)
        } else if is_searching && uses_left(Power::Coordinates) >= view.afloat.len() {
            Some(Action::Coordinates)
        } else {
            None
        }
    }

    fn shot(&self, view: &View) -> Option<Action> {
        let rng = self.seed.rng(Purpose::Choice, 0, self.sea_game.moves.len());
        let shot = Aim::new(view, self.level, &Habits::default(), rng).shot()?;
        Some(Action::Fire(shot.square))
    }
}

/// The middle of the blast that the most berths lie under.
fn missile_target(view: &View) -> Option<Square> {
    let weights = Berths::new(view).weights();
    let under_blast = |target: Square| {
        let blast = target.surroundings(view.side);
        blast.iter().map(|square| weights.of(square)).sum()
    };
    let worth = Chances::from_fn(view.side, under_blast);
    worth.best(view).first().copied()
}
