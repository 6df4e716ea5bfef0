//! The ways into a game.

use bevy::prelude::*;
use rand::rngs::SysRng;
use rand::{Rng, TryRng};

use super::lobby::progress;
use super::sea::Dock;
use super::{Announcement, Lobby, Match, Request, Screen, Storage, game};
use crate::ai::sea::random_layout;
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

fn new_id() -> String {
    format!("{:013}-{:08x}", jiff::Timestamp::now().as_millisecond(), fresh_seed().0 as u32)
}

pub fn new_game(
    In((mut game, level)): In<(Game, Level)>,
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
    let seed = take_seed(&mut lobby);
    if let Game::Sea(log) = &mut game {
        let layout = random_layout(log.variant.side(), &log.variant.lengths(), &mut seed.rng(Purpose::Layout, 0, 0));
        log.ships.computer = layout.ok_or("No way to fit that fleet was found.")?;
    }
    game.check_setup()?;

    commands.remove_resource::<Dock>();
    lobby.profile.remember(&game, level);
    let abandoned = lobby.unfinished.take();
    if let Some(storage) = &mut storage {
        storage.save_profile(&lobby.profile);
        if let Some(record) = &abandoned {
            storage.archive_game(record);
            storage.discard_game(record);
        }
    }
    commands.queue(sit_down(Record {
        chosen: lobby.chosen_seed.is_some(),
        seed: Some(seed),
        name: lobby.profile.name.clone(),
        id: Some(new_id()),
        date: Some(super::now().to_string()),
        ..Record::new(game, level)
    }));
    Ok(())
}

pub fn rematch(game: Res<Match>, mut lobby: ResMut<Lobby>, mut requests: MessageWriter<Request>) {
    // Any other saved game is not the one being replaced.
    lobby.unfinished = None;
    requests.write(Request::NewGame(game.record.game.afresh(), game.record.level));
}

/// An unfinished game is played as a copy with an id of its own, beside any game already saved. A
/// finished one is only shown: with no id, it is never stored.
pub fn open(In(record): In<Record>, mut lobby: ResMut<Lobby>, mut commands: Commands) {
    let finished = super::replay(&record).is_ok_and(|report| report.finished);
    if let Some(saved) = lobby.unfinished.as_ref().filter(|_| !finished) {
        let notice =
            format!("Your saved game ({}) is kept. Continue offers it again when this one is over.", progress(saved));
        commands.write_message(Announcement::Notice(notice));
    }
    commands.queue(sit_down(Record {
        chosen: true,
        seed: record.seed.or_else(|| Some(take_seed(&mut lobby))),
        name: if finished { record.name.clone() } else { lobby.profile.name.clone() },
        id: (!finished).then(new_id),
        ..record
    }));
}

pub fn sit_down(record: Record) -> impl Command<Out = ()> {
    |world: &mut World| {
        if let Err(cause) = game::restore(world, record) {
            world.write_message(Announcement::Notice(format!("The game resumes early, because {cause}")));
        }
    }
}
