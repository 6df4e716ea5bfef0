//! What is said of an online game, whichever game it is: connections, signals and the rematch.

use super::{Offer, Side};
use crate::play::{self, Call, Connection, Online, OnlineEvent, Request};
use crate::protocol::{ErrorCode, Signal};
use crate::rules::Record;
use crate::words::say;

/// How a seat is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Connected,
    Connecting,
    /// The player's own connection has ended.
    Lost,
    /// The friend has none.
    Away,
    /// The friend's, while the server cannot be asked.
    Unknown,
}

impl Presence {
    pub fn of(online: &Online, side: Side) -> Self {
        let is_friend_here = online.friend().is_some_and(|friend| friend.is_connected);
        match (side, online.connection()) {
            (Side::Far, Connection::Up) if !is_friend_here => Self::Away,
            (_, Connection::Up) => Self::Connected,
            (Side::Far, _) => Self::Unknown,
            (Side::Near, Connection::Ended(_)) => Self::Lost,
            (Side::Near, Connection::Connecting | Connection::Retrying(_)) => Self::Connecting,
        }
    }

    /// A word or two.
    pub fn label(self) -> String {
        match self {
            Self::Connected => say!("presence-connected"),
            Self::Connecting => say!("presence-connecting"),
            Self::Lost => say!("presence-lost"),
            Self::Away => say!("presence-away"),
            Self::Unknown => say!("presence-unknown"),
        }
    }

    /// The label, with whose connection it is.
    pub fn spoken(self, online: &Online, side: Side) -> String {
        let state = self.label();
        match side {
            Side::Near => say!("presence-own", state),
            Side::Far => say!("presence-friend", name = friend_name(online), state),
        }
    }
}

/// Why the game cannot go on for now.
pub struct Trouble {
    pub words: String,
    pub remedy: Option<Offer>,
    /// Whether it is the player's connection, rather than the friend's.
    pub is_own: bool,
}

impl Trouble {
    pub fn of(online: &Online) -> Option<Self> {
        let reconnect = Offer::new(say!("online-reconnect"), Request::Online(Call::Reconnect));
        let (words, remedy) = match online.connection() {
            Connection::Up => return Self::of_friend(online),
            Connection::Connecting => (say!("online-connecting"), None),
            Connection::Retrying(play::Trouble::Socket(_)) => {
                (say!("online-retrying"), Some(reconnect))
            }
            Connection::Retrying(cause) | Connection::Ended(cause) => {
                (cause.to_string(), may_mend(cause).then_some(reconnect))
            }
        };
        Some(Self {
            words,
            remedy,
            is_own: true,
        })
    }

    fn of_friend(online: &Online) -> Option<Self> {
        let friend = online.friend().filter(|friend| !friend.is_connected)?;
        Some(Self {
            words: say!("online-friend-away", name = friend.name.to_string()),
            remedy: None,
            is_own: false,
        })
    }

    /// What is said once it is over.
    pub fn ending(&self, online: &Online) -> String {
        match self.is_own {
            true => say!("online-connected"),
            false => say!("online-friend-back", name = friend_name(online)),
        }
    }
}

/// Whether another connection could get a different answer.
fn may_mend(cause: &play::Trouble) -> bool {
    let play::Trouble::Server(error) = cause else {
        return true;
    };
    !matches!(error.code, ErrorCode::RoomClosed | ErrorCode::BadToken)
}

/// The main action after a game. A rematch needs both.
pub struct Rematch {
    pub offer: Offer,
    /// Whether the offer can be taken now.
    pub is_open: bool,
    /// Who has asked for it, or any [`Trouble`].
    pub note: Option<String>,
}

impl Rematch {
    pub fn of(online: &Online) -> Self {
        let name = friend_name(online);
        let is_offered = online.friend().is_some_and(|friend| friend.wants_rematch);
        let (label, note) = match (online.wants_rematch(), is_offered) {
            (true, _) => (say!("rematch-waiting"), Some(say!("rematch-asked", name))),
            (false, true) => (say!("rematch-accept"), Some(say!("rematch-offered", name))),
            (false, false) => (say!("table-rematch"), None),
        };
        let offer = Offer::new(label, Request::Rematch);
        match Trouble::of(online) {
            Some(trouble) if trouble.is_own => Self {
                is_open: trouble.remedy.is_some(),
                offer: trouble.remedy.unwrap_or(offer),
                note: Some(trouble.words),
            },
            absence => Self {
                offer,
                is_open: !online.wants_rematch(),
                note: absence
                    .map(|_| say!("rematch-away", name = friend_name(online)))
                    .or(note),
            },
        }
    }
}

pub fn friend_name(online: &Online) -> String {
    let name = online.friend().map(|friend| friend.name.to_string());
    name.unwrap_or_else(|| say!("online-friend"))
}

/// A signal is not kept for a friend who is away.
pub fn may_signal(online: &Online) -> bool {
    Presence::of(online, Side::Far) == Presence::Connected
}

pub fn signal_text(signal: Signal) -> String {
    match signal {
        Signal::Hello => say!("signal-hello"),
        Signal::GoodLuck => say!("signal-good-luck"),
        Signal::WellPlayed => say!("signal-well-played"),
        Signal::Oops => say!("signal-oops"),
        Signal::Thanks => say!("signal-thanks"),
        Signal::BackSoon => say!("signal-back-soon"),
    }
}

/// What has just happened, as a sentence.
pub fn tell(event: &OnlineEvent, online: &Online) -> Option<String> {
    let name = friend_name(online);
    Some(match *event {
        OnlineEvent::FriendJoined => say!("online-friend-joined", name),
        OnlineEvent::Signalled(Record::OWNER, signal) => {
            say!("signal-sent", words = signal_text(signal))
        }
        OnlineEvent::Signalled(_, signal) => {
            say!("signal-heard", name, words = signal_text(signal))
        }
        OnlineEvent::RematchOffered => say!("rematch-offered", name),
        // The move that led to it may not have been shown yet.
        OnlineEvent::YourTurn => return None,
    })
}
