//! A game against a friend on another device. The server referees it, and the table follows.
//!
//! Whichever seat the server gave them, the player is seat 0 here, and the friend seat 1.

mod entering;
mod following;
mod hearing;
mod moves;
mod parting;
mod room;

use std::sync::Arc;

use bevy::prelude::*;
pub use entering::resume;
pub use following::{advance, keep_up};
pub use moves::{offer_rematch, place_fleet, propose};
pub use parting::{give_up, is_parting};
pub use room::{Connection, Online};

use crate::play::game::{Call, Refusal, Serve};
use crate::play::menu::question::Consent;
use crate::socket::Waker;

/// How to get the front end a frame when something comes from the server.
#[derive(Resource)]
pub struct Wake(pub Waker);

impl Default for Wake {
    fn default() -> Self {
        Self(Arc::new(|| {}))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Wake>()
        .add_plugins(parting::plugin)
        .add_systems(
            Update,
            hearing::listen
                .before(Serve)
                .run_if(resource_exists::<Online>),
        );
}

pub fn serve(world: &mut World, call: Call, consent: Consent) -> Result<(), Refusal> {
    match call {
        Call::Open {
            server,
            game,
            is_hosted_here,
        } => entering::open(world, server, &game, is_hosted_here),
        Call::Join(link) => entering::join(world, link, consent),
        Call::NameServer(typed) => entering::name_server(world, &typed),
        // Input can arrive in the same frame as the request that left the room.
        _ if !world.contains_resource::<Online>() => Ok(()),
        Call::Signal(signal) => world.resource::<Online>().signal(signal),
        Call::Reconnect => {
            world.resource_mut::<Online>().dial();
            Ok(())
        }
        Call::Listen => hearing::hear_next(world),
    }
}
