//! The opponent at the game of tiles, with any two hands.

mod dealer;
mod levels;
mod marked;
mod prospect;
pub mod puzzles;
mod reason;
mod solver;
#[cfg(test)]
pub(super) mod tests;

use rand::seq::IndexedRandom;

pub use dealer::{Deal, Pairing, every_mark_can_fire, random_hand};
pub use levels::candidates;
pub use reason::{Choice, Reason};
pub use solver::{best_lookahead, best_rating, greediest, margin, perfect_tiles};

use crate::rules::tiles::Position;
use crate::rules::{Level, Purpose, Seed};

/// The tile that `level` plays, and why; nothing if the round is over. The seed breaks ties.
pub fn choose(position: Position, level: Level, seed: Seed) -> Option<Choice> {
    choose_in_round(position, level, seed, 0)
}

/// As [`choose`], with other luck in each round of a game.
pub fn choose_in_round(
    position: Position,
    level: Level,
    seed: Seed,
    round: usize,
) -> Option<Choice> {
    let mut rng = seed.rng(Purpose::Choice, round, position.tiles_played());
    candidates(position, level).choose(&mut rng).copied()
}
