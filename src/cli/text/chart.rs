//! Boards and lists of results as text.

use crate::ai::sea::Chances;
use crate::play::Standings;
use crate::play::sea::wording;
use crate::rules::Kind;
use crate::rules::sea::{Line, Mark, Sight, Square, Squares, Variant};

pub const KEY: &str = ". water   o miss   x hit   # wreck   S ship";

/// A board's lines, all of one width.
pub fn board(variant: Variant, title: &str, sight: &Sight) -> Vec<String> {
    let (view, side) = (&sight.view, variant.side());
    let mark = |square: Square| {
        let sign = match sight.mark(square) {
            Mark::Wreck => '#',
            Mark::Hit => 'x',
            Mark::Miss => 'o',
            Mark::Ship => 'S',
            Mark::Untried => '.',
        };
        sign.to_string()
    };
    let count = |line| {
        view.scans
            .iter()
            .find(|(scanned, _)| *scanned == line)
            .map_or(String::new(), |(_, count)| count.to_string())
    };
    let row = |label: &str, cells: Vec<String>| {
        cells
            .iter()
            .fold(format!("{label:>3}"), |row, cell| format!("{row}{cell:>3}"))
    };
    let columns =
        |cell: &dyn Fn(Line) -> String| (0..side).map(|x| cell(Line::Column(x))).collect();

    let mut lines = vec![
        format!("     {title}"),
        row(
            if variant.is_boats() { "y\\x" } else { "" },
            columns(&|line| variant.label(line)),
        ),
    ];
    for line in (0..side).map(Line::Row) {
        let scanned = Some(count(line))
            .filter(|count| !count.is_empty())
            .map_or(String::new(), |count| format!("  < {count}"));
        lines.push(
            row(
                &variant.label(line),
                line.squares(side).iter().map(mark).collect(),
            ) + &scanned,
        );
    }
    if view
        .scans
        .iter()
        .any(|(line, _)| matches!(line, Line::Column(_)))
    {
        lines.push(row("^", columns(&count)));
    }
    lines
}

/// The chance on each of `squares`, with a line end after every row.
pub fn heat(variant: Variant, squares: Squares, chances: &Chances) -> String {
    let cell = |square| {
        if squares.contains(square) {
            chances.percent(square)
        } else {
            "-".into()
        }
    };
    let row = |label: String, cells: Vec<String>| {
        cells
            .iter()
            .fold(format!("{label:>3}"), |row, cell| format!("{row}{cell:>5}"))
            + "\n"
    };
    let lines = 0..variant.side();
    let mut text = row(
        String::new(),
        lines
            .clone()
            .map(|x| variant.label(Line::Column(x)))
            .collect(),
    );
    text.extend(lines.map(Line::Row).map(|line| {
        row(
            variant.label(line),
            line.squares(variant.side()).iter().map(cell).collect(),
        )
    }));
    text
}

pub fn side_by_side(left: &[String], right: &[String]) -> String {
    left.iter()
        .zip(right)
        .map(|(left, right)| format!("{left:<38}{right}"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The first `most` results of `kind`'s list, and the latest wherever it came.
pub fn standings(standings: &Standings, kind: Kind, most: usize) -> String {
    let lines = standings.lines(kind, ..most);
    let mut text = wording::list_title(kind)
        + if lines.is_empty() {
            "\n  No wins yet."
        } else {
            ""
        };
    for line in &lines {
        let mark = if line.is_latest { "  < this game" } else { "" };
        text += &format!(
            "\n{:>3}. {:<19} {:>11}  {}{mark}",
            line.place, line.result, line.date, line.name
        );
    }
    match standings.length(kind) - lines.len() {
        0 => text,
        more => format!("{text}\n     and {more} more"),
    }
}
