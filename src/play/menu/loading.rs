//! Reads the player's progress and saves from the store.

use bevy::prelude::*;

use super::{CurrentPlayer, saves};
use crate::play::game::Screen;
use crate::play::history::Storage;
use crate::store::{Imported, TransferError};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), load_player);
}

fn load_player(world: &mut World) {
    let name = world.resource::<CurrentPlayer>().name().cloned();
    let mut storage = world.resource_mut::<Storage>();
    storage.retry();
    let progress = storage.load_progress(name.as_ref());
    world.resource_mut::<CurrentPlayer>().progress = progress;
    saves::reload(world);
}

/// Merges an export into the store, and shows its games at once.
pub fn import(world: &mut World, bytes: &[u8]) -> Result<Imported, TransferError> {
    let imported = world.resource_mut::<Storage>().import(bytes)?;
    if world.resource::<CurrentPlayer>().name().is_none() {
        let profile = world.resource_mut::<Storage>().load_profile();
        world.resource_mut::<CurrentPlayer>().profile = profile;
    }
    load_player(world);
    Ok(imported)
}
