//! Text in columns, however wide its letters are.

use unicode_width::UnicodeWidthStr;

/// The least width of a column that holds a name.
pub const NAME: usize = 12;

/// Fills a cell out to the width of its column: [`left`] or [`right`].
pub type Align = fn(&str, usize) -> String;

pub fn left(cell: &str, width: usize) -> String {
    cell.to_owned() + &" ".repeat(width.saturating_sub(cell.width()))
}

pub fn right(cell: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(cell.width())) + cell
}

/// The width of a column that holds these `cells`, and is at least `least` wide.
pub fn widest<'a>(cells: impl IntoIterator<Item = &'a String>, least: usize) -> usize {
    cells
        .into_iter()
        .map(|cell| cell.width())
        .fold(least, usize::max)
}

/// Indented lines, in which each column is as wide as its cells need. An empty one is left out.
pub fn grid<const N: usize>(rows: &[[String; N]], aligns: [Align; N]) -> String {
    let width = |column: usize| widest(rows.iter().map(|row| &row[column]), 0);
    let line = |row: &[String; N]| {
        let columns = (0..N).filter(|&column| width(column) > 0);
        let line: String = columns
            .map(|column| format!("  {}", aligns[column](&row[column], width(column))))
            .collect();
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
