//! The menu and registration in the terminal.

use super::console::{Again, Console, Stop};
use crate::play::{MenuEntry, Refusal, Request};
use crate::present::menu::{Entry, Menu, Registration};
use crate::words::say;

/// What is typed to choose an entry, in any language.
struct Keywords {
    /// This one is listed.
    key: &'static str,
    word: &'static str,
}

impl Keywords {
    fn of(entry: MenuEntry) -> Self {
        let keywords = |key, word| Self { key, word };
        match entry {
            MenuEntry::Continue => keywords("C", "continue"),
            MenuEntry::Saves => keywords("O", "other"),
            MenuEntry::Register => keywords("1", "register"),
            MenuEntry::Play => keywords("2", "play"),
            MenuEntry::Help => keywords("3", "help"),
            MenuEntry::Exit => keywords("4", "exit"),
            MenuEntry::Puzzles => keywords("P", "puzzles"),
            MenuEntry::Records => keywords("R", "records"),
            MenuEntry::Habits => keywords("L", "learned"),
            MenuEntry::Guide => keywords("G", "guided"),
        }
    }

    fn include(&self, answer: &str) -> bool {
        self.key.eq_ignore_ascii_case(answer) || self.word == answer
    }
}

pub fn choose(menu: Menu, console: &mut Console) -> Result<Request, Stop> {
    console.say_apart(say!("terminal-banner"))?;
    console.say(&menu.greeting)?;
    let lists_guide = !menu.is_introduced;
    let entries = all_entries(menu);
    for entry in &entries {
        if entry.leads_to != MenuEntry::Guide || lists_guide {
            let key = Keywords::of(entry.leads_to).key;
            console.say(format!("  {key}  {}", entry.label))?;
        }
    }
    console.ask(&say!("terminal-menu-prompt"), |answer| {
        let mut choices = entries.iter().map(|entry| entry.leads_to);
        choices
            .find(|&choice| Keywords::of(choice).include(answer))
            .map(Request::Choose)
            .ok_or_else(|| Again(Refusal::NoSuchEntry.to_string()))
    })
}

/// The menu, with an entry for each place that the window reaches by a button elsewhere.
fn all_entries(menu: Menu) -> Vec<Entry> {
    let mut entries = menu.entries;
    if let Some(count) = menu.other_saves {
        let label = say!("terminal-menu-saves", count);
        entries.insert(1, Entry::new(MenuEntry::Saves, label));
    }
    entries.extend(menu.extras);
    entries.push(Entry::new(MenuEntry::Habits, say!("terminal-menu-habits")));
    entries.push(Entry::new(MenuEntry::Guide, say!("terminal-menu-guide")));
    entries
}

pub fn register(
    registration: &Registration,
    console: &mut Console,
    fresh: bool,
) -> Result<Request, Stop> {
    let rule = registration.rule.as_str();
    if fresh {
        if let Some(reason) = &registration.reason {
            console.say(reason)?;
        }
        console.say(say!("terminal-register", rule))?;
    }
    loop {
        let name = console.answer(&say!("terminal-register-prompt"))?;
        match name.to_lowercase().as_str() {
            "?" | "help" => console.say(say!("terminal-register-help", rule))?,
            _ => return Ok(Request::Register(name)),
        }
    }
}
