//! A board as text.

use std::fmt::Display;

use super::columns::left;
use crate::ai::sea::Chances;
use crate::rules::sea::{Line, Mark, Notation, Rules, Sight, Square, Squares};
use crate::words::{self, say};

/// The columns that a square takes on a board, and on a heat map.
const MARK_WIDTH: usize = 3;
const CHANCE_WIDTH: usize = 5;
/// The column at which a second board begins.
const SECOND_BOARD: usize = 38;

/// What the signs on a board mean.
pub fn key(has_clear_squares: bool) -> String {
    match has_clear_squares {
        true => say!("terminal-chart-key-with-clear"),
        false => say!("terminal-chart-key"),
    }
}

pub fn sign(mark: Mark) -> char {
    match mark {
        Mark::Wreck => '#',
        Mark::Hit => 'x',
        Mark::Miss => 'o',
        Mark::Clear => '-',
        Mark::Ship => 'S',
        Mark::Untried => '.',
    }
}

/// A board's lines. A drone's count stands to the right of its row, or under its column. The
/// squares that a salvo is `aimed` at are numbered.
pub fn board(rules: Rules, title: &str, sight: &Sight, aimed: &[Square]) -> Vec<String> {
    let cell = |square: Square| match aimed.iter().position(|&other| other == square) {
        Some(place) => (place + 1).to_string(),
        None => sign(sight.mark(square)).into(),
    };
    let count = |line: Line| {
        let scan = sight.view.scans.iter().find(|(other, _)| *other == line);
        scan.map(|(_, count)| count.to_string())
    };
    let corner = match rules.notation {
        Notation::Letters => "",
        Notation::Pairs => r"y\x",
    };
    let labels = columns(rules).map(|column| rules.label(column));
    let mut lines = vec![format!("     {title}"), cells(corner, labels, MARK_WIDTH)];

    for row in rows(rules) {
        let squares = row.squares(rules.side);
        let line = cells(&rules.label(row), squares.iter().map(cell), MARK_WIDTH);
        lines.push(match count(row) {
            Some(count) => format!("{line}  < {count}"),
            None => line,
        });
    }
    if columns(rules).any(|column| count(column).is_some()) {
        let counts = columns(rules).map(|column| count(column).unwrap_or_default());
        lines.push(cells("^", counts, MARK_WIDTH));
    }
    lines
}

pub fn side_by_side(first: Vec<String>, second: Vec<String>) -> Vec<String> {
    let join = |(first, second): (&String, String)| left(first, SECOND_BOARD) + &second;
    first.iter().zip(second).map(join).collect()
}

/// How a heat map writes its percentages.
#[derive(Clone, Copy)]
pub enum Figures {
    WithSign,
    Bare,
}

/// The chance on each of `squares`, with a line end after every row.
pub fn heat(rules: Rules, squares: Squares, chances: &Chances, figures: Figures) -> String {
    let figure = |square: Square| match figures {
        _ if !squares.contains(square) => "-".into(),
        Figures::WithSign => words::percent(chances.of(square)),
        Figures::Bare => format!("{:.0} ", 100.0 * chances.of(square)),
    };
    let labels = columns(rules).map(|column| rules.label(column));
    let mut lines = vec![cells("", labels, CHANCE_WIDTH)];
    for row in rows(rules) {
        let squares = row.squares(rules.side);
        lines.push(cells(
            &rules.label(row),
            squares.iter().map(figure),
            CHANCE_WIDTH,
        ));
    }
    lines.join("\n") + "\n"
}

fn rows(rules: Rules) -> impl Iterator<Item = Line> {
    (0..rules.side).map(Line::Row)
}

fn columns(rules: Rules) -> impl Iterator<Item = Line> {
    (0..rules.side).map(Line::Column)
}

/// A line of a grid: its label, and then each cell at the right of `width` columns.
fn cells(label: &str, cells: impl Iterator<Item: Display>, width: usize) -> String {
    let mut line = format!("{label:>3}");
    line.extend(cells.map(|cell| format!("{cell:>width$}")));
    line
}
