//! What may be typed at any moment of an online game. Each gives a request, or says why not.

use bevy::prelude::*;

use crate::cli::text::console::Again;
use crate::play::{Call, Connection, Online, Refusal, Request};
use crate::present::online::may_signal;
use crate::protocol::{Signal, Stage};
use crate::rules::Record;
use crate::words::{or, say};

/// Before the first move there is no game to lose, so it closes the room.
pub fn resign(world: &World) -> Result<Request, Again> {
    let online = world.resource::<Online>();
    match online.stage() {
        Some(Stage::Over) => Err(Again(say!("terminal-saves-over"))),
        _ if super::is_reviewing(world) => Err(Again(say!("terminal-online-in-review"))),
        Some(Stage::Playing) => Ok(Request::Resign(Record::OWNER)),
        _ => Ok(online.bookmark().map_or(Request::Leave, Request::GiveUp)),
    }
}

/// A space in its name may stand for the dash.
pub fn signal(typed: &str, online: &Online) -> Result<Request, Again> {
    let name = typed.replace(' ', "-");
    let Some(signal) = Signal::ALL.into_iter().find(|each| each.key() == name) else {
        let names = or(Signal::ALL.map(Signal::key));
        return Err(Again(say!("terminal-online-signals", names)));
    };
    match online.connection() {
        _ if may_signal(online) => Ok(Request::Online(Call::Signal(signal))),
        Connection::Up => Err(Again(say!("terminal-online-nobody-hears"))),
        _ => Err(Refusal::NotConnected.into()),
    }
}
