//! `wardroom solve`

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::{Arguments, Failure, print_json, print_line};
use crate::ai::tiles::{choose, margin};
use crate::present::primes::distance;
use crate::rules::Seat;
use crate::rules::tiles::{Position, Rules};
use crate::words::say;

/// The seat that began the round. Either would do.
const FIRST: Seat = Seat::BOTH[0];

/// Its fields are those of `wardroom solve --json`.
#[derive(Serialize)]
struct Analysis {
    total: i32,
    /// The mover's final lead with perfect play, by the value of the tile played.
    margins: BTreeMap<i32, i32>,
    choice: Option<i32>,
    reason: String,
}

pub fn print(arguments: &Arguments, tiles: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let position = position_after(tiles, Rules::classic(arguments.target))?;
    let analysis = Analysis::of(position, arguments);
    if arguments.json {
        return print_json(&analysis, out);
    }
    let Analysis { total, reason, .. } = analysis;
    let distance = distance(total, arguments.target);
    print_line(say!("solve-total", total, distance), out)?;
    if position.is_over() {
        return print_line(reason, out);
    }
    print_line(to_play(position), out)?;
    for (tile, margin) in analysis.margins {
        print_line(format!("  {}", prospect(tile, margin)), out)?;
    }
    let level = arguments.level.to_string();
    print_line(say!("solve-says", level, reason), out)
}

/// An argument may hold several tiles, with commas or spaces between them.
fn position_after(tiles: &[String], rules: Rules) -> Result<Position, Failure> {
    let words = tiles
        .iter()
        .flat_map(|tile| tile.split([',', ' ']))
        .filter(|word| !word.is_empty());
    let mut position = Position::new(rules, FIRST);
    for (word, number) in words.zip(1..) {
        let value = word.parse().map_err(|_| Failure::NotATile {
            number,
            word: word.into(),
        })?;
        position = position
            .play(value)
            .map_err(|rule| Failure::IllegalMove { number, rule })?;
    }
    Ok(position)
}

impl Analysis {
    fn of(position: Position, arguments: &Arguments) -> Self {
        let seed = arguments.seed.unwrap_or_default();
        let choice = choose(position, arguments.level, seed);
        Self {
            total: position.total(),
            margins: position
                .moves()
                .map(|tile| (tile.value(), -margin(position.after(tile))))
                .collect(),
            choice: choice.map(|choice| choice.tile().value()),
            reason: choice.map_or_else(|| ending(position), |choice| choice.explanation()),
        }
    }
}

fn to_play(position: Position) -> String {
    if position.mover == FIRST {
        say!("solve-first-to-play")
    } else {
        say!("solve-second-to-play")
    }
}

fn prospect(tile: i32, margin: i32) -> String {
    match margin.cmp(&0) {
        Ordering::Equal => say!("solve-ties", tile),
        Ordering::Greater => say!("solve-wins", tile, margin),
        Ordering::Less => say!("solve-loses", tile, margin = -margin),
    }
}

fn ending(position: Position) -> String {
    let mut scores = position.scores();
    if position.mover != FIRST {
        scores.reverse();
    }
    let [first, second] = scores;
    say!("solve-over", first, second)
}
