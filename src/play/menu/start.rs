//! The one way into a new game, whichever button led there.

use bevy::prelude::*;
use jiff::Timestamp;

use super::question::{self, Consent, Matter};
use super::{
    ChosenSeed, CurrentPlayer, Saves, daily, entries, fresh_seed, friends, player, ranks, saves,
};
use crate::ai::sea::{hidden_layout, lay_out};
use crate::play::game::{self, Bookmark, Match, Refusal, Request, Screen, WallClock};
use crate::play::history::Storage;
use crate::play::sea::Placement;
use crate::rules::sea::Rules;
use crate::rules::tiles::Variant;
use crate::rules::{Game, Kind, Level, Purpose, Record, Seed};
use crate::store::clock;

pub fn new_game(
    world: &mut World,
    game: Game,
    level: Level,
    consent: Consent,
) -> Result<(), Refusal> {
    let request = Request::NewGame(game.clone(), level);
    let draft = Record {
        chosen: world.resource::<ChosenSeed>().0.is_some(),
        ..Record::new(game, level)
    };
    begin(world, draft, request, consent)
}

/// Begins `draft`, once there is a player, a fleet and leave to replace any save. Until then it
/// puts `request` aside, to be made again.
pub fn begin(
    world: &mut World,
    draft: Record,
    request: Request,
    consent: Consent,
) -> Result<(), Refusal> {
    if world.resource::<CurrentPlayer>().name().is_none() {
        player::register_first(world, request);
        return Ok(());
    }
    if let Game::Sea(log) = &draft.game
        && log.has_fleet(Record::OWNER)
        && log.ships[Record::OWNER].is_empty()
    {
        log.rules.check()?;
        let mut player = world.resource_mut::<CurrentPlayer>();
        player.profile.remember(&draft.game, draft.level);
        begin_placement(world, log.rules, draft.level);
        return Ok(());
    }
    if let Some(Variant::Officers(rank)) = draft.variant()
        && rank > ranks::reload(world)
    {
        return Err(Refusal::RankClosed(rank));
    }
    let replaced = replaced_by(world, &draft);
    if let Some(save) = &replaced
        && save.is_begun()
        && consent == Consent::NotAsked
    {
        return question::ask(world, Matter::Replace(save.clone().into()), request);
    }

    let record = prepare(world, draft)?;
    note_start(world, &record);
    if let Some(save) = &replaced {
        abandon(world, save);
    }
    game::clear_table(world);
    game::put_on_table(world, record);
    Ok(())
}

/// The save whose place `draft` would take, as the store has it now.
fn replaced_by(world: &mut World, draft: &Record) -> Option<Record> {
    saves::reload(world);
    world.resource::<Saves>().save_of(draft.kind()).cloned()
}

fn abandon(world: &mut World, save: &Record) {
    let now = world.resource::<WallClock>().now();
    world.resource_mut::<Storage>().end_game(save, now);
}

/// Gives a draft its seed, its hidden fleet and its owner.
fn prepare(world: &mut World, mut draft: Record) -> Result<Record, Refusal> {
    let seed = match draft.daily {
        Some(day) if draft.kind() == Kind::DailyDeal => Seed::of_day(day),
        Some(_) => fresh_seed(),
        None => world.resource_mut::<ChosenSeed>().take_or_fresh(),
    };
    draft.seed = Some(seed);
    if draft.seating.is_none()
        && let Game::Sea(log) = &mut draft.game
    {
        let rules = log.rules;
        let rng = &mut seed.rng(Purpose::Layout, 0, 0);
        let layout = if let Some(day) = draft.daily {
            daily::layout(day)
        } else if draft.level == Level::Impossible && rules.two_fleets {
            let name = world.resource::<CurrentPlayer>().name().cloned();
            draft.memory = world.resource_mut::<Storage>().load_memory(name.as_ref());
            hidden_layout(rules, &draft.memory, draft.chosen, rng)
        } else {
            lay_out(rules, rng)
        };
        log.ships[Record::OWNER.other()] = layout.ok_or(Refusal::NoLayout)?;
        log.check_setup()?;
    }
    Ok(owned(world, draft))
}

/// `record` as a game of this player's that begins now.
fn owned(world: &World, record: Record) -> Record {
    let now = world.resource::<WallClock>().now();
    Record {
        name: world.resource::<CurrentPlayer>().name().cloned(),
        id: Some(new_id(now)),
        date: Some(clock::local(now).to_string()),
        ..record
    }
}

/// Tells what begins `now` from everything else.
pub fn new_id(now: Timestamp) -> String {
    format!("{:013}-{:08x}", now.as_millisecond(), fresh_seed().0 as u32)
}

/// Remembers the choices for next time, and what this game makes needless.
fn note_start(world: &mut World, record: &Record) {
    player::change_profile(world, |profile| {
        match record.is_for_two() {
            true => profile.remember_with(&record.game, record.friend()),
            false => profile.remember(&record.game, record.level),
        }
        // Only the record tells the daily challenge from any other.
        profile.game = Some(record.kind());
    });
    match record.kind() {
        Kind::Primes | Kind::Dealt | Kind::DailyDeal | Kind::Officers => {
            player::note_progress(world, |progress| progress.introduced = true)
        }
        Kind::SeaBattle | Kind::BattleForTwo => world
            .resource_mut::<Saves>()
            .forget_placement(record.is_for_two()),
        _ => {}
    }
}

/// A look back at the set-up does not cost the player their layout.
pub fn begin_placement(world: &mut World, rules: Rules, level: Level) {
    let mut placement = Placement::new(rules, level, world.resource::<ChosenSeed>().peek());
    if let Some(Bookmark::Placement { ships, .. }) = world.resource::<Saves>().placement(false) {
        placement.restore(&ships);
    }
    game::clear_table(world);
    world.insert_resource(placement);
    entries::show(world, Screen::Placement);
}

pub fn start_battle(world: &mut World) -> Result<(), Refusal> {
    // A second press can arrive in the same frame as the one that began the battle.
    let Some(placement) = world.get_resource::<Placement>() else {
        return Ok(());
    };
    if placement.company.is_some() {
        return friends::finish_placing(world);
    }
    let level = placement.level;
    let battle = placement.battle()?;
    new_game(world, battle, level, Consent::NotAsked)
}

/// After a daily, a shared game or a retry, the new game is of another sort, so it asks first.
pub fn rematch(world: &mut World) -> Result<(), Refusal> {
    let last = world.resource::<Match>();
    if let Some(request) = friends::rematch(world) {
        world.write_message(request);
        return Ok(());
    }
    let draft = Record::new(last.record.game.afresh(), last.record.level);
    if last.is_plain() {
        return new_game(world, draft.game, draft.level, Consent::NotAsked);
    }
    let request = Request::NewGame(draft.game.clone(), draft.level);
    let matter = Matter::Start {
        replaced: replaced_by(world, &draft)
            .filter(Record::is_begun)
            .map(Box::new),
        draft: draft.into(),
    };
    question::ask(world, matter, request)
}

pub fn give_up(world: &mut World, place: Bookmark, consent: Consent) -> Result<(), Refusal> {
    if consent == Consent::NotAsked {
        return question::ask(world, Matter::GiveUp(place.clone()), Request::GiveUp(place));
    }
    match place {
        Bookmark::Table { record, .. } => abandon(world, &record),
        place => world
            .resource_mut::<Saves>()
            .forget_placement(place.is_placement_for_two()),
    }
    list_what_is_left(world);
    Ok(())
}

/// With no saves left to list, it goes back to the menu.
pub fn list_what_is_left(world: &mut World) {
    saves::reload(world);
    if world.resource::<Saves>().places().is_empty() {
        world.write_message(Request::Leave);
    }
}

/// Plays on from `record` as practice, with an id of its own, beside any game already saved.
pub fn play_copy(world: &mut World, record: Record) {
    let mut chosen_seed = world.resource_mut::<ChosenSeed>();
    let copy = Record {
        chosen: true,
        copied: true,
        seed: record.seed.or_else(|| Some(chosen_seed.take_or_fresh())),
        memory: record.memory.clone(),
        ..record.shared()
    };
    let copy = owned(world, copy);
    game::put_on_table(world, copy);
}

/// Puts a game on the table as the store has it, since another copy may have gone on with it.
pub fn take_up(world: &mut World, record: Record) {
    // The store's copy of an online game would not say that the friend is on another device.
    let id = record.id.as_ref().filter(|_| !record.is_online());
    let stored = id.and_then(|id| world.resource_mut::<Storage>().take_up(id));
    let mut record = stored
        .filter(|stored| stored.game.check_setup().is_ok())
        .unwrap_or(record);
    // A game saved before anybody registered is for whoever plays on.
    if record.name.is_none() && !record.is_finished() {
        record
            .name
            .clone_from(&world.resource::<CurrentPlayer>().profile.name);
    }
    game::put_on_table(world, record);
}
