//! What can be wrong at sea.

use super::{Line, Notation, Power, Ship, Square};
use crate::rules::Seat;

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    GameOver,
    NotYourTurn,
    UsedUp(Power),
    OffBoard(Square, Notation),
    AlreadyTried(Square, Notation),
    /// It lies beside a wreck, where no ship can be.
    Clear(Square),
    AimedTwice(Square),
    SalvoSize {
        aimed: usize,
        due: usize,
    },
    NoSalvos,
    SalvosOnly,
    NoSuchLine(Line),
    NothingToShow,
}

/// Why text is no square, ship or move. `last` is the highest number on the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNotation {
    NoSquare,
    SquareOffBoard { column: char, row: u8 },
    NoPair { last: u8 },
    PairOffBoard { x: i32, y: i32, last: u8 },
    SalvoTooLong,
    NoShip,
    Diagonal(Square, Square),
    NoMove,
    NoDirection { last: u8 },
    NoLineNumber { last: u8 },
}

/// Why a fleet, or the way it lies, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    NoShips,
    NoSuchClass(u8),
    TooMany {
        length: u8,
        most: u8,
    },
    WrongLengths {
        seat: Seat,
        expected: Vec<u8>,
    },
    OffBoard(Ship),
    Overlap(Ship, Ship),
    Touch(Ship, Ship),
    /// The fleet cannot be laid out with its ships apart.
    NoRoom,
}
