//! The menu, registration and help in the terminal.

use super::console::{Console, Stop};
use crate::play::help::{self, Illustration};
use crate::play::{Lobby, MenuEntry, Request, Title};
use crate::rules::primes::Tile;

pub fn menu(lobby: &Lobby, console: &mut Console) -> Result<Request, Stop> {
    console.say(format!("\nWARDROOM\n{}", lobby.greeting()))?;
    let mut entries = lobby.menu();
    match lobby.resumable().len() {
        0 => {}
        1 => entries.insert(
            1,
            (MenuEntry::Saves, "Other choices for the saved game".into()),
        ),
        games => entries.insert(
            1,
            (
                MenuEntry::Saves,
                format!("Other saved games: {}", games - 1),
            ),
        ),
    }
    entries.extend(Lobby::EXTRAS.map(|(entry, label)| (entry, label.into())));
    entries.push((
        MenuEntry::Habits,
        "Learned: what Impossible knows of you at sea".into(),
    ));
    entries.push((
        MenuEntry::Guide,
        "Guided round: learn 21 With Primes by playing".into(),
    ));
    for (entry, label) in entries
        .iter()
        .filter(|(entry, _)| *entry != MenuEntry::Guide || !lobby.progress.introduced)
    {
        console.say(format!("  {}  {label}", entry.key()))?;
    }
    console.ask("Your choice:", |answer| {
        let first_word = |label: &str| {
            label
                .split([' ', ':'])
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case(answer))
        };
        let chosen = entries
            .iter()
            .find(|(entry, label)| entry.key().eq_ignore_ascii_case(answer) || first_word(label));
        chosen
            .map(|(entry, _)| Request::Choose(*entry))
            .ok_or_else(|| Lobby::MENU_RULE.into())
    })
}

pub fn register(lobby: &Lobby, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    if fresh {
        if lobby.after_registering.is_some() {
            console.say(Lobby::REGISTER_FIRST)?;
        }
        console.say(format!(
            "{} Type m to go back to the menu.",
            Lobby::NAME_RULE
        ))?;
    }
    loop {
        let name = console.line("Your name:")?;
        match name.to_lowercase().as_str() {
            "m" | "menu" => return Err(Stop::Menu),
            "q" | "quit" | "exit" => return Err(Stop::Quit),
            "?" | "help" => {
                console.say(format!("{} Type yours, or menu or quit.", Lobby::NAME_RULE))?
            }
            _ => return Ok(Request::Register(name)),
        }
    }
}

pub fn saves(lobby: &Lobby, console: &mut Console) -> Result<Request, Stop> {
    let games = lobby.resumable();
    console.say("\nYour saved games, newest first:")?;
    for (game, number) in games.iter().zip(1..) {
        console.say(format!("  {number}  {}: {}", game.title, game.detail()))?;
    }
    let numbered = |number: &str| {
        let game = number
            .trim()
            .parse()
            .ok()
            .and_then(|number: usize| games.get(number.checked_sub(1)?));
        game.ok_or(format!(
            "Choose 1 to {}, or give one up, as in: give up 1",
            games.len()
        ))
    };
    console.ask(
        "Type a number to continue that game, or \"give up 1\", or menu:",
        |answer| match answer.strip_prefix("give up") {
            Some(number) => numbered(number)?
                .give_up()
                .ok_or("That game is over already.".into()),
            None => Ok(Request::Resume(numbered(answer)?.place.clone())),
        },
    )
}

pub fn help(console: &mut Console) -> Result<(), Stop> {
    for title in Title::ALL {
        console.say(format!("\n=== {title} ==="))?;
        explain(help::topics(title), console)?;
    }
    console.say("\nFor a guided round of 21 With Primes, type g at the menu.")
}

pub fn explain(topics: &[help::Topic], console: &mut Console) -> Result<(), Stop> {
    for topic in topics {
        console.say(format!("\n{}", topic.title.to_uppercase()))?;
        console.paragraph(topic.text)?;
        match topic.illustration {
            Some(Illustration::Tiles) => {
                console.say(row("Value", Tile::ALL.map(Tile::value)))?;
                console.say(row("Points", Tile::ALL.map(Tile::points)))?;
            }
            Some(Illustration::Round(tiles)) => {
                let totals = (1..=tiles.len())
                    .map(|count| tiles[..count].iter().map(|tile| tile.value()).sum::<i32>());
                console.say(row(
                    "Side",
                    ["you", "cpu"].into_iter().cycle().take(tiles.len()),
                ))?;
                console.say(row("Tile", tiles))?;
                console.say(row("Total", totals))?;
            }
            Some(Illustration::Chart(rows, caption)) => {
                for marks in rows {
                    console.say(
                        marks
                            .chars()
                            .fold(" ".to_owned(), |row, mark| format!("{row} {mark}")),
                    )?;
                }
                console.say(format!("  {caption}\n  {}", super::chart::KEY))?;
            }
            None => {}
        }
    }
    Ok(())
}

fn row(label: &str, cells: impl IntoIterator<Item: std::fmt::Display>) -> String {
    cells
        .into_iter()
        .fold(format!("  {label:<7}"), |row, cell| {
            format!("{row}{cell:>5}")
        })
}
