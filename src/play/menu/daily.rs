//! The daily challenge: one fleet a day for everyone, and one try a data folder.

use bevy::prelude::*;
use jiff::civil::Date;

use super::question::Consent;
use super::{CurrentPlayer, Saves, saves, start};
use crate::ai::sea::random_layout;
use crate::play::game::{self, Match, Refusal, Request};
use crate::play::history::Storage;
use crate::rules::sea::{Log, Rules, Ship};
use crate::rules::{Game, Purpose, Record, Seed};
use crate::store::{Store, Try};

pub fn layout(day: Date) -> Option<Vec<Ship>> {
    let rules = Rules::CHALLENGE;
    random_layout(
        rules.side,
        &rules.lengths(),
        &mut Seed::of_day(day).rng(Purpose::Daily, 0, 0),
    )
}

fn try_on(day: Date, store: &mut Store) -> Option<Try> {
    store
        .ledger()
        .daily
        .into_iter()
        .find(|each| each.day == day)
}

/// The save of a try that is still being played.
fn save_of(taken: &Try, store: &mut Store) -> Option<Record> {
    store
        .saves()
        .into_iter()
        .find(|save| taken.result.is_none() && save.id.as_ref() == Some(&taken.id))
}

/// Whether showing `record` would give away a fleet that is still to be tried.
pub fn is_spoiled_by(record: &Record, today: Date, store: &mut Store) -> bool {
    let todays_fleet = layout(today).map(|ships| ships.into_iter().collect());
    record
        .hidden_ships()
        .is_some_and(|ships| Some(ships) == todays_fleet)
        && try_on(today, store).is_none_or(|taken| save_of(&taken, store).is_some())
}

/// Begins today's challenge, or goes back to the player's own game of it.
pub fn begin(world: &mut World, consent: Consent) -> Result<(), Refusal> {
    saves::reload(world);
    let saves = world.resource::<Saves>();
    if let Some(save) = saves.todays_daily().cloned() {
        game::clear_table(world);
        start::take_up(world, save);
        return Ok(());
    }
    let today = saves.today;
    let level = world.resource::<CurrentPlayer>().profile.level;
    let draft = Record::new(Game::Sea(Log::new(Rules::CHALLENGE)), level);
    let mut storage = world.resource_mut::<Storage>();
    let taken = try_on(today, &mut storage);
    if let Some(open) = taken
        .as_ref()
        .and_then(|taken| save_of(taken, &mut storage))
    {
        return Err(Refusal::TryUnderWay(open.name));
    }
    start::begin(
        world,
        Record {
            daily: Some(today),
            chosen: taken.is_some(),
            ..draft
        },
        Request::Daily,
        consent,
    )
}

/// Just before a first shot or hint, checks that no other game has become the day's try.
pub fn claim(world: &mut World) -> Result<(), Refusal> {
    let record = world.resource::<Match>().record.clone();
    let Some(day) = record.daily.filter(|_| !record.is_begun()) else {
        return Ok(());
    };
    let mut storage = world.resource_mut::<Storage>();
    let Some(taken) =
        try_on(day, &mut storage).filter(|taken| Some(&taken.id) != record.id.as_ref())
    else {
        return Ok(());
    };
    if let Some(open) = save_of(&taken, &mut storage) {
        return Err(Refusal::TryUnderWay(open.name));
    }
    world.resource_mut::<Match>().record.chosen = true;
    if record.is_practice() {
        Ok(())
    } else {
        Err(Refusal::TryTaken)
    }
}
