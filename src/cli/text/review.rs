//! A review in the terminal.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::console::{Console, Stop};
use crate::play::primes::Table;
use crate::play::{Request, Review};
use crate::rules::Game;

const COMMANDS: &str = "Press Enter for the next move, or type back, mistake, a move's number, list, try (as practice), share or done.";

pub fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let mut view = SystemState::<Table>::new(world);
    let table = view.get(world).map_err(std::io::Error::other)?;
    let review = world.resource::<Review>();
    if fresh {
        let (heading, words) = review.words();
        let grade = review
            .note()
            .and_then(|note| note.grade)
            .map_or(String::new(), |grade| format!(" {}.", grade.name()));
        console.say(match review.record.game {
            _ if review.cursor == 0 => format!("\n{}", list(review)),
            Game::Primes(_) => super::primes::standing(&table),
            Game::Sea(_) => format!(
                "\n{}",
                super::sea::charts(world.resource(), &review.whose())
            ),
        })?;
        console.paragraph(&format!("{}. {heading}.{grade} {words}", review.place()))?;
    }
    let request = console.ask(
        "Review: Enter, back, mistake, a number, list, try, share or done:",
        |answer| match answer {
            "" if review.cursor == review.length() => Ok(Request::Close),
            "" => Ok(Request::Seek(review.cursor + 1)),
            "b" | "back" => Ok(Request::Seek(review.cursor.saturating_sub(1))),
            "mistake" => review
                .next_mistake()
                .map(Request::Seek)
                .ok_or("There is no other mistake.".into()),
            "l" | "list" => Ok(Request::Seek(0)),
            "t" | "try" => Ok(Request::Retry),
            "s" | "share" if review.record.is_finished() => {
                Err(review.record.shared().to_json().trim_end().into())
            }
            "s" | "share" => Err("A game can be shared once it is finished.".into()),
            "d" | "done" => Ok(Request::Close),
            number => number
                .parse()
                .ok()
                .filter(|&number| number <= review.length())
                .map(Request::Seek)
                .ok_or(COMMANDS.into()),
        },
    )?;
    if matches!(request, Request::Retry) && review.before_move().is_some() {
        console.say("This try is practice. Type back to return to the review.")?;
    }
    Ok(request)
}

fn list(review: &Review) -> String {
    let lines = review.analysis.notes.iter().zip(1..).map(|(note, number)| {
        format!(
            "{number:>3}. {:<24}{}",
            note.title,
            note.grade.map_or("", |grade| grade.name())
        )
        .trim_end()
        .to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}
