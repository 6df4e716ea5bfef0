//! The daily challenge: one fleet a day for everyone, and one try a data folder.

use bevy::prelude::*;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::{Match, Storage};
use crate::ai::sea::random_layout;
use crate::rules::sea::{Ship, Variant};
use crate::rules::{Game, Purpose, Record, Seed};
use crate::store::Store;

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

/// Takes the day's try, just before a first shot. A practice game takes it too, since it sees the fleet.
pub fn claim(world: &mut World) -> Result<(), String> {
    let record = &world.resource::<Match>().record;
    if record.daily.is_none() || !matches!(&record.game, Game::Sea(log) if log.moves.is_empty()) {
        return Ok(());
    }
    let record = record.clone();
    let claimed = world.get_resource_mut::<Storage>().is_none_or(|mut storage| storage.claim_try(&record));
    if claimed || record.is_practice() {
        return Ok(());
    }
    world.resource_mut::<Match>().record.chosen = true;
    Err(TAKEN.into())
}
