//! The menu and registration in the terminal.

use super::console::{Again, Console, Stop};
use crate::play::{MenuEntry, Refusal, Request};
use crate::present::daily::Ticket;
use crate::present::menu::{Entry, Menu, Registration};
use crate::words::say;

/// What is typed to choose an entry, in any language.
struct Keywords {
    /// This one is listed.
    key: &'static str,
    word: &'static str,
}

impl Keywords {
    const DAILY: Self = Self {
        key: "D",
        word: "daily",
    };
    const DAILY_DEAL: Self = Self {
        key: "T",
        word: "deal",
    };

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

    fn line(&self, label: &str) -> String {
        format!("  {}  {label}", self.key)
    }
}

pub fn choose(menu: Menu, dailies: [Ticket; 2], console: &mut Console) -> Result<Request, Stop> {
    console.say_apart(say!("terminal-banner"))?;
    console.say(&menu.greeting)?;
    let lists_guide = !menu.is_introduced;
    let entries = all_entries(menu);
    for entry in &entries {
        if entry.leads_to != MenuEntry::Guide || lists_guide {
            console.say(Keywords::of(entry.leads_to).line(&entry.label))?;
        }
    }
    for (keywords, ticket) in [Keywords::DAILY, Keywords::DAILY_DEAL].iter().zip(dailies) {
        let Ticket { title, state, .. } = ticket;
        console.say(keywords.line(&say!("terminal-menu-daily", title, state)))?;
    }
    console.ask(&say!("terminal-menu-prompt"), |answer| {
        if Keywords::DAILY.include(answer) {
            return Ok(Request::Daily);
        }
        if Keywords::DAILY_DEAL.include(answer) {
            return Ok(Request::DailyDeal);
        }
        let mut choices = entries.iter().map(|entry| entry.leads_to);
        choices
            .find(|&choice| Keywords::of(choice).include(answer))
            .map(Request::Choose)
            .ok_or_else(|| Again(Refusal::NoSuchEntry.to_string()))
    })
}

/// The menu, with an entry for each place that the window reaches by a button elsewhere.
fn all_entries(menu: Menu) -> Vec<Entry> {
    let mut entries = Vec::new();
    if let Some(saved) = menu.saved {
        let label = say!("terminal-menu-saves", count = saved.others);
        entries.extend([saved.newest, Entry::new(MenuEntry::Saves, label)]);
    }
    entries.extend(menu.entries);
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
    let prompt = match registration.suggestion.as_deref() {
        Some(suggestion) => say!("terminal-register-prompt-suggesting", suggestion),
        None => say!("terminal-register-prompt"),
    };
    loop {
        let name = console.answer(&prompt)?;
        match name.to_lowercase().as_str() {
            "?" | "help" => console.say(say!("terminal-register-help", rule))?,
            _ => return Ok(Request::Register(registration.name(&name).into())),
        }
    }
}
