//! The menu and registration.

use std::fmt;

use bevy::prelude::*;
use jiff::civil::DateTime;

use super::interruptions::Interruptions;
use super::{Bookmark, Request, Screen, Storage, daily, game, primes, question, sea};
use crate::rules::{Game, Kind, Name, Record, Seed};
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
    Saves,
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
            Self::Saves => "O",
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
    /// The player's unfinished games, the last played first.
    pub saves: Vec<Record>,
    pub(super) interruptions: Interruptions,
    /// What was asked for before registering, and follows it.
    pub after_registering: Option<Request>,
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
        let newest = self.resumable().into_iter().next();
        let resume = newest.into_iter().map(|game| (MenuEntry::Continue, format!("Continue: {}", game.brief)));
        let fixed = [
            (MenuEntry::Register, "Register a player"),
            (MenuEntry::Play, "Play"),
            (MenuEntry::Help, "Help"),
            (MenuEntry::Exit, "Exit"),
        ];
        resume.chain(fixed.map(|(entry, label)| (entry, label.to_owned()))).collect()
    }

    /// All that the player can go back to, newest first.
    pub fn resumable(&self) -> Vec<Resumable> {
        let places =
            self.interruptions.among(self.profile.name.as_ref(), self.saves.iter().cloned().map(Bookmark::saved));
        places.into_iter().filter_map(Resumable::of).collect()
    }

    /// The save whose place a new game of this kind takes. A game from a file or a review is saved beside it.
    pub fn save_of(&self, kind: Kind) -> Option<&Record> {
        self.saves.iter().find(|save| save.kind() == kind && !save.copied)
    }

    pub fn todays_daily(&self) -> Option<&Record> {
        self.saves.iter().find(|save| save.kind() == Kind::Daily && save.daily == Some(daily::today()))
    }

    pub(super) fn forget_placement(&mut self) {
        self.interruptions.set_placement(self.profile.name.as_ref(), None);
    }

    /// Makes a change to the player's progress, and stores it if it is one.
    pub(super) fn note_progress(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            storage.add_progress(&self.progress);
        }
    }

    /// The warning to give before a game that would otherwise count.
    pub fn practice_warning(&self) -> Option<&'static str> {
        self.chosen_seed.map(|_| "With a chosen seed this is a practice game, which is not ranked.")
    }

    /// The warning to give before a new game of this kind. Today's daily challenge is resumed, not replaced.
    pub fn replacement_warning(&self, kind: Kind) -> Option<String> {
        let resumes = kind == Kind::Daily && self.todays_daily().is_some();
        self.save_of(kind).filter(|save| save.is_begun() && !resumes).map(question::replacement)
    }
}

/// Something to go back to, in words.
pub struct Resumable {
    pub place: Bookmark,
    /// For the menu: "round 2 of 5".
    pub brief: String,
    /// For a list: "21 With Primes, Hard", and then "round 2 of 5, practice".
    pub title: String,
    pub progress: String,
}

impl Resumable {
    fn of(place: Bookmark) -> Option<Self> {
        let (brief, title, progress) = match &place {
            Bookmark::Placement { level, .. } => {
                ("placing ships".into(), Kind::SeaBattle.against(Some(*level)), "placing ships".into())
            }
            Bookmark::Table { record, last_summary: true, .. } => {
                ("your last result".into(), title(record), "over, with its result to see".into())
            }
            Bookmark::Table { record, .. } => (brief(record), title(record), progress(record)),
            _ => return None,
        };
        Some(Self { place, brief, title, progress })
    }

    /// Its line in a list: "round 2 of 5 · begun 26 Dec, 09:07".
    pub fn detail(&self) -> String {
        let began = match &self.place {
            Bookmark::Table { record, .. } => record.date.as_ref().and_then(|date| date.parse::<DateTime>().ok()),
            _ => None,
        };
        began.map_or(self.progress.clone(), |date| {
            format!("{} · begun {}", self.progress, date.strftime("%-d %b, %H:%M"))
        })
    }

    /// A game that is over has nothing left to give up.
    pub fn give_up(&self) -> Option<Request> {
        let is_over = matches!(self.place, Bookmark::Table { last_summary: true, .. });
        (!is_over).then(|| Request::GiveUp(self.place.clone()))
    }
}

/// "21 With Primes, Hard, round 2 of 5".
pub fn describe_save(record: &Record) -> String {
    format!("{}, {}", title(record), progress(record))
}

fn title(record: &Record) -> String {
    let name = record.kind().against(record.summary().level);
    earlier_day(record).map_or(name.clone(), |day| format!("{name} of {day}"))
}

/// The date of a daily challenge that is not today's.
pub fn earlier_day(record: &Record) -> Option<String> {
    record.daily.filter(|&day| day != daily::today()).map(|day| day.strftime("%-d %b").to_string())
}

fn progress(record: &Record) -> String {
    position(record) + if record.is_practice() { ", practice" } else { "" }
}

/// "round 2 of 5" or "turn 7".
fn position(record: &Record) -> String {
    match &record.game {
        Game::Primes(log) => primes::wording::round_of(log.rounds.len(), log.setup).to_lowercase(),
        Game::Sea(log) if log.variant.is_battle() => format!("turn {}", log.moves.len().div_ceil(2) + 1),
        Game::Sea(log) => format!("turn {}", log.moves.len() + 1),
    }
}

fn brief(record: &Record) -> String {
    match (&record.game, earlier_day(record)) {
        (Game::Primes(_), _) => position(record),
        (Game::Sea(_), Some(day)) => format!("Daily of {day}"),
        (Game::Sea(_), None) if record.daily.is_some() => format!("Daily, {}", position(record)),
        (Game::Sea(log), None) => format!("{}, {}", sea::wording::title(log.variant), position(record)),
    }
}

pub fn choose(world: &mut World, entry: MenuEntry) -> Result<(), String> {
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.after_registering = None;
    let (is_registered, newest) = (lobby.profile.name.is_some(), lobby.resumable().into_iter().next());
    let mut show = |screen| world.resource_mut::<NextState<Screen>>().set(screen);
    match entry {
        MenuEntry::Saves if newest.is_some() => show(Screen::Saves),
        MenuEntry::Records => show(Screen::Records),
        MenuEntry::Habits => show(Screen::Habits),
        MenuEntry::Play if is_registered => show(Screen::Setup),
        MenuEntry::Register => show(Screen::Register),
        MenuEntry::Help => show(Screen::Help),
        MenuEntry::Exit => show(Screen::Farewell),
        MenuEntry::Play => register_first(world, Request::Choose(MenuEntry::Play)),
        MenuEntry::Puzzles => _ = world.write_message(Request::Puzzles(default())),
        MenuEntry::Guide => _ = world.write_message(Request::Guide),
        MenuEntry::Continue | MenuEntry::Saves => {
            world.write_message(Request::Resume(newest.ok_or(Lobby::MENU_RULE)?.place));
        }
    }
    Ok(())
}

pub fn register_first(world: &mut World, then: Request) {
    game::clear_table(world);
    world.resource_mut::<Lobby>().after_registering = Some(then);
    world.resource_mut::<NextState<Screen>>().set(Screen::Register);
}

/// It goes by way of the menu, where the player's games are loaded.
pub fn register(
    In(name): In<String>,
    (mut lobby, mut storage): (ResMut<Lobby>, ResMut<Storage>),
    mut screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<Request>,
) -> Result<(), String> {
    let name = name.parse::<Name>().map_err(|error| error.to_string())?;
    if lobby.profile.name.is_none() {
        storage.claim_progress(&name);
    }
    lobby.profile.name = Some(name);
    storage.save_profile(&lobby.profile);
    screen.set(Screen::Menu);
    requests.write_batch(lobby.after_registering.take());
    Ok(())
}

pub fn leave(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Menu);
}
