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
    const OPEN_ROOM: Self = Self {
        key: "F",
        word: "friend",
    };
    const JOIN_ROOM: Self = Self {
        key: "J",
        word: "join",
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

pub enum Chosen {
    Request(Request),
    /// These two ask more before there is a request.
    OpenRoom,
    JoinRoom,
}

pub fn choose(menu: Menu, dailies: [Ticket; 2], console: &mut Console) -> Result<Chosen, Stop> {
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
    console.say(Keywords::OPEN_ROOM.line(&say!("terminal-menu-open-room")))?;
    console.say(Keywords::JOIN_ROOM.line(&say!("terminal-menu-join-room")))?;
    console.ask(&say!("terminal-menu-prompt"), |answer| {
        read(answer, &entries)
    })
}

fn read(answer: &str, entries: &[Entry]) -> Result<Chosen, Again> {
    let listed = entries.iter().map(|&Entry { leads_to, .. }| {
        let request = Request::Choose(leads_to);
        (Keywords::of(leads_to), Chosen::Request(request))
    });
    let others = [
        (Keywords::DAILY, Chosen::Request(Request::Daily)),
        (Keywords::DAILY_DEAL, Chosen::Request(Request::DailyDeal)),
        (Keywords::OPEN_ROOM, Chosen::OpenRoom),
        (Keywords::JOIN_ROOM, Chosen::JoinRoom),
    ];
    let mut choices = listed.chain(others);
    let found = choices.find(|(keywords, _)| keywords.include(answer));
    Ok(found.ok_or(Refusal::NoSuchEntry)?.1)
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
