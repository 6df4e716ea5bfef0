//! `wardroom solve`

use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::{Arguments, Failure};
use crate::ai::primes::{choose, margin};
use crate::play::primes::wording;
use crate::rules::primes::Position;

#[derive(Serialize)]
struct Analysis {
    total: i32,
    margins: BTreeMap<i32, i32>,
    choice: Option<i32>,
    reason: String,
}

pub fn print(arguments: &Arguments, tiles: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let mut position = Position::new(arguments.target);
    let words = tiles
        .iter()
        .flat_map(|tile| tile.split([',', ' ']))
        .filter(|word| !word.is_empty());
    for (word, number) in words.zip(1..) {
        let illegal = |rule: String| Failure::Input(format!("move {number} is illegal. {rule}"));
        let value = word.parse().map_err(|_| {
            illegal(format!(
                "{word:?} is not a tile. The tiles are 1, 2, 3, 5 and 7."
            ))
        })?;
        position = position
            .play(value)
            .map_err(|rule| illegal(rule.to_string()))?;
    }
    let choice = choose(
        position,
        arguments.level,
        arguments.seed.unwrap_or_default(),
    );
    let analysis = Analysis {
        total: position.total(),
        margins: position
            .moves()
            .map(|tile| (tile.value(), -margin(position.after(tile))))
            .collect(),
        choice: choice.map(|choice| choice.tile().value()),
        reason: choice.map_or_else(|| ending(position), |choice| choice.explanation()),
    };
    if arguments.json {
        return super::print_json(&analysis, out);
    }
    writeln!(
        out,
        "Total {}: {}.",
        analysis.total,
        wording::distance(analysis.total, arguments.target)
    )?;
    if choice.is_none() {
        return Ok(writeln!(out, "{}", analysis.reason)?);
    }
    let mover = ["first", "second"][position.tiles_played() % 2];
    writeln!(
        out,
        "The {mover} mover is to play. With perfect play, before the bonus:"
    )?;
    for (tile, margin) in &analysis.margins {
        match margin {
            0 => writeln!(out, "  {tile} ties")?,
            1.. => writeln!(out, "  {tile} wins by {margin}")?,
            _ => writeln!(out, "  {tile} loses by {}", -margin)?,
        }
    }
    Ok(writeln!(
        out,
        "{} says: {}",
        arguments.level, analysis.reason
    )?)
}

fn ending(position: Position) -> String {
    let mut scores = position.scores();
    scores.rotate_left(position.tiles_played() % 2);
    let [first, second] = scores;
    format!(
        "The round is over. Before the bonus, the first mover has {first} and the second has {second}."
    )
}
