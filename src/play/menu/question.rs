//! What the player is asked before a step that cannot be taken back.

use bevy::prelude::*;

use crate::play::game::{Bookmark, Refusal, Request};
use crate::protocol::RoomLink;
use crate::rules::{Record, Seat};

/// Whether the player has said yes to the request being served.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

/// Exists until [`Request::Answer`], or until the player does something else.
#[derive(Resource, Clone)]
pub struct Question {
    pub matter: Matter,
    /// What a yes leads to.
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Matter {
    /// This and an undo make a game practice.
    Hint {
        is_daily: bool,
    },
    Undo,
    Resign {
        seat: Seat,
        record: Box<Record>,
    },
    /// A new game would take the place of this save.
    Replace(Box<Record>),
    GiveUp(Bookmark),
    /// To go back to this room, the device has to listen on the local network again.
    Host(RoomLink),
    /// A new game that is not simply the last one over again.
    Start {
        draft: Box<Record>,
        replaced: Option<Box<Record>>,
    },
}

/// Puts the question. That is no refusal, so it always succeeds.
pub fn ask(world: &mut World, matter: Matter, request: Request) -> Result<(), Refusal> {
    world.insert_resource(Question { matter, request });
    Ok(())
}
