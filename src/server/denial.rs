//! Why the server refuses a message. Nothing has changed when it does.

use crate::protocol::{BadMessage, ErrorCode, MAX_CLIENT_FRAME, ServerMessage, VERSION};
use crate::rules::sea::{BadNotation, BadSetup};
use crate::rules::{Illegal, sea, tiles};
use crate::words::{say, worded};

#[derive(Debug, thiserror::Error)]
pub enum Denial {
    BadMessage(BadMessage),
    NotText,
    FrameTooLong,
    NotSeated,
    AlreadySeated,

    RoomTaken,
    NoSuchRoom,
    RoomFull,
    RoomClosed,
    BadToken,
    Replaced,

    BadSetup(#[from] BadSetup),
    BadNotation(#[from] BadNotation),
    Illegal(Illegal),
    NotATile,
    NoFleets,
    AlreadyPlaced,
    NotBegun,
    NotYourTurn,
    GameOver,
    NotOver,
    Stale {
        due: usize,
    },

    TooManyMessages,
    TooManySignals,
    TooManyConnections,
    TooManyRooms,
    TooManyWrongCodes,
    /// The server has all the connections that it may.
    Crowded,
    /// It has all the rooms that it may.
    ServerFull,
    Storage,
    /// The system gave no random bits, or no thread.
    Fault,
}

impl From<tiles::Illegal> for Denial {
    fn from(rule: tiles::Illegal) -> Self {
        Self::Illegal(rule.into())
    }
}

impl From<sea::Illegal> for Denial {
    fn from(rule: sea::Illegal) -> Self {
        Self::Illegal(rule.into())
    }
}

impl From<Denial> for ServerMessage {
    fn from(denial: Denial) -> Self {
        Self::Error {
            code: denial.code(),
            message: denial.to_string(),
        }
    }
}

impl Denial {
    fn code(&self) -> ErrorCode {
        use Denial::*;
        match self {
            BadMessage(self::BadMessage::OtherProtocol(_)) | NotSeated | AlreadySeated => {
                ErrorCode::Protocol
            }
            BadMessage(_) | NotText | FrameTooLong => ErrorCode::Malformed,
            RoomTaken => ErrorCode::RoomTaken,
            NoSuchRoom => ErrorCode::NoSuchRoom,
            RoomFull => ErrorCode::RoomFull,
            RoomClosed => ErrorCode::RoomClosed,
            BadToken => ErrorCode::BadToken,
            Replaced => ErrorCode::Replaced,
            NotBegun | NotYourTurn => ErrorCode::NotYourTurn,
            BadSetup(_) | BadNotation(_) | Illegal(_) | NotATile => ErrorCode::Illegal,
            NoFleets | AlreadyPlaced | GameOver | NotOver => ErrorCode::Illegal,
            Stale { .. } => ErrorCode::Stale,
            TooManyMessages | TooManySignals | TooManyConnections => ErrorCode::TooFast,
            TooManyRooms | TooManyWrongCodes => ErrorCode::TooFast,
            Crowded | ServerFull => ErrorCode::ServerFull,
            Storage | Fault => ErrorCode::Storage,
        }
    }
}

worded!(Denial, |denial| match denial {
    Denial::BadMessage(BadMessage::OtherProtocol(asked)) => say!(
        "denial-protocol",
        asked = asked.to_string(),
        spoken = VERSION.to_string(),
    ),
    Denial::BadMessage(BadMessage::Malformed(detail)) => {
        say!("denial-malformed", detail = detail.as_str())
    }
    Denial::NotText => say!("denial-not-text"),
    Denial::FrameTooLong => say!("denial-frame-too-long", limit = MAX_CLIENT_FRAME),
    Denial::NotSeated => say!("denial-not-seated"),
    Denial::AlreadySeated => say!("denial-already-seated"),
    Denial::BadSetup(rule) => rule.to_string(),
    Denial::BadNotation(rule) => rule.to_string(),
    Denial::Illegal(rule) => rule.to_string(),
    Denial::NotATile => say!("denial-not-a-tile"),
    Denial::NoFleets => say!("denial-no-fleets"),
    Denial::AlreadyPlaced => say!("denial-already-placed"),
    Denial::NotBegun => say!("denial-not-begun"),
    Denial::GameOver => sea::Illegal::GameOver.to_string(),
    Denial::NotOver => say!("denial-not-over"),
    &Denial::Stale { due } => say!("denial-stale", due),
    Denial::TooManyMessages => say!("denial-too-many-messages"),
    Denial::TooManySignals => say!("denial-too-many-signals"),
    Denial::TooManyConnections => say!("denial-too-many-connections"),
    Denial::TooManyRooms => say!("denial-too-many-rooms"),
    Denial::TooManyWrongCodes => say!("denial-too-many-wrong-codes"),
    Denial::Crowded => say!("denial-crowded"),
    Denial::Fault => say!("denial-fault"),
    Denial::RoomTaken
    | Denial::NoSuchRoom
    | Denial::RoomFull
    | Denial::RoomClosed
    | Denial::BadToken
    | Denial::Replaced
    | Denial::NotYourTurn
    | Denial::ServerFull
    | Denial::Storage => denial.code().to_string(),
});
