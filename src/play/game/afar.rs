//! What a front end asks of an online game, and is told of it.

use crate::protocol::{BadMessage, BadView, ErrorCode, RoomLink, Server, Signal};
use crate::rules::{Game, Seat};
use crate::socket;

#[derive(Clone, Debug)]
pub enum Call {
    /// Open a room for this game, with a new code.
    Open {
        server: Server,
        game: Box<Game>,
        is_hosted_here: bool,
    },
    /// Take the room's free seat, or go back to the player's own.
    Join(RoomLink),
    /// Name the server for online games, as it was typed. Blank text names none.
    NameServer(String),
    Signal(Signal),
    /// Try again at once, even after a refusal.
    Reconnect,
    /// Attend to the next thing that has come from the socket. `play` sends this itself.
    Listen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnlineEvent {
    FriendJoined,
    Signalled(Seat, Signal),
    /// By the friend.
    RematchOffered,
    /// The server waits for the player's move or fleet. The table may still have news to show.
    YourTurn,
}

/// A server's refusal. Its `message` has been made safe to show.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ServerError {
    pub code: ErrorCode,
    pub message: String,
}

/// Why there is no connection.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    Socket(#[from] socket::Cause),
    Server(#[from] ServerError),
    BadMessage(#[from] BadMessage),
    BadView(#[from] BadView),
}
