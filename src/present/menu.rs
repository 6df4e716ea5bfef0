//! The menu, and registration.

use super::saves;
use crate::play::{AfterRegistering, CurrentPlayer, MenuEntry, Saves};
use crate::rules::Name;
use crate::words::say;

pub struct Menu {
    pub greeting: String,
    /// Top to bottom.
    pub entries: Vec<Entry>,
    /// The entry that the player most likely wants.
    pub main: MenuEntry,
    /// How many games are saved besides the one that Continue leads to, if there is one.
    pub other_saves: Option<usize>,
    /// The lesser entries, which follow the others.
    pub extras: Vec<Entry>,
    /// Whether the player has already been introduced to the card game.
    pub is_introduced: bool,
}

pub struct Entry {
    pub leads_to: MenuEntry,
    pub label: String,
}

impl Entry {
    pub fn new(leads_to: MenuEntry, label: String) -> Self {
        Self { leads_to, label }
    }
}

impl Menu {
    pub fn of(player: &CurrentPlayer, saves: &Saves) -> Self {
        let saved = saves::list(saves);
        let mut entries = vec![
            Entry::new(MenuEntry::Register, say!("menu-register")),
            Entry::new(MenuEntry::Play, say!("menu-play")),
            Entry::new(MenuEntry::Help, say!("menu-help")),
            Entry::new(MenuEntry::Exit, say!("menu-exit")),
        ];
        let mut main = MenuEntry::Play;
        if let Some(newest) = saved.first() {
            main = MenuEntry::Continue;
            let label = say!("menu-continue", game = newest.brief.as_str());
            entries.insert(0, Entry::new(main, label));
        }
        Self {
            greeting: match player.name() {
                Some(name) => say!("menu-greeting-by-name", name = name.to_string()),
                None => say!("menu-greeting"),
            },
            entries,
            main,
            other_saves: saved.len().checked_sub(1),
            extras: vec![
                Entry::new(MenuEntry::Puzzles, say!("menu-puzzles")),
                Entry::new(MenuEntry::Records, say!("menu-records")),
            ],
            is_introduced: player.progress.introduced,
        }
    }
}

pub struct Registration {
    /// Why a name is wanted, when the player had asked for something else.
    pub reason: Option<String>,
    pub invitation: String,
    pub rule: String,
}

impl Registration {
    pub fn of(player: &CurrentPlayer, waiting: &AfterRegistering) -> Self {
        let reason = waiting.0.is_some().then(|| say!("register-first"));
        let invitation = match player.name() {
            Some(name) => say!("register-another", name = name.to_string()),
            None => reason
                .clone()
                .unwrap_or_else(|| say!("register-invitation")),
        };
        Self {
            reason,
            invitation,
            rule: say!(
                "register-rule",
                least = Name::LENGTH.start(),
                most = Name::LENGTH.end()
            ),
        }
    }
}
