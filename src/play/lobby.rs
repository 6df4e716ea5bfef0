//! The menu and registration.

use std::fmt;

use bevy::prelude::*;

use super::start::sit_down;
use super::{Request, Screen, Storage, primes, sea, storage};
use crate::rules::{self, Game, Record, Seed};
use crate::store::{Profile, Progress};

/// The games that Play offers and Help explains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Title {
    #[default]
    Primes,
    SeaBattle,
    Battleboats,
}

impl Title {
    pub const ALL: [Self; 3] = [Self::Primes, Self::SeaBattle, Self::Battleboats];

    pub fn of(game: &Game) -> Self {
        match game {
            Game::Primes(_) => Self::Primes,
            Game::Sea(log) if log.variant.is_boats() => Self::Battleboats,
            Game::Sea(_) => Self::SeaBattle,
        }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Primes => primes::wording::TITLE,
            Self::SeaBattle => "Sea Battle",
            Self::Battleboats => "Battleboats",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Continue,
    Register,
    Play,
    Help,
    Exit,
    Puzzles,
    Records,
    Guide,
    Habits,
}

impl MenuEntry {
    pub fn key(self) -> &'static str {
        match self {
            Self::Continue => "C",
            Self::Register => "1",
            Self::Play => "2",
            Self::Help => "3",
            Self::Exit => "4",
            Self::Puzzles => "P",
            Self::Records => "R",
            Self::Guide => "G",
            Self::Habits => "L",
        }
    }
}

/// What the screens outside a game show.
#[derive(Resource, Default)]
pub struct Lobby {
    pub profile: Profile,
    pub progress: Progress,
    /// The game that Continue resumes.
    pub unfinished: Option<Record>,
    /// Play was chosen before registering, so registration leads on to the set-up.
    pub wants_to_play: bool,
    /// The next game's seed, when the player has chosen one.
    pub chosen_seed: Option<Seed>,
}

impl Lobby {
    pub const REGISTER_FIRST: &str = "Play needs a registered player. What is your name?";
    pub const NAME_RULE: &str = "A name has 3 to 10 characters.";

    pub const MENU_RULE: &str = "Choose 1, 2, 3 or 4. P is puzzles, R records.";
    pub const PRACTICE_RULE: &str =
        "A hint or an undo makes a game practice: it is not ranked, and cannot add to a streak.";
    /// The entries that follow the numbered ones.
    pub const EXTRAS: [(MenuEntry, &str); 2] = [(MenuEntry::Puzzles, "Puzzles"), (MenuEntry::Records, "Records")];

    pub fn greeting(&self) -> String {
        self.profile.name.as_ref().map_or("Welcome aboard".into(), |name| format!("Welcome aboard, {name}"))
    }

    pub fn menu(&self) -> Vec<(MenuEntry, String)> {
        let resume =
            self.unfinished.iter().map(|record| (MenuEntry::Continue, format!("Continue: {}", progress(record))));
        let fixed = [
            (MenuEntry::Register, "Register a player"),
            (MenuEntry::Play, "Play"),
            (MenuEntry::Help, "Help"),
            (MenuEntry::Exit, "Exit"),
        ];
        resume.chain(fixed.map(|(entry, label)| (entry, label.to_owned()))).collect()
    }

    /// Makes a change to the player's progress, and stores it if it is one.
    pub(super) fn note_progress(&mut self, storage: Option<&mut Storage>, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if let Some(storage) = storage.filter(|_| self.progress != before) {
            storage.add_progress(&self.progress);
        }
    }

    /// The warning to give before a game that would otherwise count.
    pub fn practice_warning(&self) -> Option<&'static str> {
        self.chosen_seed.map(|_| "With a chosen seed this is a practice game, which is not ranked.")
    }

    /// The warning to give before a new game.
    pub fn replacement_warning(&self) -> Option<String> {
        self.unfinished.as_ref().map(|record| format!("This replaces your saved game: {}.", progress(record)))
    }
}

/// Where a saved game stands: "round 2 of 5".
pub fn progress(record: &Record) -> String {
    match &record.game {
        Game::Primes(log) => primes::wording::round_of(log.rounds.len(), log.setup).to_lowercase(),
        Game::Sea(log) => {
            let turns = if log.variant.is_battle() { log.moves.len().div_ceil(2) } else { log.moves.len() };
            format!(
                "{}, turn {}",
                if record.daily.is_some() { "Daily" } else { sea::wording::title(log.variant) },
                turns + 1
            )
        }
    }
}

pub fn choose(
    In(entry): In<MenuEntry>,
    mut lobby: ResMut<Lobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result<(), String> {
    lobby.wants_to_play = entry == MenuEntry::Play;
    match entry {
        MenuEntry::Continue => {
            let record = lobby.unfinished.clone().ok_or(Lobby::MENU_RULE)?;
            commands.queue(|world: &mut World| {
                sit_down(world, record);
                // Nothing was refused, so if the game has moved on there is nothing to explain.
                storage::catch_up(world).unwrap_or_default();
            });
        }
        MenuEntry::Puzzles => _ = commands.write_message(Request::Puzzles(default())),
        MenuEntry::Guide => _ = commands.write_message(Request::Guide),
        MenuEntry::Records => screen.set(Screen::Records),
        MenuEntry::Habits => screen.set(Screen::Habits),
        MenuEntry::Play if lobby.profile.name.is_some() => screen.set(Screen::Setup),
        MenuEntry::Play | MenuEntry::Register => screen.set(Screen::Register),
        MenuEntry::Help => screen.set(Screen::Help),
        MenuEntry::Exit => screen.set(Screen::Farewell),
    }
    Ok(())
}

pub fn register(
    In(name): In<String>,
    mut lobby: ResMut<Lobby>,
    mut storage: Option<ResMut<Storage>>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result<(), String> {
    lobby.profile.name = Some(name.parse::<rules::Name>().map_err(|error| error.to_string())?);
    if let Some(storage) = &mut storage {
        storage.save_profile(&lobby.profile);
    }
    screen.set(if lobby.wants_to_play { Screen::Setup } else { Screen::Menu });
    Ok(())
}

pub fn leave(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Menu);
}
