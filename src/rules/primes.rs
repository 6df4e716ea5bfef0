//! The rules of Classic 21 With Primes.

use std::fmt;

pub use super::tiles::Target;
use super::{Seat, tiles};

/// One of the five tiles that each side holds at the start of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    /// Adds 1 and scores 5.
    One = 1,
    /// Adds 2 and scores 4.
    Two = 2,
    /// Adds 3 and scores 3.
    Three = 3,
    /// Adds 5 and scores 2. Keeping it costs 3.
    Five = 5,
    /// Adds 7 and scores 1.
    Seven = 7,
}

impl Tile {
    /// Every tile, lowest first.
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Five, Self::Seven];

    /// What the tile adds to the round total.
    pub const fn value(self) -> i32 {
        self as i32
    }

    /// What the tile scores, unless it busts.
    pub const fn points(self) -> i32 {
        match self {
            Self::One => tiles::Tile::ONE,
            Self::Two => tiles::Tile::TWO,
            Self::Three => tiles::Tile::THREE,
            Self::Five => tiles::Tile::FIVE,
            Self::Seven => tiles::Tile::SEVEN,
        }
        .points()
    }

    /// Classic's tile of the same value, if it has one.
    pub(crate) fn of(tile: tiles::Tile) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|classic| classic.value() == tile.value())
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// Why a move in 21 With Primes is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(tiles::Illegal);

/// A round in progress, as the side to move sees it.
///
/// ```
/// use wardroom::rules::primes::{Position, Target};
///
/// let start = Position::new(Target::default());
/// let position = [3, 1, 5, 7].into_iter().try_fold(start, Position::play)?;
/// assert_eq!(position.total(), 16);
/// assert!(position.play(3).is_err(), "the mover's 3 is gone");
/// # Ok::<(), wardroom::rules::primes::Illegal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub(crate) tiles::Position);

impl Position {
    /// The start of a round.
    pub fn new(target: Target) -> Self {
        Self(tiles::Position::new(
            tiles::Rules::classic(target),
            Seat::Zero,
        ))
    }

    /// The position after the mover plays the tile worth `value`. The other side is then the mover.
    ///
    /// # Errors
    /// If the round is over, or the mover holds no such tile.
    pub fn play(self, value: i64) -> Result<Self, Illegal> {
        self.0.play(value).map(Self).map_err(Illegal)
    }

    /// The sum of the tiles played.
    pub fn total(self) -> i32 {
        self.0.total
    }

    /// Whether the total has reached the target.
    pub fn is_over(self) -> bool {
        self.0.is_over()
    }

    /// The tiles that the mover may play, lowest first.
    pub fn moves(self) -> impl DoubleEndedIterator<Item = Tile> {
        self.0.moves().filter_map(Tile::of)
    }
}
