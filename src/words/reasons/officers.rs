//! An officer's plain reason for a tile, and a hint against a habit.

use std::cmp::Ordering;

use crate::ai::tiles::Choice;
use crate::rules::tiles::Tile;
use crate::rules::tiles::campaign::Habit;
use crate::words::say;

/// Unless the habit `applies`, no tile suited it.
pub fn by_habit(choice: Choice, habit: Habit, applies: bool) -> String {
    let tile = choice.tile().value();
    let points = choice.worth().points;
    match (habit, applies) {
        (Habit::MostPoints, _) => say!("reason-habit-most-points", tile, points),
        (Habit::Biggest, _) => say!("reason-habit-biggest", tile),
        (Habit::FiveFirst, true) => say!("reason-habit-five-first", tile),
        (Habit::FiveFirst, false) => say!("reason-habit-five-paid", tile),
        (Habit::Higher, true) => say!("reason-habit-higher", tile),
        (Habit::Higher, false) => say!("reason-habit-none-higher", tile),
        (Habit::Copies, true) => say!("reason-habit-copies", tile),
        (Habit::Copies, false) => say!("reason-habit-no-copy", tile),
        (Habit::MakesPrime, true) => say!("reason-habit-prime", tile),
        (Habit::MakesPrime, false) => say!("reason-habit-no-prime", tile),
        (Habit::LooksAhead, _) => say!("reason-habit-looks-ahead", tile),
        (Habit::Perfect, _) => say!("reason-habit-perfect", tile),
    }
}

pub fn foreseen(choice: Choice, reply: Option<Tile>, lead: i32, of_table: bool) -> String {
    let tile = choice.tile().value();
    let by = lead.abs();
    let result = match lead.cmp(&0) {
        Ordering::Greater => "win",
        Ordering::Equal => "tie",
        Ordering::Less => "loss",
    };
    match reply.map(Tile::value) {
        Some(reply) if of_table => say!("reason-decides", tile, reply, result, by),
        None if of_table => say!("reason-decides-end", tile, result, by),
        Some(reply) => say!("reason-foresees", tile, reply, result, by),
        None => say!("reason-foresees-end", tile, result, by),
    }
}
