//! Keeps the store in step with the game.

use bevy::prelude::*;

use super::game::{Keep, put_on_table};
use super::sea::wording::count;
use super::{Announcement, Grading, Lobby, Match, Screen, Serve, Standings, replay};
use crate::rules::text::excerpt;
use crate::rules::{Kind, Record};
use crate::store::{Imported, Store, TransferError};

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), load_player)
        .add_systems(OnEnter(Screen::Farewell), |mut storage: ResMut<Storage>| storage.retry())
        .add_systems(Keep, keep_match.run_if(resource_exists_and_changed::<Match>))
        .add_systems(Update, report_problems.after(Serve));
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
    let own = storage.saves().into_iter().filter(|save| save.name.is_none() || save.name == name);
    let (legal, illegal): (Vec<Record>, Vec<Record>) = own.partition(|save| save.game.is_legal());
    for save in illegal {
        storage.reject(&save, replay(&save).err().unwrap_or_default());
    }
    world.resource_mut::<Lobby>().saves = legal;
}

/// Reviews, lessons and games that are only on show have no id, and so are never stored.
fn keep_match(
    game: Res<Match>,
    mut storage: ResMut<Storage>,
    mut standings: ResMut<Standings>,
    mut grading: ResMut<Grading>,
    mut last_ended: Local<String>,
) {
    let Some(id) = &game.record.id else { return };
    let kind = game.record.kind();
    if !game.finished {
        storage.save_game(&game.record);
        // The day's list hears of a try at its start, so that deleting the save does not give it back.
        if kind == Kind::Daily && game.record.is_begun() && game.record.game.length() <= 1 {
            storage.ledger();
        }
        return;
    }
    if *id != std::mem::replace(&mut *last_ended, id.clone()) {
        storage.end_game(&game.record);
        grading.add(id.clone());
    }
    if Standings::KINDS.contains(&kind) {
        *standings = Standings::new(storage.ledger(), Some(id.clone()));
    }
}

/// Takes up the game where another copy has left it, so that neither writes over the other's moves.
pub fn catch_up(world: &mut World) -> Result<(), String> {
    let id = world.resource::<Match>().record.id.clone();
    let Some(record) = id.and_then(|id| world.resource_mut::<Storage>().moved_on(&id)) else { return Ok(()) };
    put_on_table(world, record);
    Err("This game has gone on in another window. Here is how it stands.".into())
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

pub fn describe_import(Imported { games, saves, players }: Imported) -> String {
    if games + saves == 0 {
        return "Imported. It had no game that was not here already.".into();
    }
    let added = format!("Imported {} and {}.", count(games, "past game"), count(saves, "saved game"));
    match excerpt(&Vec::from_iter(players).join(", ")) {
        names if names.is_empty() => added,
        names => format!("{added} Each player sees their own when they register: {names}."),
    }
}

fn report_problems(mut storage: ResMut<Storage>, mut announcements: MessageWriter<Announcement>) {
    let problems = storage.take_problems();
    announcements.write_batch(problems.iter().map(|problem| Announcement::Notice(problem.to_string())));
}
