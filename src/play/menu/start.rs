//! The one way into a new game, whichever button led there.

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::civil::Date;
use rand::rngs::SysRng;
use rand::{Rng, TryRng};

use super::question::{self, Consent, Question};
use super::{Lobby, daily, loading, lobby};
use crate::ai::sea::{hidden_layout, random_layout};
use crate::play::game::{self, Bookmark, Match, Request, Screen, WallClock};
use crate::play::history::Storage;
use crate::play::sea::Placement;
use crate::rules::sea::{Memory, Ship, Variant};
use crate::rules::{Game, Kind, Level, Purpose, Record, Seed};
use crate::store::clock;

/// A seed that nobody chose.
pub fn fresh_seed() -> Seed {
    Seed(
        SysRng
            .try_next_u64()
            .unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64),
    )
}

/// A chosen seed serves one game, and leads on to the next game's.
fn take_seed(lobby: &mut Lobby) -> Seed {
    let following = lobby
        .chosen_seed
        .map(|seed| Seed(seed.rng(Purpose::NextGame, 0, 0).next_u64()));
    std::mem::replace(&mut lobby.chosen_seed, following).unwrap_or_else(fresh_seed)
}

/// `record` as a game of this player's that begins now.
fn own(lobby: &Lobby, record: Record, now: Timestamp) -> Record {
    let id = format!("{:013}-{:08x}", now.as_millisecond(), fresh_seed().0 as u32);
    Record {
        name: lobby.profile.name.clone(),
        id: Some(id),
        date: Some(clock::local(now).to_string()),
        ..record
    }
}

pub fn new_game(
    world: &mut World,
    game: Game,
    level: Level,
    consent: Consent,
) -> Result<(), String> {
    let request = Request::NewGame(game.clone(), level);
    let chosen = world.resource::<Lobby>().chosen_seed.is_some();
    begin(
        world,
        Record {
            chosen,
            ..Record::new(game, level)
        },
        request,
        consent,
    )
}

/// Begins `draft`, once there is a player, a fleet and leave to replace any save. It may take `request` again.
pub fn begin(
    world: &mut World,
    draft: Record,
    request: Request,
    consent: Consent,
) -> Result<(), String> {
    if world.resource::<Lobby>().profile.name.is_none() {
        lobby::register_first(world, request);
        return Ok(());
    }
    if let Game::Sea(log) = &draft.game
        && let Variant::Battle { fleet, .. } = log.variant
        && log.ships.player.is_empty()
    {
        fleet.check()?;
        world
            .resource_mut::<Lobby>()
            .profile
            .remember(&draft.game, draft.level);
        begin_placement(world, log.variant, draft.level);
        return Ok(());
    }
    let replaced = replaced_by(world, &draft);
    let clock = *world.resource::<WallClock>();
    if let Some(save) = replaced
        .as_ref()
        .filter(|save| save.is_begun() && consent == Consent::NotAsked)
    {
        return question::ask(world, Question::replace(save, clock.today(), request));
    }
    let record = world.resource_scope(|world, mut lobby: Mut<Lobby>| {
        let mut storage = world.resource_mut::<Storage>();
        let record = prepare(draft, &mut lobby, &mut storage)?;
        let record = own(&lobby, record, clock.now());
        lobby.profile.remember(&record.game, record.level);
        storage.save_profile(&lobby.profile);
        match record.kind() {
            Kind::Primes => {
                lobby.note_progress(&mut storage, |progress| progress.introduced = true)
            }
            Kind::SeaBattle => lobby.forget_placement(),
            _ => {}
        }
        if let Some(save) = &replaced {
            storage.end_game(save, clock.now());
        }
        Ok::<_, String>(record)
    })?;
    game::clear_table(world);
    game::put_on_table(world, record);
    Ok(())
}

/// The save whose place `draft` would take, as the store has it now.
fn replaced_by(world: &mut World, draft: &Record) -> Option<Record> {
    loading::reload_saves(world);
    world.resource::<Lobby>().save_of(draft.kind()).cloned()
}

/// Gives a draft its seed and the computer's fleet.
fn prepare(mut draft: Record, lobby: &mut Lobby, storage: &mut Storage) -> Result<Record, String> {
    let seed = if draft.daily.is_some() {
        fresh_seed()
    } else {
        take_seed(lobby)
    };
    if let Game::Sea(log) = &mut draft.game {
        let learns = draft.level == Level::Impossible && log.variant.is_battle();
        if learns {
            draft.memory = storage.load_memory(lobby.profile.name.as_ref());
        }
        let layout = lay_out(
            log.variant,
            draft.daily,
            learns.then_some(&draft.memory),
            seed,
        );
        log.ships.computer = layout.ok_or("No way to fit that fleet was found.")?;
    }
    draft.game.check_setup()?;
    Ok(Record {
        seed: Some(seed),
        ..draft
    })
}

fn lay_out(
    variant: Variant,
    day: Option<Date>,
    memory: Option<&Memory>,
    seed: Seed,
) -> Option<Vec<Ship>> {
    let rng = &mut seed.rng(Purpose::Layout, 0, 0);
    match (day, memory) {
        (Some(day), _) => daily::layout(day),
        (None, Some(memory)) => hidden_layout(&variant.lengths(), memory, rng),
        (None, None) => random_layout(variant.side(), &variant.lengths(), rng),
    }
}

/// A look back at the set-up does not cost the player their layout.
pub fn begin_placement(world: &mut World, variant: Variant, level: Level) {
    let lobby = world.resource::<Lobby>();
    let mut placement =
        Placement::new(variant, level, lobby.chosen_seed.unwrap_or_else(fresh_seed));
    if let Some(Bookmark::Placement { ships, .. }) =
        lobby.interruptions.placement(lobby.profile.name.as_ref())
    {
        placement.restore(&ships);
    }
    game::clear_table(world);
    world.insert_resource(placement);
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Placement);
}

/// After a daily, a shared game or a retry, the new game is of another sort, so the player is asked first.
pub fn rematch(world: &mut World) -> Result<(), String> {
    let game = world.resource::<Match>();
    let (is_plain, draft) = (
        game.is_plain(),
        Record::new(game.record.game.afresh(), game.record.level),
    );
    if is_plain {
        return new_game(world, draft.game, draft.level, Consent::NotAsked);
    }
    let what = draft.kind().against(draft.summary().level);
    let replaced = replaced_by(world, &draft).filter(Record::is_begun);
    let request = Request::NewGame(draft.game, draft.level);
    let question = Question::start(&what, world.resource(), replaced.as_ref(), request);
    question::ask(world, question)
}

pub fn give_up(world: &mut World, place: Bookmark, consent: Consent) -> Result<(), String> {
    let clock = *world.resource::<WallClock>();
    if consent == Consent::NotAsked {
        return question::ask(world, Question::give_up(place, clock.today()));
    }
    match place {
        Bookmark::Table { record, .. } => world
            .resource_mut::<Storage>()
            .end_game(&record, clock.now()),
        _ => world.resource_mut::<Lobby>().forget_placement(),
    }
    loading::reload_saves(world);
    if world.resource::<Lobby>().resumable().is_empty() {
        world.write_message(Request::Leave);
    }
    Ok(())
}

/// Plays on from `record` as practice, with an id of its own, beside any game already saved.
pub fn play_copy(world: &mut World, record: Record) {
    let now = world.resource::<WallClock>().now();
    let mut lobby = world.resource_mut::<Lobby>();
    let seed = record.seed.or_else(|| Some(take_seed(&mut lobby)));
    let copy = Record {
        chosen: true,
        copied: true,
        seed,
        memory: record.memory.clone(),
        ..record.shared()
    };
    let copy = own(&lobby, copy, now);
    game::put_on_table(world, copy);
}

/// Puts a game on the table as the store has it, since another copy may have gone on with it.
pub fn take_up(world: &mut World, record: Record) {
    let stored = record
        .id
        .as_ref()
        .and_then(|id| world.resource_mut::<Storage>().take_up(id));
    let mut record = stored
        .filter(|stored| stored.game.check_setup().is_ok())
        .unwrap_or(record);
    // A game saved before anybody registered is for whoever plays on.
    if record.name.is_none() && !record.is_finished() {
        record
            .name
            .clone_from(&world.resource::<Lobby>().profile.name);
    }
    game::put_on_table(world, record);
}
