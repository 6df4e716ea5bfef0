//! What the game tells its front end.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::game::Mode;
use super::{primes, sea};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Announcement {
    /// A request changed nothing, for this reason.
    Refused(String),
    /// Something that the player should know, such as a full disk.
    Notice(String),
    /// The game jumped, as after an undo or a resume: look at the entities again.
    PositionChanged,
    Primes(primes::Event),
    Sea(sea::Event),
}

/// Announces the moves of a live match, and keeps quiet while one is being restored.
#[derive(SystemParam)]
pub struct Herald<'w> {
    mode: Res<'w, Mode>,
    announcements: MessageWriter<'w, Announcement>,
}

impl Herald<'_> {
    pub fn announce(&mut self, event: impl Into<Announcement>) {
        if *self.mode == Mode::Live {
            self.announcements.write(event.into());
        }
    }
}

/// Announces a notice.
pub fn tell(world: &mut World, notice: impl Into<String>) {
    world.write_message(Announcement::Notice(notice.into()));
}
