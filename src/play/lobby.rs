//! The menu and registration.

use std::fmt;

use bevy::prelude::*;

use super::start::sit_down;
use super::{Match, Screen, Storage, primes, sea};
use crate::rules::{self, Game, Record, Seed};
use crate::store::Profile;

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
}

impl MenuEntry {
    pub fn key(self) -> &'static str {
        match self {
            Self::Continue => "C",
            Self::Register => "1",
            Self::Play => "2",
            Self::Help => "3",
            Self::Exit => "4",
        }
    }
}

/// What the screens outside a game show.
#[derive(Resource, Default)]
pub struct Lobby {
    pub profile: Profile,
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

    /// What to say to a key that is not on the menu.
    pub fn menu_rule(&self) -> &'static str {
        if self.unfinished.is_some() { "Choose 1, 2, 3 or 4, or C to continue." } else { "Choose 1, 2, 3 or 4." }
    }

    /// The warning to give before a game that would otherwise be ranked.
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
            format!("{}, turn {}", sea::wording::title(log.variant), turns + 1)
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
        MenuEntry::Continue => commands.queue(sit_down(lobby.unfinished.clone().ok_or(lobby.menu_rule())?)),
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

pub fn leave(game: Option<Res<Match>>, mut lobby: ResMut<Lobby>, mut screen: ResMut<NextState<Screen>>) {
    // Kept here as well as saved, so that Continue works even when saving does not.
    if let Some(game) = game {
        lobby.unfinished = (!game.finished).then(|| game.record.clone());
    }
    screen.set(Screen::Menu);
}
