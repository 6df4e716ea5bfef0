//! Why a move or a record is refused, in any game.

use super::{sea, tiles};

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    OtherGame,
    /// A campaign and the games for one cannot be resigned, nor can a game that is over.
    NoResigning,
    Tiles(#[from] tiles::Illegal),
    Sea(#[from] sea::Illegal),
}

/// Where a move comes in its record. The numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveNumber {
    Deal {
        round: usize,
    },
    InRound {
        round: usize,
        number: usize,
    },
    InGame(usize),
    /// The start of a campaign's table, or its reward.
    Table(usize),
    Resignation,
}

/// The first thing in a record that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalRecord {
    Setup(#[from] sea::BadSetup),
    Move(MoveNumber, Illegal),
}

/// Why a move cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoUndo {
    NothingThisRound,
    NotAtSea,
    NotInCampaign,
    GameOver,
}
