//! Games that come from a file or a link.

use bevy::prelude::*;

use super::review;
use crate::play::game::{self, Notice, Refusal, Request, Screen, WallClock, tell};
use crate::play::history::Storage;
use crate::play::menu::daily;
use crate::play::menu::start::play_copy;
use crate::rules::{Game, Record};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), open_waiting_game);
}

/// Plays on from an unfinished record, and reviews a finished one, which is never stored.
pub fn open(world: &mut World, record: Record) -> Result<(), Refusal> {
    let today = world.resource::<WallClock>().today();
    let mut storage = world.resource_mut::<Storage>();
    if daily::is_spoiled_by(&record, today, &mut storage) {
        storage.set_waiting(&record, true);
        let notice = match record.game {
            Game::Primes(_) => Notice::ShowsDailyDeal,
            Game::Sea(_) => Notice::ShowsDailyFleet,
        };
        tell(world, notice);
        return Ok(());
    }
    if storage.spoil_saves(&record) {
        tell(world, Notice::SaveSpoiled);
    }
    game::clear_table(world);
    if record.is_finished() {
        game::put_on_table(world, record.shared());
        return review::of_table(world);
    }
    play_copy(world, record);
    Ok(())
}

fn open_waiting_game(world: &mut World) {
    let today = world.resource::<WallClock>().today();
    let mut storage = world.resource_mut::<Storage>();
    let waiting = storage.waiting_games();
    let is_due = |record: &Record| {
        record.game.is_legal() && !daily::is_spoiled_by(record, today, &mut storage)
    };
    if let Some(record) = waiting.into_iter().find(is_due) {
        storage.set_waiting(&record, false);
        tell(world, Notice::WaitingGameOpens);
        world.write_message(Request::Open(record.into()));
    }
}
