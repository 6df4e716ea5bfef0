//! `wardroom solve`

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Arguments, Failure, Source, print_json, print_line};
use crate::ai::tiles::{choose, margin};
use crate::present::primes::distance;
use crate::rules::Seat;
use crate::rules::tiles::{Hand, Position, Rules, Tile};
use crate::words::{marks, say};

// Which round to analyse.
#[derive(Args)]
pub struct Round {
    #[arg(value_name = "TILE", allow_negative_numbers = true)]
    tiles: Vec<String>,

    #[arg(long, value_name = "FILE", conflicts_with = "tiles")]
    #[arg(help = say!("usage-solve-record"))]
    pub record: Option<PathBuf>,
}

/// Its fields are those of `wardroom solve --json`.
#[derive(Serialize)]
struct Analysis {
    total: i32,
    /// The mover's final lead with perfect play, by the value of the tile played.
    margins: BTreeMap<i32, i32>,
    choice: Option<i32>,
    reason: String,
}

pub fn print(arguments: &Arguments, round: &Round, out: &mut impl Write) -> Result<(), Failure> {
    let position = match &round.record {
        Some(file) => last_position(file)?,
        None => position_after(&round.tiles, Rules::classic(arguments.target))?,
    };
    let analysis = Analysis::of(position, arguments);
    if arguments.json {
        return print_json(&analysis, out);
    }
    let Analysis { total, reason, .. } = analysis;
    let distance = distance(total, position.target);
    print_line(say!("solve-total", total, distance), out)?;
    if position.is_over() {
        return print_line(reason, out);
    }
    print_line(to_play(position), out)?;
    for (tile, &margin) in position.moves().zip(analysis.margins.values()) {
        print_line(
            format!("  {}", prospect(named(tile, position), margin)),
            out,
        )?;
    }
    let level = arguments.level.to_string();
    print_line(say!("solve-says", level, reason), out)
}

/// Where the last round of a record stands.
fn last_position(file: &Path) -> Result<Position, Failure> {
    let Source { input, record, .. } = Source::load(file)?;
    let Some(log) = record.tiles() else {
        return Err(Failure::SeaGame(input));
    };
    let position = log.rounds.last().and_then(|round| round.position().ok());
    position.ok_or(Failure::NoRound(input))
}

/// An argument may hold several tiles, with commas or spaces between them.
fn position_after(tiles: &[String], rules: Rules) -> Result<Position, Failure> {
    let words = tiles
        .iter()
        .flat_map(|tile| tile.split([',', ' ']))
        .filter(|word| !word.is_empty());
    let mut position = Position::new(rules, Seat::default());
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

fn is_first_movers_turn(position: Position) -> bool {
    position.tiles_played().is_multiple_of(2)
}

fn to_play(position: Position) -> String {
    if is_first_movers_turn(position) {
        say!("solve-first-to-play")
    } else {
        say!("solve-second-to-play")
    }
}

/// One of Classic's hand needs no more than its value.
fn named(tile: Tile, position: Position) -> String {
    if position.dealt == [Hand::CLASSIC; 2] {
        tile.to_string()
    } else {
        marks::in_full(tile)
    }
}

fn prospect(tile: String, margin: i32) -> String {
    match margin.cmp(&0) {
        Ordering::Equal => say!("solve-ties", tile),
        Ordering::Greater => say!("solve-wins", tile, margin),
        Ordering::Less => say!("solve-loses", tile, margin = -margin),
    }
}

fn ending(position: Position) -> String {
    let mut scores = position.scores();
    if !is_first_movers_turn(position) {
        scores.reverse();
    }
    let [first, second] = scores;
    say!("solve-over", first, second)
}
