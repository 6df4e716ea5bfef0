//! Fills the lobby from the store.

use bevy::prelude::*;

use super::Lobby;
use crate::play::game::Screen;
use crate::play::game::WallClock;
use crate::play::history::{Storage, replay};
use crate::play::sea::wording::count;
use crate::rules::Record;
use crate::rules::text::excerpt;
use crate::store::{Imported, TransferError};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), load_player);
}

fn load_player(world: &mut World) {
    let name = world.resource::<Lobby>().profile.name.clone();
    let mut storage = world.resource_mut::<Storage>();
    storage.retry();
    let progress = storage.load_progress(name.as_ref());
    world.resource_mut::<Lobby>().progress = progress;
    reload_saves(world);
}

/// Lists the player's saves, and those from before anybody registered. An illegal one is set aside.
pub fn reload_saves(world: &mut World) {
    let name = world.resource::<Lobby>().profile.name.clone();
    let mut storage = world.resource_mut::<Storage>();
    let own = storage
        .saves()
        .into_iter()
        .filter(|save| save.name.is_none() || save.name == name);
    let (legal, illegal): (Vec<Record>, Vec<Record>) = own.partition(|save| save.game.is_legal());
    for save in illegal {
        storage.reject(&save, replay(&save).err().unwrap_or_default());
    }
    let today = world.resource::<WallClock>().today();
    let mut lobby = world.resource_mut::<Lobby>();
    (lobby.saves, lobby.today) = (legal, today);
}

/// Merges an export into the store, and shows its games at once.
pub fn import(world: &mut World, bytes: &[u8]) -> Result<Imported, TransferError> {
    let imported = world.resource_mut::<Storage>().import(bytes)?;
    if world.resource::<Lobby>().profile.name.is_none() {
        world.resource_mut::<Lobby>().profile = world.resource_mut::<Storage>().load_profile();
    }
    load_player(world);
    Ok(imported)
}

pub fn describe_import(
    Imported {
        games,
        saves,
        players,
    }: Imported,
) -> String {
    if games + saves == 0 {
        return "Imported. It had no game that was not here already.".into();
    }
    let added = format!(
        "Imported {} and {}.",
        count(games, "past game"),
        count(saves, "saved game")
    );
    match excerpt(&Vec::from_iter(players).join(", ")) {
        names if names.is_empty() => added,
        names => format!("{added} Each player sees their own when they register: {names}."),
    }
}
