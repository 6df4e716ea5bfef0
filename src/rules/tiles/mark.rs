//! Marks, and what a tile is worth at a moment in a round.

use serde::{Deserialize, Serialize};

use super::{Target, Tile};

/// Makes a tile worth more when it is played at the right moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The tile is higher than the one before it.
    Rising,
    /// It is lower than the one before it.
    Falling,
    /// It equals the one before it.
    Echo,
    /// It makes the total a prime.
    Prime,
    /// It brings the total to the target, or to 1 or 2 short of it.
    Anchor,
    /// It busts, and still scores its points.
    Lifebuoy,
}

impl Mark {
    pub const ALL: [Self; 6] = [
        Self::Rising,
        Self::Falling,
        Self::Echo,
        Self::Prime,
        Self::Anchor,
        Self::Lifebuoy,
    ];

    /// What it adds to the tile's points when it fires.
    pub const fn bonus(self) -> i32 {
        match self {
            Self::Rising | Self::Falling | Self::Prime => 3,
            Self::Echo => 4,
            Self::Anchor => 5,
            Self::Lifebuoy => 0,
        }
    }
}

/// All that the worth of a tile depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub target: Target,
    pub total: i32,
    /// The tile played just before, by either seat.
    pub previous: Option<Tile>,
}

/// What a tile scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    /// In all, with the bonus.
    pub points: i32,
    pub bonus: i32,
    /// The tile's mark, if it fires.
    pub fired: Option<Mark>,
    pub is_bust: bool,
}

impl Moment {
    #[inline]
    pub fn worth(self, tile: Tile) -> Worth {
        let is_bust = self.target.busts(self.total + tile.value());
        let fired = tile.mark().filter(|&mark| self.fires(mark, tile));
        let bonus = fired.map_or(0, Mark::bonus);
        let scores = !is_bust || fired.is_some();
        Worth {
            points: if scores { tile.points() + bonus } else { 0 },
            bonus,
            fired,
            is_bust,
        }
    }

    fn fires(self, mark: Mark, tile: Tile) -> bool {
        let total = self.total + tile.value();
        let is_bust = self.target.busts(total);
        let step = self.previous.map(|before| tile.value() - before.value());
        match mark {
            Mark::Lifebuoy => is_bust,
            _ if is_bust => false,
            Mark::Rising => step.is_some_and(i32::is_positive),
            Mark::Falling => step.is_some_and(i32::is_negative),
            Mark::Echo => step == Some(0),
            Mark::Prime => is_prime(total),
            Mark::Anchor => self.target.get() - total <= 2,
        }
    }
}

pub fn is_prime(number: i32) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}
