//! The help in the terminal, with its illustrations spelled out.

use std::fmt::Display;

use super::chart;
use super::columns;
use super::console::{Console, Stop};
use crate::play::Request;
use crate::present::Side;
use crate::present::help::{self, Illustration, Topic, Turn};
use crate::present::setup::Title;
use crate::rules::sea;
use crate::rules::tiles::Mark;
use crate::words::{marks, say};

pub fn explain_all(console: &mut Console) -> Result<Request, Stop> {
    for title in Title::ALL {
        console.say_apart(format!("=== {title} ==="))?;
        explain(&help::topics(title), console)?;
    }
    console.say_apart(say!("terminal-help-guide"))?;
    Ok(Request::Leave)
}

pub fn explain(topics: &[Topic], console: &mut Console) -> Result<(), Stop> {
    for topic in topics {
        console.say_apart(topic.title.to_uppercase())?;
        console.paragraph(&topic.gist)?;
        console.paragraph(&topic.text)?;
        for line in spell_out(&topic.illustration) {
            console.hanging("  ", &line)?;
        }
    }
    Ok(())
}

fn spell_out(illustration: &Illustration) -> Vec<String> {
    match illustration {
        Illustration::Tiles(tiles) => vec![
            row(say!("terminal-help-value"), tiles, |tile| tile.value()),
            row(say!("terminal-help-points"), tiles, |tile| tile.points()),
        ],
        Illustration::Round(turns) => vec![
            row(say!("terminal-help-side"), turns, mover),
            row(say!("terminal-help-tile"), turns, |turn| turn.tile.value()),
            row(say!("terminal-help-total"), turns, |turn| turn.total),
        ],
        Illustration::Chart { rows, caption, .. } => {
            let clear = chart::sign(sea::Mark::Clear);
            let key = chart::key(rows.iter().any(|marks| marks.contains(clear)));
            let rows = rows.iter().map(|marks| spaced(marks));
            rows.chain([caption.clone(), key]).collect()
        }
        Illustration::Marks => Mark::ALL.map(marks::explanation).into(),
        _ => Vec::new(),
    }
}

fn mover(turn: &Turn) -> String {
    match turn.side {
        Side::Near => say!("terminal-help-you"),
        Side::Far => say!("terminal-help-computer"),
    }
}

/// A row of a table, with a cell for each of `items`.
fn row<T, Cell: Display>(label: String, items: &[T], cell: impl Fn(&T) -> Cell) -> String {
    let cell = |item| columns::right(&cell(item).to_string(), 5);
    let cells = items.iter().map(cell);
    columns::left(&label, 7) + &cells.collect::<String>()
}

fn spaced(marks: &str) -> String {
    let marks: Vec<String> = marks.chars().map(String::from).collect();
    marks.join(" ")
}
