//! The menu, and registration.

use super::saves;
use crate::play::{AfterRegistering, Call, CurrentPlayer, MenuEntry, Request, Saves};
use crate::rules::Name;
use crate::words::say;

pub struct Menu {
    pub greeting: String,
    /// The name of whoever is registered.
    pub player: Option<String>,
    /// The numbered entries, top to bottom.
    pub entries: [Entry; 4],
    pub saved: Option<Saved>,
    /// The lesser entries, which follow the others.
    pub extras: [Entry; 2],
    /// Whether the player has already been introduced to the card game.
    pub is_introduced: bool,
}

/// The way back to what the player left.
pub struct Saved {
    /// It names the newest game.
    pub newest: Entry,
    /// How many games are saved besides that one.
    pub others: usize,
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
        let name = player.name().map(Name::to_string);
        Self {
            player: name.clone(),
            greeting: match name {
                Some(name) => say!("menu-greeting-by-name", name),
                None => say!("menu-greeting"),
            },
            entries: [
                Entry::new(MenuEntry::Register, say!("menu-register")),
                Entry::new(MenuEntry::Play, say!("menu-play")),
                Entry::new(MenuEntry::Help, say!("menu-help")),
                Entry::new(MenuEntry::Exit, say!("menu-exit")),
            ],
            saved: saved.split_first().map(|(newest, others)| {
                let label = say!("menu-continue", game = newest.brief.as_str());
                Saved {
                    newest: Entry::new(MenuEntry::Continue, label),
                    others: others.len(),
                }
            }),
            extras: [
                Entry::new(MenuEntry::Puzzles, say!("menu-puzzles")),
                Entry::new(MenuEntry::Records, say!("menu-records")),
            ],
            is_introduced: player.progress.introduced,
        }
    }
}

pub struct Registration {
    pub title: String,
    /// Why a name is wanted, when the player had asked for something else.
    pub reason: Option<String>,
    pub invitation: String,
    /// The name that the first player gets by typing none.
    pub suggestion: Option<String>,
    pub rule: String,
    pub confirm: String,
}

impl Registration {
    pub fn of(player: &CurrentPlayer, waiting: &AfterRegistering) -> Self {
        let reason = waiting.0.is_some().then(|| say!("register-first"));
        let invitation = match player.name() {
            Some(name) => say!("register-another", name = name.to_string()),
            None => say!("register-invitation"),
        };
        let usual = Self {
            title: say!("register-title"),
            confirm: say!("register-confirm"),
            reason,
            invitation,
            suggestion: player.name().is_none().then(|| say!("register-suggestion")),
            rule: name_rule(),
        };
        match waiting.0 {
            Some(Request::Online(Call::Join(_))) => Self {
                title: say!("register-joining-title"),
                reason: Some(say!("register-joining-first")),
                invitation: say!("register-joining"),
                confirm: say!("join-confirm"),
                ..usual
            },
            _ => usual,
        }
    }

    /// The name that would be registered, with this much typed.
    pub fn name<'a>(&'a self, typed: &'a str) -> &'a str {
        name_meant(typed, self.suggestion.as_deref())
    }
}

/// Typing nothing takes any `suggestion`.
pub fn name_meant<'a>(typed: &'a str, suggestion: Option<&'a str>) -> &'a str {
    suggestion.filter(|_| typed.is_empty()).unwrap_or(typed)
}

pub fn name_rule() -> String {
    say!(
        "register-rule",
        least = Name::LENGTH.start(),
        most = Name::LENGTH.end()
    )
}
