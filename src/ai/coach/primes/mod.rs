//! Marks tiles against the solved game.

mod contest;
mod judge;
#[cfg(test)]
pub mod tests;

pub(super) use contest::{Contest, stops};
pub use judge::Judge;

use super::Grade;
use crate::rules::tiles::campaign::{Habit, Officer};
use crate::rules::tiles::{Tile, Worth};

/// The merit of a tile that keeps a win but gives away points.
const FINE: f64 = 0.75;
/// The merit of a tile that loses by one more than it must.
const FINE_WHEN_LOST: f64 = 0.5;

/// In a campaign, what is said here of a round's leads is of the whole table's.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// Counted from 0, as is the tile's place in it.
    pub round: usize,
    pub place: usize,
    /// The first of the rounds that are won or lost together with this one.
    pub contest: usize,
    /// The opponent, in a campaign.
    pub officer: Option<(Officer, Habit)>,
    /// The final lead of the pupil, or of the first of two, with perfect play from here.
    pub lead: i32,
    /// The same, from before the tile.
    pub lead_before: i32,
    /// Its lead when the round did end.
    pub final_lead: i32,
    /// Whether, on any of their turns in the round, the pupil had a tile that wins against perfect
    /// play. Of two pupils it is the one who played this tile.
    pub was_winnable: bool,
    /// What the pupil should have played.
    pub better: Option<Tile>,
    pub played: Rated,
    pub verdict: Verdict,
}

impl Facts {
    /// Whether it is the first tile of its round, or in a campaign of its table.
    pub fn opens_contest(&self) -> bool {
        self.round == self.contest && self.place == 0
    }
}

/// A tile, and the lead that its player ends the round with after perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub tile: Tile,
    pub worth: Worth,
    pub margin: i32,
}

/// What there is to say about a tile.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    /// It was the last in the hand.
    Forced,
    Best,
    /// It gives up points to set a trap, as a hint would.
    Trap,
    Fine {
        better: Rated,
    },
    Mistake {
        better: Rated,
        refutation: Refutation,
    },
    /// The opponent played it, and it is no mistake.
    Reply,
    /// The opponent's mistake.
    Slip {
        better: Rated,
    },
}

/// Why a tile is not good enough: what it comes to, and the reply that sees to that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refutation {
    pub played: Rated,
    /// Nothing if the tile ends the round.
    pub reply: Option<Rated>,
}

impl Verdict {
    fn grade(self) -> Grade {
        match self {
            Self::Forced | Self::Best | Self::Trap => Grade::Best,
            Self::Fine { .. } | Self::Reply => Grade::Fine,
            Self::Mistake { .. } | Self::Slip { .. } => Grade::Mistake,
        }
    }

    fn merit(self) -> Option<f64> {
        match self {
            Self::Best | Self::Trap => Some(1.0),
            Self::Fine { better } if better.margin < 0 => Some(FINE_WHEN_LOST),
            Self::Fine { .. } => Some(FINE),
            Self::Mistake { .. } => Some(0.0),
            Self::Forced | Self::Reply | Self::Slip { .. } => None,
        }
    }

    fn advised(self) -> Option<Tile> {
        match self {
            Self::Fine { better } | Self::Mistake { better, .. } => Some(better.tile),
            _ => None,
        }
    }
}
