//! Keeps the store in step with the game.

use bevy::prelude::*;

use super::{Announcement, Lobby, Match, Screen, Serve, replay};
use crate::rules::Record;
use crate::store::Store;

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

pub fn plugin(app: &mut App) {
    let stored = resource_exists::<Storage>;
    app.add_systems(OnExit(Screen::Register), find_unfinished_game.run_if(stored))
        .add_systems(OnEnter(Screen::Menu), find_unfinished_game.run_if(stored))
        .add_systems(OnExit(Screen::Primes), save_match.run_if(stored))
        .add_systems(OnExit(Screen::Sea), save_match.run_if(stored))
        .add_systems(
            Update,
            (save_match.run_if(resource_exists_and_changed::<Match>), report_problems)
                .chain()
                .after(Serve)
                .run_if(stored),
        );
}

fn find_unfinished_game(mut storage: ResMut<Storage>, mut lobby: ResMut<Lobby>) {
    let Lobby { profile, unfinished, .. } = &mut *lobby;
    let is_ours = |record: &Record| record.name.is_none() || record.name == profile.name;
    *unfinished = unfinished.take().filter(is_ours);
    if unfinished.is_none() {
        *unfinished = storage.newest_save(is_ours, |record| replay(record).map(drop));
    }
}

/// Runs in the frame of the move, so the move is stored before anything is drawn.
pub fn save_match(game: Res<Match>, mut storage: ResMut<Storage>) {
    if game.finished {
        storage.discard_game(&game.record);
    } else {
        storage.save_game(&game.record);
    }
}

fn report_problems(mut storage: ResMut<Storage>, mut announcements: MessageWriter<Announcement>) {
    announcements.write_batch(storage.take_problems().into_iter().map(Announcement::Notice));
}
