//! The guided round and the puzzles in the terminal.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::console::{Console, Stop};
use super::primes::{ask_for_tile, standing, summary};
use crate::play::primes::Table;
use crate::play::{Lesson, Lobby, Match, Puzzles, Request};

pub fn choose_puzzle(
    puzzles: &Puzzles,
    lobby: &Lobby,
    console: &mut Console,
    fresh: bool,
) -> Result<Request, Stop> {
    let solved = puzzles.solved(&lobby.progress);
    if fresh {
        let count = solved.iter().filter(|solved| **solved).count();
        console.say(format!(
            "\n{}\nTarget {}: {count} of {} solved.",
            Puzzles::RULE,
            puzzles.target,
            solved.len()
        ))?;
    }
    let next = solved.iter().position(|solved| !solved).unwrap_or_default() + 1;
    let rule = format!(
        "Choose a puzzle from 1 to {}, or another target, as in: target 24",
        solved.len()
    );
    console.ask_or(
        "A puzzle's number, or target N",
        next,
        |answer| match answer.strip_prefix("target") {
            Some(target) => target.parse().map(Request::Puzzles),
            None => {
                let index = answer
                    .parse()
                    .ok()
                    .and_then(|number: usize| number.checked_sub(1));
                index
                    .filter(|&index| index < solved.len())
                    .map(Request::Puzzle)
                    .ok_or(rule.clone())
            }
        },
    )
}

pub fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let mut view = SystemState::<Table>::new(world);
    let table = view.get(world).map_err(std::io::Error::other)?;
    let lesson = world.resource::<Lesson>();
    if fresh {
        if let Some(result) = table.rounds.results.last() {
            console.say(summary(
                result,
                table.target(),
                &world.resource::<Match>().record.names(),
            ))?;
        } else if !lesson.is_waiting() {
            console.say(standing(&table))?;
        }
        console.paragraph(&format!("{}: {}", lesson.title(), lesson.words()))?;
    }
    if lesson.is_waiting() {
        console.ask("Press Enter to go on:", |_| Ok(Request::Ready))
    } else {
        ask_for_tile(&table, console)
    }
}
