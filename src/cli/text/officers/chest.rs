//! The tiles of a campaign, listed. Those in the chest go by letters, because values repeat there.

use crate::cli::text::columns::{grid, left, right};
use crate::cli::text::console::Again;
use crate::cli::text::primes::mark_on;
use crate::rules::tiles::campaign::Chest;
use crate::rules::tiles::{Hand, Tile};
use crate::words::say;

/// Each of the chest's tiles, with its letter. It has too few to reach `m`, which is the menu.
pub fn lettered(chest: &Chest) -> impl Iterator<Item = (char, Tile)> {
    ('a'..).zip(chest.tiles())
}

pub fn tile_at(chest: &Chest, letter: char) -> Result<Tile, Again> {
    let found = lettered(chest).find(|&(own, _)| own == letter);
    found.map(|(_, tile)| tile).ok_or_else(|| {
        let last = lettered(chest).last().map_or('a', |(last, _)| last);
        Again(say!("terminal-chest-letters", last = last.to_string()))
    })
}

/// A row for each tile in the chest, which ends with its `note`.
pub fn list_chest(chest: &Chest, note: impl Fn(Tile) -> String) -> String {
    let rows = lettered(chest).map(|(letter, tile)| row(letter.to_string(), tile, note(tile)));
    list(rows)
}

pub fn list_hand(hand: Hand) -> String {
    let rows = hand
        .tiles()
        .map(|tile| row(" ".into(), tile, String::new()));
    list(rows)
}

fn row(label: String, tile: Tile, note: String) -> [String; 5] {
    let points = tile.points().to_string();
    [label, tile.to_string(), points, mark_on(tile), note]
}

fn list(rows: impl Iterator<Item = [String; 5]>) -> String {
    let heads = [
        String::new(),
        say!("terminal-help-tile"),
        say!("terminal-help-points"),
        say!("terminal-column-mark"),
        String::new(),
    ];
    let rows: Vec<_> = [heads].into_iter().chain(rows).collect();
    grid(&rows, [left, right, right, left, left])
}
