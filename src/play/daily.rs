//! The daily challenge: one fleet a day for everyone, and one try a data folder.

use bevy::prelude::*;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::{Lobby, Match, Storage, start};
use crate::ai::sea::random_layout;
use crate::rules::sea::{Log, Ship, Variant};
use crate::rules::{Game, Purpose, Record, Seed};
use crate::store::{Profile, Store};

pub const DAILY: &str =
    "Everyone gets the same Challenge today. One try counts, from its first shot. The day turns at midnight UTC.";
pub const TAKEN: &str = "Today's try has been taken, so this one is practice.";

pub fn today() -> Date {
    Offset::UTC.to_datetime(jiff::Timestamp::now()).date()
}

pub fn layout(day: Date) -> Option<Vec<Ship>> {
    let number = u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64;
    let variant = Variant::Challenge;
    random_layout(variant.side(), &variant.lengths(), &mut Seed(number).rng(Purpose::Daily, 0, 0))
}

/// Whether showing `record` would give away a fleet that is still to be tried.
pub fn is_spoiled_by(record: &Record, store: &mut Store) -> bool {
    let day = today();
    record.hidden_ships().is_some_and(|ships| Some(ships) == layout(day).map(|ships| ships.into_iter().collect()))
        && !store.tries().iter().any(|each| each.day == day && each.result.is_some())
}

/// The save of today's try, while it is being played.
fn open_try(store: &mut Store) -> Option<Record> {
    let open = store.tries().into_iter().find(|each| each.day == today() && each.result.is_none())?;
    store.saves().into_iter().find(|save| save.id.as_ref() == Some(&open.id))
}

fn wait_for(open: &Record) -> String {
    format!("{} is in the middle of today's try. Nobody may see its fleet until that is over.", open.names().player)
}

/// Begins today's challenge, or goes back to the player's try if it is under way.
pub fn begin(world: &mut World) -> Result<Result<(), String>> {
    let open = world.get_resource_mut::<Storage>().and_then(|mut storage| open_try(&mut storage));
    let Profile { name, level, .. } = world.resource::<Lobby>().profile.clone();
    Ok(match open {
        Some(open) if open.name == name => {
            start::sit_down(world, open);
            Ok(())
        }
        Some(open) => Err(wait_for(&open)),
        None => world
            .run_system_cached_with(start::new_game, (Game::Sea(Log::new(Variant::Challenge)), level, Some(today())))?,
    })
}

/// Takes the day's try, just before a first shot or hint. A practice game takes it too, since it sees the fleet.
pub fn claim(world: &mut World) -> Result<(), String> {
    let record = &world.resource::<Match>().record;
    if record.daily.is_none() || !matches!(&record.game, Game::Sea(log) if log.moves.is_empty()) {
        return Ok(());
    }
    let record = record.clone();
    let Some(mut storage) = world.get_resource_mut::<Storage>() else { return Ok(()) };
    if storage.claim_try(&record) {
        return Ok(());
    }
    if let Some(open) = open_try(&mut storage) {
        return Err(wait_for(&open));
    }
    world.resource_mut::<Match>().record.chosen = true;
    if record.is_practice() { Ok(()) } else { Err(TAKEN.into()) }
}
