//! The Officers: a campaign against eight opponents in turn, at a table of two rounds each.

mod chest;
mod officer;
mod state;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::chest::{Chest, Reward};
pub use self::officer::{Habit, Officer};
pub use self::state::{Campaign, Misstep, Stage};
use super::{Hand, Position, Rank, Rules, Target};
use crate::rules::{BySeat, Seat};

pub const PLAYER: Seat = Seat::Zero;
pub const OFFICER: Seat = Seat::One;

pub const ROUNDS_A_TABLE: usize = 2;
/// Who starts each round of a table.
pub const STARTERS: [Seat; ROUNDS_A_TABLE] = [PLAYER, OFFICER];
/// For the whole campaign.
pub const HINTS: u32 = 3;

/// What an officer brings to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opposition {
    pub target: Target,
    pub hand: Hand,
}

impl Opposition {
    /// The rules of a round in which the player holds `hand`.
    pub fn against(self, hand: Hand) -> Rules {
        Rules {
            target: self.target,
            hands: BySeat::new(hand, self.hand),
        }
    }

    /// The start of such a round.
    pub fn start(self, hand: Hand, first: Seat) -> Position {
        Position::new(self.against(hand), first)
    }
}

/// One try at a table, as a record holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    #[serde(rename = "officer")]
    pub opposition: Opposition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reward: Option<Reward>,
}

/// How far a campaign has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voyage {
    pub rank: Rank,
    /// How many officers are beaten.
    pub beaten: usize,
    /// How many are still lit.
    pub lanterns: u8,
}
