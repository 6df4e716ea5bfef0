//! Who the officers are, and how each plays.

use serde::{Deserialize, Serialize};

use crate::rules::tiles::{Rank, Target};

/// In the order in which they are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Officer {
    Cook,
    Bosun,
    Purser,
    Gunner,
    Surgeon,
    Navigator,
    Captain,
    Admiral,
}

/// How an officer chooses a tile. Nothing is left to chance: of equal tiles, it is the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// The tile that scores most now.
    MostPoints,
    /// The highest tile, even if it busts.
    Biggest,
    /// The 5, and after that the lowest tile.
    FiveFirst,
    /// The next tile up from the one just played, even if it busts. Failing that, the lowest.
    Higher,
    /// The value just played, even if it busts. Failing that, the lowest.
    Copies,
    /// A tile that makes the total a prime without a bust. Failing that, the highest.
    MakesPrime,
    /// The tile that gives the best lead four tiles on.
    LooksAhead,
    /// The tile that gives the best lead at the end of the round.
    Perfect,
}

impl Officer {
    pub const ALL: [Self; 8] = [
        Self::Cook,
        Self::Bosun,
        Self::Purser,
        Self::Gunner,
        Self::Surgeon,
        Self::Navigator,
        Self::Captain,
        Self::Admiral,
    ];

    /// How many come before.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Who is next once so many are `beaten`. Nobody follows the Admiral.
    pub fn after(beaten: usize) -> Self {
        Self::ALL.get(beaten).copied().unwrap_or(Self::Admiral)
    }

    pub fn target(self) -> Target {
        Target::of(match self {
            Self::Cook => 21,
            Self::Bosun => 30,
            Self::Purser => 23,
            Self::Gunner => 26,
            Self::Surgeon => 24,
            Self::Navigator => 29,
            Self::Captain => 25,
            Self::Admiral => 27,
        })
    }

    pub fn habit(self, rank: Rank) -> Habit {
        match self {
            _ if rank.has_perfect_officers() => Habit::Perfect,
            Self::Cook => Habit::MostPoints,
            Self::Bosun => Habit::Biggest,
            Self::Purser => Habit::FiveFirst,
            Self::Gunner => Habit::Higher,
            Self::Surgeon => Habit::Copies,
            Self::Navigator => Habit::MakesPrime,
            Self::Captain => Habit::LooksAhead,
            Self::Admiral => Habit::Perfect,
        }
    }
}

/// Each rank keeps the hardships of those below it.
impl Rank {
    pub const FIRST: Self = Self::of(1);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::RANGE.map(Self::of)
    }

    /// The rank that beating the Admiral opens.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|&rank| rank > self)
    }

    pub fn shows_replies(self) -> bool {
        self.get() < 2
    }

    pub fn has_steep_ladder(self) -> bool {
        self.get() >= 3
    }

    pub fn lanterns(self) -> u8 {
        if self.get() >= 4 { 2 } else { 3 }
    }

    pub fn has_perfect_officers(self) -> bool {
        self.get() >= 5
    }
}
