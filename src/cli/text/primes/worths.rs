//! The sums, done for the player: what each tile in hand is worth now, and what it would do.

use std::collections::BTreeSet;

use crate::cli::text::columns::{grid, left, right};
use crate::play::Activity;
use crate::present::Audience;
use crate::present::primes::{Preview, Tableau};
use crate::rules::tiles::{Mark, Tile, Worth};
use crate::rules::{BySeat, Seat};
use crate::words::{marks, say};

/// Follows the worth of a tile whose mark would fire.
const LIT: char = '*';

/// A row for each tile of either hand, after an empty line. Nothing once the round is over.
pub fn of_hands(tableau: &Tableau, names: &BySeat<String>, activity: Activity) -> Option<String> {
    tableau.mover()?;
    let audience = tableau.audience(names);
    let mut rows = vec![heads()];
    let mut is_any_lit = false;
    for seat in [tableau.viewer.other(), tableau.viewer] {
        let mut name = Some(names[seat].clone());
        for tile in tableau.hand(seat).tiles() {
            let worth = tableau.position().worth(tile);
            let [makes, verdict] = prospect(tableau, seat, tile, activity, &audience);
            is_any_lit |= worth.fired.is_some();
            rows.push([
                name.take().unwrap_or_default(),
                tile.to_string(),
                tile.points().to_string(),
                mark_on(tile),
                coin(worth),
                makes,
                verdict,
            ]);
        }
    }
    let table = grid(&rows, [left, right, right, left, left, right, left]);
    Some(match is_any_lit {
        true => format!("\n{table}\n  {LIT} {}", say!("terminal-lit-key")),
        false => format!("\n{table}"),
    })
}

fn heads() -> [String; 7] {
    [
        String::new(),
        say!("terminal-help-tile"),
        say!("terminal-help-points"),
        say!("terminal-column-mark"),
        say!("terminal-column-now"),
        say!("terminal-column-makes"),
        String::new(),
    ]
}

/// "Rising +3", or nothing.
pub fn mark_on(tile: Tile) -> String {
    let named = |mark: Mark| match mark.bonus() {
        0 => mark.to_string(),
        bonus => say!("terminal-mark-and-bonus", mark = mark.to_string(), bonus),
    };
    tile.mark().map(named).unwrap_or_default()
}

/// "+5*", "+2" or "bust".
pub fn coin(worth: Worth) -> String {
    let points = say!("table-card-points", points = worth.points);
    match worth.fired {
        Some(_) => format!("{points}{LIT}"),
        None if worth.is_bust => say!("table-distance-bust"),
        None => points,
    }
}

/// The total and the lead that a tile would make, if it is of the seat to move.
fn prospect(
    tableau: &Tableau,
    seat: Seat,
    tile: Tile,
    activity: Activity,
    audience: &Audience,
) -> [String; 2] {
    let preview = Preview::on(tableau, tile).filter(|_| tableau.mover() == Some(seat));
    let cells = |preview: Preview| {
        [
            preview.total.to.to_string(),
            preview.verdict(activity, audience),
        ]
    };
    preview.map(cells).unwrap_or_default()
}

/// A line for each mark that is on any of `tiles`.
pub fn explain_marks(tiles: impl IntoIterator<Item = Tile>) -> String {
    let present: BTreeSet<Mark> = tiles.into_iter().filter_map(Tile::mark).collect();
    if present.is_empty() {
        return say!("terminal-no-marks");
    }
    let line = |mark| format!("  {}", marks::explanation(mark));
    present.into_iter().map(line).collect::<Vec<_>>().join("\n")
}
