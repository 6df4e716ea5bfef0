//! 21 With Primes in the terminal.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::console::{Console, Stop};
use crate::play::primes::wording::rounds_won;
use crate::play::primes::{Phase, RoundResult, Table, play, wording};
use crate::play::{Match, Request};
use crate::rules::primes::Target;
use crate::rules::{BySide, Side};

const COMMANDS: &str =
    "Type a tile's value, or hint (h), undo (u), help (?), menu (m) or quit (q).";

pub fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let mut view = SystemState::<Table>::new(world);
    let table = view.get(world).map_err(std::io::Error::other)?;
    let names = world.resource::<Match>().record.names();
    match (
        **world.resource::<State<Phase>>(),
        table.rounds.results.last(),
    ) {
        (Phase::Turns, _) if table.turn() == Some(Side::Player) => {
            if fresh {
                console.say(standing(&table))?;
            }
            ask_for_tile(&table, console)
        }
        (Phase::Summary, Some(result)) => {
            if fresh {
                console.say(format!(
                    "\n{}{}",
                    summary(result, table.target(), &names),
                    rounds_won(table.rounds.won(), &names)
                ))?;
            }
            let answer = console.ask(
                "Press Enter to go on, or type review:",
                |answer| match answer {
                    "" => Ok(Request::Ready),
                    "u" | "undo" => Ok(Request::Undo),
                    "r" | "review" => Ok(Request::Review),
                    "back" => Ok(Request::Close),
                    _ if table.rounds.all_played() => {
                        Err("The game is over. Press Enter, or type review.".into())
                    }
                    _ => Err(
                        "The round is over. Press Enter, or type review, undo, menu or quit."
                            .into(),
                    ),
                },
            );
            match answer {
                // The result comes before the menu.
                Err(Stop::Menu) if table.rounds.all_played() => Ok(Request::Ready),
                answer => answer,
            }
        }
        (Phase::GameOver, _) => {
            let won = table.rounds.won();
            console.say(format!(
                "\n{}. {}",
                wording::game_headline(won, &names),
                rounds_won(won, &names)
            ))?;
            console.say(wording::game_remark(won, world.resource()))?;
            console.after_game(world, "Rematch")
        }
        _ => Ok(Request::Ready),
    }
}

pub fn ask_for_tile(table: &Table, console: &mut Console) -> Result<Request, Stop> {
    let prompt = format!(
        "Your tile ({}), or h, u, ?, m, q:",
        table.hand(Side::Player)
    );
    loop {
        let request = console.ask(&prompt, |answer| match answer {
            "h" | "hint" => Ok(Some(Request::Hint)),
            "u" | "undo" => Ok(Some(Request::Undo)),
            "back" => Ok(Some(Request::Close)),
            "?" | "help" => Ok(None),
            _ => answer
                .parse()
                .map(|value: i64| Some(play(Side::Player, value)))
                .map_err(|_| COMMANDS.into()),
        })?;
        match request {
            Some(request) => return Ok(request),
            None => super::lobby::explain(crate::play::help::PRIMES, console)?,
        }
    }
}

pub fn standing(table: &Table) -> String {
    let round = wording::round_of(table.rounds.starters.len(), table.rounds.setup);
    let mut text = format!(
        "\n{round}. Total {}: {}.\n",
        table.total(),
        wording::distance(table.total(), table.target())
    );
    text += "              Score  Won  Last  Tiles\n";
    for side in [Side::Computer, Side::Player] {
        let (seat, hand) = (table.seat(side), table.hand(side));
        let last = seat.last_played.map_or("-".into(), |tile| tile.to_string());
        let tiles: String = hand.tiles().map(|tile| format!("{tile} ")).collect();
        let (name, gap) = (seat.name, padding(seat.name, 12));
        text += &format!(
            "  {name}{gap}{:>5}{:>5}{last:>6}  {tiles:<11}{}\n",
            seat.points,
            seat.rounds_won,
            wording::five(hand)
        );
    }
    for tile in table
        .hand(Side::Player)
        .tiles()
        .filter(|&tile| table.turn().is_some() && table.would_bust(tile))
    {
        text += &format!("  Your {tile} busts: {}.\n", table.total() + tile.value());
    }
    text.trim_end().into()
}

/// The spaces that fill a name out to `columns`, however wide its letters are.
fn padding(name: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(name.width()))
}

pub fn summary(result: &RoundResult, target: Target, names: &BySide<String>) -> String {
    let mut text = format!(
        "{}. {}.\n",
        wording::round_headline(result, names),
        wording::round_ending(result, target, names)
    );
    text += &format!(
        "{:16}{}{}{:>12}\n",
        "",
        padding(&names.player, 12),
        names.player,
        names.computer
    );
    let [ours, theirs] = Side::BOTH.map(|side| wording::tally(result.scores[side]));
    for (line, label) in wording::TALLY.into_iter().enumerate() {
        text += &format!("  {label:<14}{:>12}{:>12}\n", ours[line], theirs[line]);
    }
    text
}
