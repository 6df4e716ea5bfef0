//! A game against a friend on another device.
//!
//! The games ask their usual questions. This decides when they may, and waits in between.

mod commands;
mod commentary;
mod entering;
mod waiting;

use std::{io, mem};

use bevy::prelude::*;
pub use commands::{resign, signal};
use commentary::Commentary;
pub use commentary::tell;
pub use entering::{join, open};
use waiting::Waiting;
pub use waiting::finish_parting;

use super::console::{Console, Stop};
use super::{Novelty, games, sequel};
use crate::cli::Failure;
use crate::play::primes::Phase;
use crate::play::{Activity, Connection, Match, Online, Request, Screen};
use crate::present::Offer;
use crate::protocol::Stage;
use crate::server::hosting::Hosting;
use crate::words::say;

/// What the game needs before it can go on.
enum Need {
    /// To be told that all so far has been shown.
    Readiness,
    Player,
    FriendOrServer,
}

/// The player's stay in one room.
#[derive(Default)]
pub struct Visit {
    /// Whether the command was to join this room, and so fails if the room does.
    is_errand: bool,
    commentary: Commentary,
    waiting: Waiting,
    /// What has changed since the player was last asked anything.
    unshown: Novelty,
    has_shown_table: bool,
}

impl Visit {
    pub fn new(is_errand: bool) -> Self {
        Self {
            is_errand,
            ..default()
        }
    }

    /// Names the server, the room and the friend, as each becomes known.
    pub fn set_scene(&mut self, world: &World, console: &mut Console) -> Result<(), Stop> {
        let online = world.get_resource::<Online>();
        online.map_or(Ok(()), |online| self.commentary.set_scene(online, console))
    }

    /// Finds out what is wanted next. With `awaits_echo`, a signal of the player's is on its way.
    pub fn step(
        &mut self,
        world: &mut World,
        console: &mut Console,
        novelty: Novelty,
        awaits_echo: bool,
    ) -> Result<Request, Stop> {
        self.unshown.fresh |= novelty.fresh || novelty.arrived;
        self.unshown.arrived |= novelty.arrived;
        self.has_shown_table &= !novelty.arrived;

        let need = need(world);
        let online = world.resource::<Online>();
        if let Some(cause) = self.ending(online, world.resource(), &need) {
            return Err(self.give_up(online, cause, console));
        }
        self.commentary.follow_trouble(online, console)?;
        let is_sending = awaits_echo || online.is_sending();
        match need {
            Need::Readiness => Ok(Request::Ready),
            Need::Player if !is_sending => self.ask(world, console),
            Need::Player | Need::FriendOrServer => self.wait(world, console, is_sending),
        }
    }

    /// Why there is no point in waiting.
    fn ending(&self, online: &Online, hosting: &Hosting, need: &Need) -> Option<String> {
        // A server on this device starts only after the first call to it.
        let is_first_call = !self.commentary.has_connected && !online.is_hosted_here();
        let has_seat = online.bookmark().is_some();
        match (online.connection(), need) {
            (_, Need::Readiness | Need::Player) => None,
            _ if let Some(failure) = hosting.failure() => Some(failure.to_string()),
            (Connection::Ended(cause), _) => Some(cause.to_string()),
            (Connection::Retrying(cause), _) if is_first_call && (self.is_errand || !has_seat) => {
                Some(cause.to_string())
            }
            _ => None,
        }
    }

    /// A person goes back to the menu. A script's remaining lines would be misread there.
    fn give_up(&self, online: &Online, cause: String, console: &mut Console) -> Stop {
        if self.is_errand || !console.echoes() {
            return Stop::Failed(Failure::Room(online.link().clone(), cause));
        }
        console.paragraph(&cause).err().unwrap_or(Stop::Menu)
    }

    fn ask(&mut self, world: &mut World, console: &mut Console) -> Result<Request, Stop> {
        self.waiting.end(console);
        self.has_shown_table = true;
        let novelty = mem::take(&mut self.unshown);
        if !novelty.fresh && shows_result(world) {
            return sequel::choose(&rematch(world.resource()), &[], console);
        }
        super::step_in_activity(world, console, novelty)
    }

    fn wait(
        &mut self,
        world: &mut World,
        console: &mut Console,
        is_sending: bool,
    ) -> Result<Request, Stop> {
        let is_up = *world.resource::<Online>().connection() == Connection::Up;
        if is_up && world.contains_resource::<Match>() && !self.has_shown_table {
            self.has_shown_table = true;
            console.say(games::at_table(world.resource()).position(world, None)?)?;
        }
        let online = world.resource::<Online>();
        let cause = self.waiting.wait(online, is_sending, console)?;
        Err(self.give_up(online, cause, console))
    }
}

fn need(world: &World) -> Need {
    let online = world.resource::<Online>();
    let is_finished = world.get_resource::<Match>().is_some_and(|it| it.finished);
    match phase(world) {
        _ if is_reviewing(world) => Need::Player,
        Some(Phase::Opening) => Need::Readiness,
        phase if online.has_news() && phase != Some(Phase::Summary) => Need::Readiness,
        _ if is_finished && !online.wants_rematch() => Need::Player,
        _ if *online.connection() != Connection::Up || online.is_sending() => Need::FriendOrServer,
        _ if *world.resource::<State<Screen>>() == Screen::Room => Need::FriendOrServer,
        _ if online.has_news() || online.is_own_turn() => Need::Player,
        _ => Need::FriendOrServer,
    }
}

fn phase(world: &World) -> Option<Phase> {
    world.get_resource::<State<Phase>>().map(|phase| **phase)
}

fn is_reviewing(world: &World) -> bool {
    *world.resource::<State<Activity>>() == Activity::Review
}

fn shows_result(world: &World) -> bool {
    world.get_resource::<Match>().is_some_and(|it| it.finished)
        && !is_reviewing(world)
        && phase(world) != Some(Phase::Summary)
}

/// Whatever the state of the connection, so that a `yes` typed ahead always means the same.
pub fn rematch(online: &Online) -> Offer {
    let label = match online.friend().is_some_and(|friend| friend.wants_rematch) {
        true => say!("rematch-accept"),
        false => say!("table-rematch"),
    };
    Offer::new(label, Request::Rematch)
}

/// Says how to come back, if the player is leaving a game that goes on.
pub fn take_leave(world: &World, console: &mut Console) -> io::Result<()> {
    let Some(online) = world.get_resource::<Online>() else {
        return Ok(());
    };
    let has_ended = matches!(online.connection(), Connection::Ended(_));
    if has_ended || online.stage().is_none_or(|stage| stage == Stage::Over) {
        return Ok(());
    }
    if online.is_sending() {
        console.write(&(say!("terminal-online-unconfirmed") + "\n"))?;
    }
    console.write(&(say!("terminal-online-saved") + "\n"))
}
