//! Keeps the store in step with the game.

use bevy::prelude::*;

use super::game::Keep;
use super::start::sit_down;
use super::{Announcement, Grading, Lobby, Match, Screen, Serve, Standings, replay};
use crate::rules::Record;
use crate::store::Store;

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

pub fn plugin(app: &mut App) {
    let stored = resource_exists::<Storage>;
    app.add_systems(OnExit(Screen::Register), load_player.run_if(stored))
        .add_systems(OnEnter(Screen::Menu), load_player.run_if(stored))
        .add_systems(Keep, keep_match.run_if(stored.and_then(resource_exists_and_changed::<Match>)))
        .add_systems(Update, report_problems.after(Serve).run_if(stored));
}

fn load_player(mut storage: ResMut<Storage>, mut lobby: ResMut<Lobby>) {
    let Lobby { profile, unfinished, progress, .. } = &mut *lobby;
    storage.recover();
    // What is in memory stands in for a store that cannot be written.
    if storage.is_working() || progress.name != profile.name {
        *progress = storage.load_progress(profile.name.as_ref());
    }
    let is_ours = |record: &Record| record.name.is_none() || record.name == profile.name;
    *unfinished = unfinished.take().filter(is_ours);
    if unfinished.is_none() {
        *unfinished = storage.newest_save(is_ours, |record| replay(record).map(drop));
    }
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
    if !game.finished {
        storage.save_game(&game.record);
    } else if *id != std::mem::replace(&mut *last_ended, id.clone()) {
        let now = super::now();
        let first_finish = storage.end_game(&game.record, now);
        *standings = Standings::load(&mut storage);
        standings.latest = standings.place_of(&game.record, now).filter(|_| first_finish);
        grading.add(id.clone());
    }
}

/// Takes up the game where another copy has left it, so that neither writes over the other's moves.
pub fn catch_up(world: &mut World) -> Result<(), String> {
    let id = world.resource::<Match>().record.id.clone();
    let stored = id.and_then(|id| world.get_resource_mut::<Storage>()?.moved_on(&id));
    let Some(record) = stored else { return Ok(()) };
    sit_down(world, record);
    Err("This game has gone on in another window. Here is how it stands.".into())
}

fn report_problems(mut storage: ResMut<Storage>, mut announcements: MessageWriter<Announcement>) {
    announcements.write_batch(storage.take_problems().into_iter().map(Announcement::Notice));
}
