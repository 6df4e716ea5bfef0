//! The guided round and the puzzles in the terminal.

use std::io;

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::console::{Console, Stop};
use super::primes::{ask_for_tile, standing, tabulate};
use crate::play::primes::Table;
use crate::play::{Activity, Lesson, Match, Request};
use crate::present;
use crate::present::primes::RoundSummary;
use crate::words::say;

pub fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    let mut view = SystemState::<Table>::new(world);
    let table = view.get(world).map_err(io::Error::other)?;
    let lesson = world.resource::<Lesson>();
    if lesson.awaits_reply() {
        return Ok(Request::Ready);
    }
    if fresh {
        teach(lesson, &table, world.resource(), console)?;
    }
    if let Some(answer) = lesson.cue().filter(|_| lesson.is_search()) {
        console.say(say!("lesson-answer", tile = answer.value()))?;
    }
    if !lesson.is_over() {
        return ask_for_tile(&table, world.resource(), Activity::Lesson, console);
    }
    let prompt = match lesson.puzzle {
        Some(_) => say!("lesson-ask-go-on"),
        None => say!("lesson-ask-play"),
    };
    console.ask(&prompt, |_| Ok(Request::Ready))
}

fn teach(lesson: &Lesson, table: &Table, game: &Match, console: &mut Console) -> Result<(), Stop> {
    if let Some(summary) = RoundSummary::of(table, game, Activity::Lesson) {
        console.say(tabulate(&summary.report))?;
    } else {
        console.say(standing(table, game, Activity::Lesson))?;
    }
    console.paragraph(&say!(
        "lesson-printed",
        title = present::lesson::title(lesson),
        words = present::lesson::words(lesson),
    ))
}
