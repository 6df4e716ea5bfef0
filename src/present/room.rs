//! An online room, while there is no table to show, and the server that a room would be on.

use bevy::prelude::Resource;

use super::online::{Presence, friend_name};
use super::setup::RulesText;
use super::{BySide, Offer, Side};
use crate::play::{Call, Connection, CurrentPlayer, Online, Request, Trouble};
use crate::protocol::ErrorCode::{self, NoSuchRoom, Replaced, RoomClosed, RoomFull};
use crate::protocol::{Code, Server, Stage};
use crate::rules::{Game, Name};
use crate::words::{self, say};

/// Whether the page came from a game server. It exists only on a web page.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
#[cfg_attr(not(any(target_family = "wasm", test)), allow(dead_code))]
pub enum HomeServer {
    #[default]
    Unknown,
    Absent,
    Found(Server),
}

/// The server that the player named, or else the page's own.
pub fn server_in_use<'a>(
    player: &'a CurrentPlayer,
    home: Option<&'a HomeServer>,
) -> Option<&'a Server> {
    let own = match home {
        Some(HomeServer::Found(server)) => Some(server),
        _ => None,
    };
    player.profile.server.as_ref().or(own)
}

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Connection,
    /// The link is to be shared.
    Friend,
    Fleet,
    /// The server cannot be reached, and is being tried again.
    Retry,
    /// The room has ended or refused.
    Nothing,
}

pub struct RoomText {
    pub wait: Wait,
    pub heading: String,
    pub text: String,
    /// Nothing while the room is yet to be opened, so that nobody is told of it too soon.
    pub code: Option<Code>,
    /// What may mend the connection.
    pub remedy: Option<Offer>,
    /// Closes the room for both.
    pub close: Option<Offer>,
    /// Whether another code is the likeliest cure.
    pub is_code_in_doubt: bool,
    /// Where the room is, who can get in, and what leaving does: each a heading and a paragraph.
    pub facts: [[String; 2]; 3],
}

impl RoomText {
    pub fn of(online: &Online) -> Self {
        let wait = wait(online);
        let is_open = matches!(wait, Wait::Friend | Wait::Fleet);
        let close = |place| Offer::new(say!("room-close"), Request::GiveUp(place));
        Self {
            wait,
            heading: heading(online, wait),
            text: text(online, wait),
            code: (online.stage().is_some() || !online.is_host()).then(|| online.link().code),
            remedy: remedy(online, wait),
            close: online.bookmark().filter(|_| is_open).map(close),
            is_code_in_doubt: online.stage().is_none()
                && matches!(refusal(online), Some(NoSuchRoom | RoomFull)),
            facts: facts(online),
        }
    }
}

fn facts(online: &Online) -> [[String; 2]; 3] {
    let server = online.link().server.to_string();
    let (place, leaving) = match online.is_hosted_here() {
        true => (
            say!("room-where-hosted", server),
            say!("room-leaving-hosted"),
        ),
        false => (
            say!("room-where-server", server),
            say!("room-leaving-server"),
        ),
    };
    [
        [say!("room-where"), place],
        [say!("room-who"), say!("room-who-text")],
        [say!("room-leaving"), leaving],
    ]
}

fn wait(online: &Online) -> Wait {
    match (online.connection(), online.stage()) {
        (Connection::Ended(_), _) => Wait::Nothing,
        (Connection::Retrying(_), _) => Wait::Retry,
        (Connection::Up, Some(Stage::Waiting)) => Wait::Friend,
        (Connection::Up, Some(Stage::Placing)) => Wait::Fleet,
        _ => Wait::Connection,
    }
}

fn heading(online: &Online, wait: Wait) -> String {
    match wait {
        Wait::Connection => say!("room-connecting"),
        Wait::Friend => say!("room-open"),
        Wait::Fleet => say!("room-fleet", name = friend_name(online)),
        Wait::Retry => say!("room-unreachable"),
        Wait::Nothing => match refusal(online) {
            Some(NoSuchRoom) => say!("room-missing"),
            Some(RoomFull) => say!("room-full"),
            Some(RoomClosed) => say!("room-closed"),
            Some(Replaced) => say!("room-elsewhere"),
            _ => say!("room-ended"),
        },
    }
}

/// Why the server ended the connection, if it did.
fn refusal(online: &Online) -> Option<ErrorCode> {
    match online.connection() {
        Connection::Ended(Trouble::Server(error)) => Some(error.code),
        _ => None,
    }
}

fn remedy(online: &Online, wait: Wait) -> Option<Offer> {
    let label = match (wait, refusal(online)) {
        (Wait::Connection | Wait::Friend | Wait::Fleet, _) | (_, Some(RoomFull | RoomClosed)) => {
            return None;
        }
        (_, Some(Replaced)) => say!("room-play-here"),
        _ => say!("room-try-again"),
    };
    Some(Offer::new(label, Request::Online(Call::Reconnect)))
}

fn text(online: &Online, wait: Wait) -> String {
    let server = online.link().server.to_string();
    match (online.connection(), wait) {
        _ if refusal(online) == Some(RoomClosed) => say!("room-closed-text"),
        _ if refusal(online) == Some(NoSuchRoom) && online.stage().is_some() => {
            say!("room-gone", server)
        }
        (Connection::Ended(cause), _) => cause.to_string(),
        (Connection::Retrying(cause), _) => {
            words::sentences([cause.to_string(), say!("room-retrying", server)])
        }
        (_, Wait::Friend) if online.is_hosted_here() => say!("room-share-hosted"),
        (_, Wait::Friend) => say!("room-share"),
        (_, Wait::Fleet) => words::sentences([say!("room-fleet-text"), rules(online)]),
        _ => say!("room-connecting-text", server),
    }
}

fn rules(online: &Online) -> String {
    let Some(Game::Sea(log)) = online.game() else {
        return String::new();
    };
    let RulesText {
        title,
        turn,
        wrecks,
        ..
    } = RulesText::of(log.rules);
    say!("room-rules", title, turn, wrecks)
}

/// The code for a screen reader, which would take it for a word.
pub fn spelt(code: Code) -> String {
    say!("room-code-spelt", letters = words::commas(code.letters()))
}

/// One of the two places at a game that has yet to begin.
#[derive(Default)]
pub struct SeatText {
    /// Nothing while the seat is free.
    pub name: Option<String>,
    pub note: Option<String>,
    pub presence: Option<Presence>,
}

pub fn seats(online: &Online, player: &CurrentPlayer) -> BySide<SeatText> {
    let presence = |side| Presence::of(online, side);
    let state = |side| presence(side).label();
    let own = SeatText {
        name: player.name().map(Name::to_string),
        note: Some(say!("room-seat-own", state = state(Side::Near))),
        presence: Some(presence(Side::Near)),
    };
    let friend = match online.friend() {
        Some(friend) => SeatText {
            name: Some(friend.name.to_string()),
            note: Some(state(Side::Far)),
            presence: Some(presence(Side::Far)),
        },
        None => SeatText {
            note: (wait(online) == Wait::Friend).then(|| say!("room-seat-free")),
            ..SeatText::default()
        },
    };
    BySide {
        near: own,
        far: friend,
    }
}
