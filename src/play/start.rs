//! The ways into a game.

use bevy::prelude::*;
use jiff::civil::Date;
use rand::rngs::SysRng;
use rand::{Rng, TryRng};

use super::lobby::progress;
use super::sea::Dock;
use super::{Announcement, Lesson, Lobby, Match, Request, Review, Screen, Storage, daily, game, review};
use crate::ai::sea::{hidden_layout, random_layout};
use crate::rules::sea::Variant;
use crate::rules::{Game, Level, Purpose, Record, Seed};

/// A seed that nobody chose.
pub fn fresh_seed() -> Seed {
    Seed(SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64))
}

/// A chosen seed serves one game, and leads on to the next game's.
fn take_seed(lobby: &mut Lobby) -> Seed {
    let following = lobby.chosen_seed.map(|seed| Seed(seed.rng(Purpose::NextGame, 0, 0).next_u64()));
    std::mem::replace(&mut lobby.chosen_seed, following).unwrap_or_else(fresh_seed)
}

pub fn new_id() -> String {
    format!("{:013}-{:08x}", jiff::Timestamp::now().as_millisecond(), fresh_seed().0 as u32)
}

/// With a `day`, the game is that day's challenge.
pub fn new_game(
    In((mut game, level, day)): In<(Game, Level, Option<Date>)>,
    mut lobby: ResMut<Lobby>,
    mut storage: Option<ResMut<Storage>>,
    last_dock: Option<Res<Dock>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result<(), String> {
    if let Game::Sea(log) = &game
        && let Variant::Battle { fleet, .. } = log.variant
        && log.ships.player.is_empty()
    {
        fleet.check()?;
        lobby.profile.remember(&game, level);
        let mut dock = Dock::new(log.variant, level, lobby.chosen_seed.unwrap_or_else(fresh_seed));
        // A look back at the set-up does not cost the player their layout.
        if let Some(last) = last_dock.filter(|last| last.variant.lengths() == log.variant.lengths()) {
            dock.ships.clone_from(&last.ships);
        }
        commands.insert_resource(dock);
        screen.set(Screen::Placement);
        return Ok(());
    }
    let seed = if day.is_some() { fresh_seed() } else { take_seed(&mut lobby) };
    let learns = level == Level::Impossible && matches!(&game, Game::Sea(log) if log.variant.is_battle());
    let memory = storage
        .as_mut()
        .filter(|_| learns)
        .map(|storage| storage.load_memory(lobby.profile.name.as_ref()))
        .unwrap_or_default();
    if let Game::Sea(log) = &mut game {
        let rng = &mut seed.rng(Purpose::Layout, 0, 0);
        let layout = match day {
            Some(day) => daily::layout(day),
            None if learns => hidden_layout(&log.variant.lengths(), &memory, rng),
            None => random_layout(log.variant.side(), &log.variant.lengths(), rng),
        };
        log.ships.computer = layout.ok_or("No way to fit that fleet was found.")?;
    }
    game.check_setup()?;

    commands.remove_resource::<Dock>();
    lobby.profile.remember(&game, level);
    let abandoned = lobby.unfinished.take();
    let mut chosen = lobby.chosen_seed.is_some() && day.is_none();
    if let Some(storage) = &mut storage {
        storage.save_profile(&lobby.profile);
        if let Some(record) = &abandoned {
            storage.end_game(record, super::now());
        }
        chosen |= day.is_some_and(|day| storage.tries().iter().any(|each| each.day == day));
    }
    if matches!(game, Game::Primes(_)) {
        lobby.note_progress(storage.as_deref_mut(), |progress| progress.introduced = true);
    }
    let record = Record { chosen, daily: day, seed: Some(seed), memory, ..own(&lobby, Record::new(game, level)) };
    commands.queue(|world: &mut World| sit_down(world, record));
    Ok(())
}

pub fn rematch(game: Res<Match>, mut lobby: ResMut<Lobby>, mut requests: MessageWriter<Request>) {
    // Any other saved game is not the one being replaced.
    lobby.unfinished = None;
    requests.write(Request::NewGame(game.record.game.afresh(), game.record.level));
}

/// `record` as a game of this player's that begins now.
fn own(lobby: &Lobby, record: Record) -> Record {
    Record { name: lobby.profile.name.clone(), id: Some(new_id()), date: Some(super::now().to_string()), ..record }
}

/// Plays on from an unfinished record, and reviews a finished one, which is never stored.
pub fn open(world: &mut World, record: Record) -> Result<(), String> {
    if world.get_resource_mut::<Storage>().is_some_and(|mut storage| daily::is_spoiled_by(&record, &mut storage)) {
        tell(world, "That game has today's daily fleet in it. It will open once you have had your own try.");
        return Ok(());
    }
    stand_up(world);
    if world.get_resource_mut::<Storage>().is_some_and(|mut storage| storage.spoil_saves(&record)) {
        tell(world, "That record shows the fleet of a saved game, which is now practice.");
        let mut lobby = world.resource_mut::<Lobby>();
        if let Some(saved) = lobby.unfinished.as_mut().filter(|saved| saved.hidden_ships() == record.hidden_ships()) {
            saved.chosen = true;
        }
    }
    if record.is_finished() {
        sit_down(world, Record { chosen: true, ..record.shared() });
        return review::of_table(world);
    }
    play_copy(world, record);
    Ok(())
}

/// Plays on from `record` as practice, with an id of its own, beside any game already saved.
pub fn play_copy(world: &mut World, record: Record) {
    let mut lobby = world.resource_mut::<Lobby>();
    let seed = record.seed.or_else(|| Some(take_seed(&mut lobby)));
    let copy =
        Record { chosen: true, copied: true, seed, memory: record.memory.clone(), ..own(&lobby, record.shared()) };
    if let Some(saved) = lobby.unfinished.as_ref().map(progress) {
        tell(world, &format!("Your saved game ({saved}) is kept. Continue offers it again when this one is over."));
    }
    sit_down(world, copy);
}

pub fn sit_down(world: &mut World, record: Record) {
    if let Err(cause) = game::restore(world, record) {
        tell(world, &format!("The game resumes early, because {cause}"));
    }
}

/// Ends any review or lesson. The game that was being played is remembered as well as saved, so that
/// Continue works even when saving does not.
pub fn stand_up(world: &mut World) {
    world.remove_resource::<Lesson>();
    let reviewed = world.remove_resource::<Review>().map(|review| review.table);
    let playing = reviewed.unwrap_or_else(|| Some(world.get_resource::<Match>()?.record.clone()));
    if let Some(record) = playing.filter(|record| record.id.is_some()) {
        world.resource_mut::<Lobby>().unfinished = (!record.is_finished()).then_some(record);
    }
}

pub fn tell(world: &mut World, notice: &str) {
    world.write_message(Announcement::Notice(notice.into()));
}
