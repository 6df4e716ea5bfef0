//! The opponent at 21 With Primes.
//!
//! ```
//! use wardroom::ai::primes::{choose, margin};
//! use wardroom::rules::primes::{Position, Target, Tile};
//! use wardroom::rules::{Level, Seed};
//!
//! let start = Position::new(Target::default());
//! assert_eq!(margin(start), 3, "whoever starts wins by 3");
//!
//! let position = [3, 1, 5, 7].into_iter().try_fold(start, Position::play)?;
//! let choice = choose(position, Level::Impossible, Seed(1)).unwrap();
//! assert_eq!(choice.tile(), Tile::One);
//! # Ok::<(), wardroom::rules::primes::Illegal>(())
//! ```

mod levels;
pub(crate) mod puzzles;
mod reason;
mod solver;
#[cfg(test)]
mod tests;

use rand::seq::IndexedRandom;

pub(crate) use levels::candidates;
pub use reason::Choice;
pub use solver::margin;

use crate::rules::primes::Position;
use crate::rules::{Level, Purpose, Seed};

/// The tile that `level` plays, and why; nothing if the round is over. The seed breaks ties.
pub fn choose(position: Position, level: Level, seed: Seed) -> Option<Choice> {
    choose_in_round(position, level, seed, 0)
}

/// As [`choose`], with other luck in each round of a game.
pub(crate) fn choose_in_round(
    position: Position,
    level: Level,
    seed: Seed,
    round: usize,
) -> Option<Choice> {
    let mut rng = seed.rng(Purpose::Choice, round, position.tiles_played());
    candidates(position, level).choose(&mut rng).copied()
}
