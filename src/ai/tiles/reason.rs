//! Why a tile was chosen.

use crate::rules::tiles::campaign::Habit;
use crate::rules::tiles::{Mark, Position, Tile, Worth};

/// A tile to play, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(super) tile: Tile,
    pub(super) reason: Reason,
    worth: Worth,
}

impl Choice {
    pub fn new(position: Position, tile: Tile, reason: Reason) -> Self {
        Self {
            tile,
            reason,
            worth: position.worth(tile),
        }
    }

    /// What the tile scores where it is played.
    pub fn worth(self) -> Worth {
        self.worth
    }

    pub fn tile(self) -> Tile {
        self.tile
    }

    pub fn reason(self) -> Reason {
        self.reason
    }
}

/// Each reason is a claim about the position, which the tests check in every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    LastTile,
    AllBust,
    /// The round ends with these scores, before the bonus.
    Ends {
        bust: bool,
        own: i32,
        other: i32,
    },
    MostPoints,
    /// Every tile with more points would bust.
    MostPointsThatFit,
    Biggest,
    ClearsPenalty,
    /// The opponent's 5 no longer fits.
    ShutsOutFive,
    /// This tile has more points, and would have lost.
    Avoids(Tile),
    /// A tile with more points is kept for later.
    Leaves {
        room: i32,
    },
    /// `tempting` scores more, but would let a reply with this mark fire. The tile played does not.
    Denies {
        tempting: Tile,
        mark: Mark,
    },
    /// This tile scores more only because its mark would fire, and is kept in hand.
    Forgoes(Tile),
    /// The round is won against any play; `only` claims that no other tile wins.
    Wins {
        only: bool,
    },
    HoldsTie {
        losing: usize,
        replies: usize,
    },
    /// The round is lost against perfect play.
    Resists {
        winning: usize,
        replies: usize,
    },
    /// An officer follows a habit. Unless it `applies`, no tile suited it.
    Habit {
        habit: Habit,
        applies: bool,
    },
    /// Against an officer, the tile draws this reply, and the round then ends with this lead at
    /// best.
    Foresees {
        reply: Option<Tile>,
        lead: i32,
        /// Whether the lead is over both rounds of a table.
        of_table: bool,
    },
}
