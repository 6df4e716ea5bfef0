//! The menu, registration, and the ways into a game.

use bevy::prelude::*;
use rand::rngs::SysRng;
use rand::{Rng, TryRng};

use super::{Announcement, Match, Request, Screen, Storage, game, primes};
use crate::rules::{self, Game, Level, Purpose, Record, Seed};
use crate::store::Profile;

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

    /// The warning to give before a new game.
    pub fn replacement_warning(&self) -> Option<String> {
        self.unfinished.as_ref().map(|record| format!("This replaces your saved game: {}.", progress(record)))
    }
}

fn progress(record: &Record) -> String {
    match &record.game {
        Game::Primes(log) => primes::wording::round_of(log.rounds.len(), log.setup).to_lowercase(),
    }
}

/// The next game's seed, when the player has chosen one.
#[derive(Resource)]
pub struct ChosenSeed(pub Option<Seed>);

impl ChosenSeed {
    fn next(&mut self) -> Seed {
        let following = self.0.map(|seed| Seed(seed.rng(Purpose::NextGame, 0, 0).next_u64()));
        std::mem::replace(&mut self.0, following).unwrap_or_else(|| Seed(entropy()))
    }
}

fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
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

pub fn new_game(
    In((game, level)): In<(Game, Level)>,
    mut lobby: ResMut<Lobby>,
    mut storage: Option<ResMut<Storage>>,
    mut seeds: ResMut<ChosenSeed>,
    mut commands: Commands,
) {
    lobby.profile.level = level;
    match &game {
        Game::Primes(log) => lobby.profile.primes = log.setup,
    }
    let abandoned = lobby.unfinished.take();
    if let Some(storage) = &mut storage {
        storage.save_profile(&lobby.profile);
        abandoned.inspect(|record| storage.discard_game(record));
    }
    let now = jiff::ZonedDateTime::now();
    commands.queue(sit_down(Record {
        chosen: seeds.0.is_some(),
        seed: Some(seeds.next()),
        name: lobby.profile.name.clone(),
        id: Some(new_id()),
        date: Some(now.strftime("%Y-%m-%dT%H:%M:%S").to_string()),
        ..Record::new(game, level)
    }));
}

pub fn rematch(game: Res<Match>, mut lobby: ResMut<Lobby>, mut requests: MessageWriter<Request>) {
    // Any other saved game is not the one being replaced.
    lobby.unfinished = None;
    let mut setup = game.record.game.clone();
    setup.take_moves();
    requests.write(Request::NewGame(setup, game.record.level));
}

/// An opened game is played as a copy with an id of its own, beside any game already saved.
pub fn open(In(record): In<Record>, lobby: Res<Lobby>, mut seeds: ResMut<ChosenSeed>, mut commands: Commands) {
    let finished = super::replay(&record).is_ok_and(|report| report.finished);
    if let Some(saved) = lobby.unfinished.as_ref().filter(|_| !finished) {
        let notice =
            format!("Your saved game ({}) is kept. Continue offers it again when this one is over.", progress(saved));
        commands.write_message(Announcement::Notice(notice));
    }
    commands.queue(sit_down(Record {
        chosen: true,
        seed: record.seed.or_else(|| Some(seeds.next())),
        name: if finished { record.name.clone() } else { lobby.profile.name.clone() },
        id: Some(new_id()),
        ..record
    }));
}

fn new_id() -> String {
    format!("{:013}-{:08x}", jiff::Timestamp::now().as_millisecond(), entropy() as u32)
}

fn sit_down(record: Record) -> impl Command<Out = ()> {
    |world: &mut World| {
        if let Err(cause) = game::restore(world, record) {
            world.write_message(Announcement::Notice(format!("The game resumes early, because {cause}")));
        }
    }
}
