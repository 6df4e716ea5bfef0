//! The room that the player is in.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::play::game::{Bookmark, Refusal, Trouble};
use crate::protocol::{
    ClientMessage, Known, RoomLink, Setup, Signal, Sitter, Stage, Token, VERSION,
};
use crate::rules::{Game, Move, Name, Record};
use crate::socket::{self, Socket, Waker};
use crate::store::RoomSave;

/// It exists from opening or joining a room until the player goes elsewhere.
#[derive(Resource)]
pub struct Online {
    pub(super) seat: Claim,
    pub(super) known: Option<Known>,
    pub(super) connection: Connection,
    pub(super) socket: Option<Socket>,
    waker: Waker,
    /// What has come from the socket, and is yet to be attended to.
    pub(super) inbox: VecDeque<socket::Event>,
    /// What no view has yet confirmed. It is sent again on each new connection.
    pub(super) unconfirmed: Vec<Sent>,
    pub(super) has_news: bool,
}

/// The player's hold on a seat.
pub(super) enum Claim {
    Asked(Box<Application>),
    Held(Box<RoomSave>),
}

pub(super) struct Application {
    pub link: RoomLink,
    pub name: Name,
    /// Nothing to join a room that is open.
    pub game: Option<Game>,
    pub is_hosted_here: bool,
    pub secret: Token,
    /// How many more codes to try, if this one is taken.
    pub spare_codes: u8,
}

pub(super) struct Sent {
    pub message: ClientMessage,
    pub step: Option<Move>,
}

/// The player's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    Connecting,
    Up,
    /// It comes back by itself, if it can.
    Retrying(Trouble),
    /// Nothing more is tried until the player asks.
    Ended(Trouble),
}

impl Online {
    pub(super) fn new(seat: Claim, waker: Waker) -> Self {
        let known = match &seat {
            Claim::Asked(_) => None,
            Claim::Held(save) => save.known(),
        };
        let mut online = Self {
            seat,
            known,
            connection: Connection::Connecting,
            socket: None,
            waker,
            inbox: VecDeque::new(),
            unconfirmed: Vec::new(),
            has_news: false,
        };
        online.dial();
        online
    }

    pub fn link(&self) -> &RoomLink {
        match &self.seat {
            Claim::Asked(application) => &application.link,
            Claim::Held(save) => &save.link,
        }
    }

    /// Whether this device is the room's server.
    pub fn is_hosted_here(&self) -> bool {
        match &self.seat {
            Claim::Asked(application) => application.is_hosted_here,
            Claim::Held(save) => save.is_hosted_here,
        }
    }

    /// Whether the player opened the room.
    pub fn is_host(&self) -> bool {
        match &self.known {
            Some(known) => known.is_host,
            None => self.game().is_some(),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    /// As the server last had it, which may be ahead of the table. A guest has none until seated.
    pub fn game(&self) -> Option<&Game> {
        match (&self.known, &self.seat) {
            (Some(known), _) => Some(&known.game),
            (None, Claim::Asked(application)) => application.game.as_ref(),
            (None, Claim::Held(_)) => None,
        }
    }

    /// Nothing before the first view.
    pub fn stage(&self) -> Option<Stage> {
        self.known.as_ref().map(|known| known.stage)
    }

    /// As last heard of: it says nothing of now unless the player's own connection is up.
    pub fn friend(&self) -> Option<&Sitter> {
        self.known.as_ref()?.friend.as_ref()
    }

    pub fn wants_rematch(&self) -> bool {
        let has_asked = |known: &Known| known.own.wants_rematch;
        self.known.as_ref().is_some_and(has_asked)
            || self.has_sent(|message| *message == ClientMessage::Rematch)
    }

    /// Whether the server waits for the player's move or fleet.
    pub fn is_own_turn(&self) -> bool {
        self.known.as_ref().is_some_and(|known| match known.stage {
            Stage::Placing => !known.own.is_ready,
            Stage::Playing => known.game.turn() == Some(Record::OWNER),
            Stage::Waiting | Stage::Over => false,
        })
    }

    /// The player's move, from when it is made until the server confirms or refuses it.
    pub fn sent_move(&self) -> Option<Move> {
        self.unconfirmed.iter().find_map(|sent| sent.step)
    }

    /// Whether the server has yet to confirm anything that the player has done.
    pub fn is_sending(&self) -> bool {
        !self.unconfirmed.is_empty()
    }

    /// Whether `Request::Ready` would bring a move of the friend's, or a deal, to the table.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Nothing until the player is seated.
    pub fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Room(self.save()?.clone().into()))
    }

    pub(super) fn save(&self) -> Option<&RoomSave> {
        match &self.seat {
            Claim::Asked(_) => None,
            Claim::Held(save) => Some(save),
        }
    }

    pub(super) fn has_sent(&self, is_it: impl Fn(&ClientMessage) -> bool) -> bool {
        self.unconfirmed.iter().any(|sent| is_it(&sent.message))
    }

    /// Drops any connection, and makes a new one.
    pub(super) fn dial(&mut self) {
        let address = address_of(self.link(), self.is_hosted_here());
        self.socket = Some(Socket::open(address, self.waker.clone()));
        self.inbox.clear();
        self.connection = Connection::Connecting;
    }

    pub(super) fn hang_up(&mut self, trouble: Trouble) {
        self.socket = None;
        self.inbox.clear();
        self.unconfirmed.clear();
        self.connection = Connection::Ended(trouble);
    }

    /// The first message on each connection.
    pub(super) fn greeting(&self) -> ClientMessage {
        let protocol = VERSION;
        let application = match &self.seat {
            Claim::Asked(application) => application,
            Claim::Held(save) => return resumption(save),
        };
        let (name, claim) = (application.name.clone(), Some(application.secret.clone()));
        match application.game.as_ref().map(Setup::of) {
            Some(setup) => ClientMessage::Create {
                protocol,
                name,
                setup,
                claim,
            },
            None => ClientMessage::Join {
                protocol,
                name,
                claim,
            },
        }
    }

    pub(super) fn send(&self, message: &ClientMessage) {
        if let Some(socket) = &self.socket {
            socket.send(message.to_frame());
        }
    }

    /// Sends `message` now or on the next connection, and until it is confirmed.
    pub(super) fn submit(
        &mut self,
        message: ClientMessage,
        step: Option<Move>,
    ) -> Result<(), Refusal> {
        match self.connection {
            Connection::Ended(_) => return Err(Refusal::NotConnected),
            _ if self.has_sent(|sent| *sent == message) => return Ok(()),
            Connection::Up => self.send(&message),
            Connection::Connecting | Connection::Retrying(_) => {}
        }
        self.unconfirmed.push(Sent { message, step });
        Ok(())
    }

    /// A signal is of the moment, so it is never sent late.
    pub(super) fn signal(&self, signal: Signal) -> Result<(), Refusal> {
        if self.connection != Connection::Up {
            return Err(Refusal::NotConnected);
        }
        self.send(&ClientMessage::Signal { signal });
        Ok(())
    }
}

pub(super) fn resumption(save: &RoomSave) -> ClientMessage {
    ClientMessage::Resume {
        protocol: VERSION,
        token: save.token.clone(),
    }
}

fn address_of(link: &RoomLink, is_hosted_here: bool) -> String {
    match is_hosted_here {
        true => link.server.on_loopback().room(link.code).socket_address(),
        false => link.socket_address(),
    }
}
