//! The daily challenge and the daily deal: the same game for everyone, and one try a data folder.

use bevy::prelude::*;
use jiff::civil::Date;

use super::question::Consent;
use super::{CurrentPlayer, Saves, saves, start};
use crate::ai::sea::random_layout;
use crate::play::game::{self, Match, Refusal, Request};
use crate::play::history::{Standings, Storage};
use crate::rules::sea::{Log, Rules, Ship};
use crate::rules::tiles::{self, Setup, Variant};
use crate::rules::{Game, Kind, Purpose, Record, Seed};
use crate::store::{Store, Try};

pub fn layout(day: Date) -> Option<Vec<Ship>> {
    let rules = Rules::CHALLENGE;
    random_layout(
        rules.side,
        &rules.lengths(),
        &mut Seed::of_day(day).rng(Purpose::Daily, 0, 0),
    )
}

fn try_on(daily: Kind, day: Date, store: &mut Store) -> Option<Try> {
    let standings = Standings::new(store.ledger(), None);
    standings.try_on(daily, day).cloned()
}

/// The save of a try that is still being played.
fn save_of(taken: &Try, store: &mut Store) -> Option<Record> {
    store
        .saves()
        .into_iter()
        .find(|save| taken.result.is_none() && save.id.as_ref() == Some(&taken.id))
}

/// Whether showing `record` would give away a fleet or a deal that is still to be tried.
pub fn is_spoiled_by(record: &Record, today: Date, store: &mut Store) -> bool {
    shown_by(record, today).is_some_and(|daily| {
        try_on(daily, today, store).is_none_or(|taken| save_of(&taken, store).is_some())
    })
}

/// The daily of `day` that `record` is a game of, whatever it says of its date.
fn shown_by(record: &Record, day: Date) -> Option<Kind> {
    match &record.game {
        Game::Primes(log) => {
            let has_seed = record.seed == Some(Seed::of_day(day));
            (has_seed && log.setup.variant == Variant::Daily).then_some(Kind::DailyDeal)
        }
        Game::Sea(_) => {
            let fleet = layout(day)?.into_iter().collect();
            (record.hidden_ships() == Some(fleet)).then_some(Kind::Daily)
        }
    }
}

/// Begins today's `daily`, or goes back to the player's own game of it.
pub fn begin(world: &mut World, daily: Kind, consent: Consent) -> Result<(), Refusal> {
    saves::reload(world);
    let saves = world.resource::<Saves>();
    if let Some(save) = saves.todays(daily).cloned() {
        game::clear_table(world);
        start::take_up(world, save);
        return Ok(());
    }
    let today = saves.today;
    let (game, request) = match daily {
        Kind::DailyDeal => (
            Game::Primes(tiles::Log::new(Setup::daily())),
            Request::DailyDeal,
        ),
        _ => (Game::Sea(Log::new(Rules::CHALLENGE)), Request::Daily),
    };
    let draft = Record::new(game, world.resource::<CurrentPlayer>().profile.level);
    let mut storage = world.resource_mut::<Storage>();
    let taken = try_on(daily, today, &mut storage);
    if let Some(open) = taken
        .as_ref()
        .and_then(|taken| save_of(taken, &mut storage))
    {
        return Err(Refusal::TryUnderWay(open.name));
    }
    let record = Record {
        daily: Some(today),
        chosen: taken.is_some(),
        ..draft
    };
    start::begin(world, record, request, consent)
}

/// Just before the player's first move or hint, checks that no other game has become the day's try.
pub fn claim(world: &mut World) -> Result<(), Refusal> {
    let game = world.resource::<Match>();
    let record = game.record.clone();
    let is_due = |_: &Date| !record.is_begun() && game.awaits_person();
    let Some(day) = record.daily.filter(is_due) else {
        return Ok(());
    };
    let mut storage = world.resource_mut::<Storage>();
    let Some(taken) = try_on(record.kind(), day, &mut storage)
        .filter(|taken| Some(&taken.id) != record.id.as_ref())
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
