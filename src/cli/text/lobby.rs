//! The menu, registration, set-up and help in the terminal.

use super::console::{Console, Stop};
use crate::play::help::{self, Illustration};
use crate::play::primes::wording;
use crate::play::{Lobby, Request};
use crate::rules::primes::{Log, Setup, Tile};
use crate::rules::{Game, Level};

pub fn menu(lobby: &Lobby, console: &mut Console) -> Result<Request, Stop> {
    console.say(format!("\nWARDROOM\n{}", lobby.greeting()))?;
    let entries = lobby.menu();
    for (entry, label) in &entries {
        console.say(format!("  {}  {label}", entry.key()))?;
    }
    console.ask("Your choice:", |answer| {
        let first_word =
            |label: &str| label.split([' ', ':']).next().is_some_and(|word| word.eq_ignore_ascii_case(answer));
        let chosen =
            entries.iter().find(|(entry, label)| entry.key().eq_ignore_ascii_case(answer) || first_word(label));
        chosen.map(|(entry, _)| Request::Choose(*entry)).ok_or_else(|| lobby.menu_rule().into())
    })
}

pub fn register(lobby: &Lobby, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    if fresh {
        if lobby.wants_to_play {
            console.say(Lobby::REGISTER_FIRST)?;
        }
        console.say(format!("{} Type m to go back to the menu.", Lobby::NAME_RULE))?;
    }

    let name = console.line("Your name:")?;
    match name.to_lowercase().as_str() {
        "m" | "menu" => Err(Stop::Menu),
        "q" | "quit" => Err(Stop::Quit),
        _ => Ok(Request::Register(name)),
    }
}

pub fn setup(lobby: &Lobby, console: &mut Console) -> Result<Request, Stop> {
    console.say(format!("\n{}\nEnter keeps the answer in brackets, and m goes back to the menu.", wording::TITLE))?;
    if let Some(warning) = lobby.replacement_warning() {
        console.say(warning)?;
    }
    let last = lobby.profile.primes;
    let length = console.ask_or("Rounds, 1 to 9", last.length, str::parse)?;
    for (level, number) in Level::ALL.into_iter().zip(1..) {
        console.say(format!("  {number}  {level:<11} {}", wording::level(level)))?;
    }
    let level = console.ask_or("Level", lobby.profile.level, |answer| {
        let numbered = answer.parse().ok().and_then(|number: usize| Level::ALL.get(number.checked_sub(1)?));
        numbered.copied().map_or_else(|| answer.parse(), Ok)
    })?;
    let alternate = console.confirm("House rule: take turns to start?", last.alternate)?;
    let target = console.ask_or("House rule: target, 15 to 30", last.target, str::parse)?;
    Ok(Request::NewGame(Game::Primes(Log::new(Setup { length, target, alternate })), level))
}

pub fn help(console: &mut Console) -> Result<(), Stop> {
    for topic in help::PRIMES {
        console.say(format!("\n{}", topic.title.to_uppercase()))?;
        console.paragraph(topic.text)?;
        match topic.illustration {
            Some(Illustration::Tiles) => {
                console.say(row("Value", Tile::ALL.map(Tile::value)))?;
                console.say(row("Points", Tile::ALL.map(Tile::points)))?;
            }
            Some(Illustration::Round(tiles)) => {
                let totals = (1..=tiles.len()).map(|count| tiles[..count].iter().map(|tile| tile.value()).sum::<i32>());
                console.say(row("Side", ["you", "cpu"].into_iter().cycle().take(tiles.len())))?;
                console.say(row("Tile", tiles))?;
                console.say(row("Total", totals))?;
            }
            None => {}
        }
    }
    console.say(format!("\nAT THE TABLE\n{}", super::primes::COMMANDS))
}

fn row(label: &str, cells: impl IntoIterator<Item: std::fmt::Display>) -> String {
    cells.into_iter().fold(format!("  {label:<7}"), |row, cell| format!("{row}{cell:>5}"))
}
