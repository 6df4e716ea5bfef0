//! The frames: one JSON object each.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Setup, Token, VERSION, View};
use crate::rules::sea::Ship;
use crate::rules::text::excerpt;
use crate::rules::{Name, SeatNumber};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClientMessage {
    Create {
        protocol: u64,
        #[serde(deserialize_with = "as_registered")]
        name: Name,
        setup: Setup,
        /// A secret of the client's. If the answer is lost, the same claim gets the same seat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        claim: Option<Token>,
    },
    Join {
        protocol: u64,
        #[serde(deserialize_with = "as_registered")]
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        claim: Option<Token>,
    },
    Resume {
        protocol: u64,
        token: Token,
    },
    Place {
        ships: Vec<Ship>,
    },
    Move {
        /// How many moves the game has had. A deal is none.
        number: usize,
        #[serde(rename = "move")]
        text: String,
    },
    Resign,
    Rematch,
    Signal {
        signal: Signal,
    },
    /// A page cannot see the WebSocket's own pings, so it asks in this way.
    Ping,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    Seated {
        seat: SeatNumber,
        token: Token,
    },
    View(Box<View>),
    /// Both seats are sent it.
    Signal {
        seat: SeatNumber,
        signal: Signal,
    },
    Error {
        code: ErrorCode,
        message: String,
    },
    Pong,
    /// From a later release. A client passes over it.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    RoomTaken,
    NoSuchRoom,
    RoomFull,
    BadToken,
    NotYourTurn,
    Illegal,
    Stale,
    Malformed,
    Protocol,
    /// This connection or address has done too much for now.
    TooFast,
    /// The server holds all the rooms that it may.
    ServerFull,
    /// The change could not be written to disk.
    Storage,
    /// Another connection has taken the seat.
    Replaced,
    /// A seat resigned before the game had begun.
    RoomClosed,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

/// All that one player can say to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    Thanks,
    BackSoon,
}

impl Signal {
    pub const ALL: [Self; 6] = [
        Self::Hello,
        Self::GoodLuck,
        Self::WellPlayed,
        Self::Oops,
        Self::Thanks,
        Self::BackSoon,
    ];

    /// What is typed and sent for it, in any language.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Hello => "hello",
            Self::GoodLuck => "good-luck",
            Self::WellPlayed => "well-played",
            Self::Oops => "oops",
            Self::Thanks => "thanks",
            Self::BackSoon => "back-soon",
        }
    }
}

/// Why a frame is no message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMessage {
    OtherProtocol(u64),
    /// In the JSON library's own words, made safe to show.
    Malformed(String),
}

impl From<serde_json::Error> for BadMessage {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(excerpt(&error.to_string()))
    }
}

impl ClientMessage {
    /// The version is looked at first, since another may have other fields.
    pub fn parse(frame: &str) -> Result<Self, BadMessage> {
        let fields: serde_json::Map<String, Value> = serde_json::from_str(frame)?;
        match fields.get("protocol").and_then(Value::as_u64) {
            None | Some(VERSION) => Ok(Self::deserialize(Value::Object(fields))?),
            Some(other) => Err(BadMessage::OtherProtocol(other)),
        }
    }

    pub fn to_frame(&self) -> String {
        frame_of(self)
    }
}

impl ServerMessage {
    pub fn parse(frame: &str) -> Result<Self, BadMessage> {
        Ok(serde_json::from_str(frame)?)
    }

    pub fn to_frame(&self) -> String {
        frame_of(self)
    }
}

fn frame_of(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have only string keys")
}

/// Reads a name by the rules for a new one, which refuse a blank.
pub(super) fn as_registered<'de, D: Deserializer<'de>>(source: D) -> Result<Name, D::Error> {
    let text = String::deserialize(source)?;
    text.parse().map_err(serde::de::Error::custom)
}
