//! Why a request changed nothing.

use super::ServerError;
use crate::ai::coach::primes::Refutation;
use crate::protocol::BadAddress;
use crate::rules::tiles::{Rank, Tile};
use crate::rules::{Illegal, IllegalRecord, Name, NameError, NoUndo, sea, tiles};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    Illegal(#[from] Illegal),
    IllegalRecord(#[from] IllegalRecord),
    BadSetup(#[from] sea::BadSetup),
    BadName(#[from] NameError),
    NoUndo(#[from] NoUndo),
    NoReview(#[from] NoReview),
    BadAddress(#[from] BadAddress),
    Server(#[from] ServerError),
    NotConnected,
    /// The server has yet to confirm the last one.
    MoveOnItsWay,
    NoUndoOnline,
    /// The system gave no random bits for a seat's secret.
    NoRandomness,
    /// The menu does not offer that.
    NoSuchEntry,
    /// No way was found to lay the fleet out.
    NoLayout,
    ShipsOverlap,
    ShipsTouch,
    /// The friend has been given the name of the player.
    SameName,
    /// Only Classic, dealt hands and Sea Battle are for two people.
    NotForTwo,
    NoHintsForTwo,
    ShipsUnplaced(usize),
    /// Another copy of the program has gone on with the game.
    MovedOn,
    /// Another game has become the day's try, so this one is practice.
    TryTaken,
    /// This player has begun the day's try, and not finished it.
    TryUnderWay(Option<Name>),
    NoSuchPuzzle {
        count: usize,
    },
    PuzzleSolved,
    WrongAnswer(Refutation),
    /// The guided round wants this tile.
    OffScript(Tile),
    NoHelpInLesson,
    NoHintsLeft,
    /// The Admiral has yet to be beaten at the rank below.
    RankClosed(Rank),
    /// Only a move of the player's can be tried again.
    NotOwnMove,
    NoRetryInCampaign,
    NoRetryForTwo,
    NoReviewOpen,
}

/// Why a game cannot be reviewed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoReview {
    Illegal(#[from] IllegalRecord),
    /// It would give hidden ships away.
    Unfinished,
    NoFinishedRound,
    NoShot,
    MovesDropped,
}

impl From<tiles::Illegal> for Refusal {
    fn from(rule: tiles::Illegal) -> Self {
        Self::Illegal(rule.into())
    }
}

impl From<sea::Illegal> for Refusal {
    fn from(rule: sea::Illegal) -> Self {
        Self::Illegal(rule.into())
    }
}
