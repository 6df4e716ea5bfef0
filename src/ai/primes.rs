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

use super::tiles;
use crate::rules::primes::{Position, Tile};
use crate::rules::{Level, Seed};

/// A tile to play, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    tile: Tile,
    pub(crate) inner: tiles::Choice,
}

impl Choice {
    /// The tile to play.
    pub fn tile(self) -> Tile {
        self.tile
    }
}

/// The tile that `level` plays, and why; nothing if the round is over. The seed breaks ties.
pub fn choose(position: Position, level: Level, seed: Seed) -> Option<Choice> {
    let inner = tiles::choose(position.0, level, seed)?;
    let tile = Tile::of(inner.tile())?;
    Some(Choice { tile, inner })
}

/// The mover's final lead, before the bonus, when both players play perfectly from here.
pub fn margin(position: Position) -> i32 {
    tiles::margin(position.0)
}
