//! Giving up a seat. The server is told, so that the friend does not wait for ever.

use bevy::prelude::*;

use super::Wake;
use super::room::{Connection, Online, resumption};
use crate::play::game::{Bookmark, Refusal, Request, WallClock};
use crate::play::history::Storage;
use crate::play::menu::question::{self, Consent, Matter};
use crate::play::menu::start;
use crate::protocol::{ClientMessage, ServerMessage, Stage};
use crate::socket::{Event, Socket};
use crate::store::RoomSave;

/// Each is tried once. A server that cannot be reached lets the room expire.
#[derive(Resource, Default)]
struct Partings(Vec<(Socket, RoomSave)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Partings>()
        .add_systems(Update, resign_seats.run_if(is_parting));
}

/// Whether a server is still being told of a seat given up.
pub fn is_parting(world: &World) -> bool {
    !world.resource::<Partings>().0.is_empty()
}

pub fn give_up(world: &mut World, save: RoomSave, consent: Consent) -> Result<(), Refusal> {
    let has_friend = save.known().is_some_and(|known| known.friend.is_some());
    let is_it = |online: &Online| online.save().is_some_and(|open| open.id == save.id);
    let is_open = world.get_resource::<Online>().is_some_and(is_it);
    if consent == Consent::NotAsked && (has_friend || !is_open) {
        let place = Bookmark::Room(save.into());
        return question::ask(world, Matter::GiveUp(place.clone()), Request::GiveUp(place));
    }
    let open = is_open.then(|| world.remove_resource::<Online>());
    let is_up = |online: &Online| online.connection == Connection::Up;
    let connected = open
        .flatten()
        .filter(is_up)
        .and_then(|online| online.socket);
    let socket = match connected {
        Some(socket) => {
            socket.send(ClientMessage::Resign.to_frame());
            Some(socket)
        }
        // Its server is not running, and never will again.
        None if save.is_hosted_here => None,
        None => {
            let waker = world.resource::<Wake>().0.clone();
            Some(Socket::open(save.link.socket_address(), waker))
        }
    };
    world.resource_mut::<Storage>().forget_room(&save);
    let parting = socket.map(|socket| (socket, save));
    world.resource_mut::<Partings>().0.extend(parting);
    match is_open {
        true => _ = world.write_message(Request::Leave),
        false => start::list_what_is_left(world),
    }
    Ok(())
}

/// A game that had begun joins the history, as the loss that it now is.
fn resign_seats(
    mut partings: ResMut<Partings>,
    mut storage: ResMut<Storage>,
    clock: Res<WallClock>,
) {
    partings.0.retain_mut(|(socket, save)| {
        socket.events().into_iter().all(|event| match event {
            Event::Opened => {
                socket.send(resumption(save).to_frame());
                socket.send(ClientMessage::Resign.to_frame());
                true
            }
            Event::Closed(_) => false,
            Event::Text(frame) => match ServerMessage::parse(&frame) {
                Ok(ServerMessage::View(view)) if view.phase == Stage::Over => {
                    if let Ok(known) = view.read() {
                        storage.end_game(&save.record(&known), clock.now());
                    }
                    false
                }
                Ok(ServerMessage::Error { .. }) | Err(_) => false,
                Ok(_) => true,
            },
        })
    });
}
