//! What the game tells its front end.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::MatchMode;
use crate::ai::sea::Chances;
use crate::rules::Side;
use crate::rules::primes::Tile;
use crate::rules::sea::{Action, Outcome, Square};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Announcement {
    /// A request changed nothing, for this reason.
    Refused(String),
    /// Something that the player should know, such as a full disk.
    Notice(String),
    /// The game jumped, as after an undo or a resume: look at the entities again.
    PositionChanged,
    Primes(PrimesEvent),
    Sea(SeaEvent),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrimesEvent {
    /// A round begins. Unless it was `tossed` for, it was `first`'s turn to start.
    Dealt {
        first: Side,
        tossed: bool,
    },
    /// The computer's reason for the tile that it is about to play.
    Explained(String),
    Played {
        side: Side,
        tile: Tile,
        total: i32,
        points: i32,
    },
    Hint {
        tile: Tile,
        advice: String,
    },
}

impl From<PrimesEvent> for Announcement {
    fn from(event: PrimesEvent) -> Self {
        Self::Primes(event)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeaEvent {
    /// The computer's reason for the shot that it is about to fire.
    Explained(String),
    /// The reason for its last shot, in a game that has been resumed.
    Recalled(String),
    Acted {
        side: Side,
        action: Action,
        outcome: Outcome,
    },
    Hint {
        chances: Chances,
        best: Square,
        advice: String,
    },
}

impl From<SeaEvent> for Announcement {
    fn from(event: SeaEvent) -> Self {
        Self::Sea(event)
    }
}

/// Announces the moves of a live match, and keeps quiet while one is being restored.
#[derive(SystemParam)]
pub struct Announcer<'w> {
    mode: Res<'w, MatchMode>,
    announcements: MessageWriter<'w, Announcement>,
}

impl Announcer<'_> {
    pub fn announce(&mut self, event: impl Into<Announcement>) {
        if *self.mode == MatchMode::Live {
            self.announcements.write(event.into());
        }
    }
}

/// Announces a notice.
pub fn tell(world: &mut World, notice: impl Into<String>) {
    world.write_message(Announcement::Notice(notice.into()));
}
