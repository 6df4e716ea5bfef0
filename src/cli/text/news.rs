//! What the game has announced since the last prompt.

use bevy::prelude::*;

use super::console::{Console, Stop};
use super::{games, online};
use crate::play::{Announcement, Call, Connection, Match, Online, OnlineEvent, Request};
use crate::rules::Record;
use crate::words::say;

#[derive(Default)]
pub struct News {
    announcements: Vec<Announcement>,
    /// Whether it is the outcome of an undo.
    follows_undo: bool,
    /// Whether the position is as it was, unless the news says otherwise.
    follows_nothing: bool,
    /// Whether a signal of the player's is on its way.
    pub awaits_echo: bool,
}

impl News {
    /// Notes the request that the next news will answer. Online, news also comes unasked.
    pub fn follow(&mut self, request: Option<&Request>) {
        let is_signal = matches!(request, Some(Request::Online(Call::Signal(_))));
        self.awaits_echo |= is_signal;
        self.follows_nothing = is_signal || request.is_none();
        self.follows_undo = match request {
            Some(Request::Undo) => true,
            Some(Request::Answer(true)) => self.follows_undo,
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
        let room = world.get_resource::<Online>();
        self.awaits_echo &= room.is_some_and(|room| *room.connection() == Connection::Up);
        let mut fresh = !self.follows_nothing;
        for announcement in self.announcements.drain(..) {
            match announcement {
                Announcement::Refused(refusal) => {
                    (fresh, self.awaits_echo) = (false, false);
                    console.say(refusal)?;
                }
                Announcement::Notice(notice) => console.say(notice)?,
                Announcement::PositionChanged if self.follows_undo => {
                    console.say(match world.resource::<Match>().record.is_for_two() {
                        true => say!("terminal-undone-for-two"),
                        false => say!("terminal-undone"),
                    })?;
                }
                Announcement::PositionChanged => fresh |= self.follows_nothing,
                Announcement::Online(event) => {
                    self.awaits_echo &= !matches!(event, OnlineEvent::Signalled(Record::OWNER, _));
                    room.map_or(Ok(()), |room| online::tell(&event, room, console))?;
                }
                event => {
                    fresh = !event.is_hint();
                    let game = world.get_resource().map(games::at_table);
                    if let Some(text) = game.and_then(|game| game.describe(world, &event)) {
                        console.say(text)?;
                    }
                }
            }
        }
        Ok(fresh)
    }
}
