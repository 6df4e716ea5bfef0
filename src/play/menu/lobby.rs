//! The menu and registration.

use bevy::prelude::*;
use jiff::civil::Date;

use super::interruptions::Interruptions;
use super::question;
use super::resumable::Resumable;
use crate::play::game::{self, Bookmark, MenuEntry, Request, Screen};
use crate::play::history::Storage;
use crate::rules::{Kind, Name, Record, Seed};
use crate::store::{Profile, Progress};

/// What the screens outside a game show.
#[derive(Resource, Default)]
pub struct Lobby {
    pub profile: Profile,
    pub progress: Progress,
    /// The player's unfinished games, the last played first.
    pub saves: Vec<Record>,
    /// The day on which the saves were listed.
    pub today: Date,
    pub interruptions: Interruptions,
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
    pub const EXTRAS: [(MenuEntry, &str); 2] = [
        (MenuEntry::Puzzles, "Puzzles"),
        (MenuEntry::Records, "Records"),
    ];

    pub fn greeting(&self) -> String {
        self.profile
            .name
            .as_ref()
            .map_or("Welcome aboard".into(), |name| {
                format!("Welcome aboard, {name}")
            })
    }

    pub fn menu(&self) -> Vec<(MenuEntry, String)> {
        let newest = self.resumable().into_iter().next();
        let resume = newest
            .into_iter()
            .map(|game| (MenuEntry::Continue, format!("Continue: {}", game.brief)));
        let fixed = [
            (MenuEntry::Register, "Register a player"),
            (MenuEntry::Play, "Play"),
            (MenuEntry::Help, "Help"),
            (MenuEntry::Exit, "Exit"),
        ];
        resume
            .chain(fixed.map(|(entry, label)| (entry, label.to_owned())))
            .collect()
    }

    /// All that the player can go back to, newest first.
    pub fn resumable(&self) -> Vec<Resumable> {
        let places = self.interruptions.among(
            self.profile.name.as_ref(),
            self.saves.iter().cloned().map(Bookmark::saved),
        );
        places
            .into_iter()
            .filter_map(|place| Resumable::of(place, self.today))
            .collect()
    }

    /// The save whose place a new game of this kind takes. A game from a file or a review is saved beside it.
    pub fn save_of(&self, kind: Kind) -> Option<&Record> {
        self.saves
            .iter()
            .find(|save| save.kind() == kind && !save.copied)
    }

    pub fn todays_daily(&self) -> Option<&Record> {
        self.saves
            .iter()
            .find(|save| save.kind() == Kind::Daily && save.daily == Some(self.today))
    }

    pub(super) fn forget_placement(&mut self) {
        self.interruptions
            .set_placement(self.profile.name.as_ref(), None);
    }

    /// Makes a change to the player's progress, and stores it if it is one.
    pub fn note_progress(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            storage.add_progress(&self.progress);
        }
    }

    /// The warning to give before a game that would otherwise count.
    pub fn practice_warning(&self) -> Option<&'static str> {
        self.chosen_seed
            .map(|_| "With a chosen seed this is a practice game, which is not ranked.")
    }

    /// The warning to give before a new game of this kind. Today's daily challenge is resumed, not replaced.
    pub fn replacement_warning(&self, kind: Kind) -> Option<String> {
        let resumes = kind == Kind::Daily && self.todays_daily().is_some();
        self.save_of(kind)
            .filter(|save| save.is_begun() && !resumes)
            .map(|save| question::replacement(save, self.today))
    }
}

pub fn choose(world: &mut World, entry: MenuEntry) -> Result<(), String> {
    let mut lobby = world.resource_mut::<Lobby>();
    lobby.after_registering = None;
    let (is_registered, newest) = (
        lobby.profile.name.is_some(),
        lobby.resumable().into_iter().next(),
    );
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
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Register);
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
