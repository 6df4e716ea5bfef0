//! What the game has announced since the last prompt.

use bevy::prelude::*;

use super::console::{Console, Stop};
use super::games;
use crate::play::{Announcement, Match, Request};
use crate::words::say;

#[derive(Default)]
pub struct News {
    announcements: Vec<Announcement>,
    /// Whether it is the outcome of an undo.
    follows_undo: bool,
}

impl News {
    /// Notes the request that the next news will answer.
    pub fn follow(&mut self, request: &Request) {
        self.follows_undo = match request {
            Request::Undo => true,
            Request::Answer(true) => self.follows_undo,
            _ => false,
        };
    }

    pub fn gather(&mut self, world: &mut World) {
        let mut messages = world.resource_mut::<Messages<Announcement>>();
        self.announcements.extend(messages.drain());
    }

    /// Says what has happened, and returns whether the position is fresh. After a refusal or a
    /// hint it is not, and only the prompt is repeated.
    pub fn tell(&mut self, world: &World, console: &mut Console) -> Result<bool, Stop> {
        let mut fresh = true;
        for announcement in self.announcements.drain(..) {
            match announcement {
                Announcement::Refused(refusal) => {
                    fresh = false;
                    console.say(refusal)?;
                }
                Announcement::Notice(notice) => console.say(notice)?,
                Announcement::PositionChanged if self.follows_undo => {
                    console.say(match world.resource::<Match>().record.is_for_two() {
                        true => say!("terminal-undone-for-two"),
                        false => say!("terminal-undone"),
                    })?;
                }
                Announcement::PositionChanged => {}
                event => {
                    fresh = !event.is_hint();
                    if let Some(text) = games::at_table(world.resource()).describe(world, &event) {
                        console.say(text)?;
                    }
                }
            }
        }
        Ok(fresh)
    }
}
