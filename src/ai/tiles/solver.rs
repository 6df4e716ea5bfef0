//! The solved game. A round has at most 14,400 lines of play, so it is searched to its end.

use std::cmp::{Ordering, Reverse};

use crate::rules::tiles::{Position, Tile};

/// Deeper than any round goes.
const TO_THE_END: u32 = u32::MAX;

/// The mover's final lead, before the bonus, when both players play perfectly from here.
pub fn margin(position: Position) -> i32 {
    best_rating(position, TO_THE_END, Position::lead)
}

/// As [`margin`], but no lower than `floor` and no higher than `ceiling`. The closer they are,
/// the less it has to search.
pub fn margin_within(position: Position, floor: i32, ceiling: i32) -> i32 {
    let window = Window { floor, ceiling };
    search(position, TO_THE_END, window, Position::lead).clamp(floor, ceiling)
}

/// How the round ends for whoever plays `tile`, with perfect play. `Greater` is a win.
pub fn result_of(position: Position, tile: Tile) -> Ordering {
    0.cmp(&margin_within(position.after(tile), -1, 1))
}

/// The best that the mover can make sure of after `depth` more tiles, or at the end of the round.
/// `rate` says what a position is worth to its own mover.
pub fn best_rating(position: Position, depth: u32, rate: impl Fn(Position) -> i32 + Copy) -> i32 {
    let everything = Window {
        floor: -i32::MAX,
        ceiling: i32::MAX,
    };
    search(position, depth, everything, rate)
}

/// The tiles that keep the mover's `margin`, lowest first.
pub fn perfect_tiles(position: Position, margin: i32) -> impl Iterator<Item = Tile> {
    let keeps =
        move |&tile: &Tile| margin_within(position.after(tile), -margin, 1 - margin) == -margin;
    position.moves().filter(keeps)
}

/// The tiles that make sure of the best lead `depth` tiles on, lowest first.
pub fn best_lookahead(position: Position, depth: u32) -> Vec<Tile> {
    let mut best = Vec::new();
    let mut best_lead = 1 - i32::MAX;
    for tile in position.moves() {
        // One below the best so far, so that a tie can be told from anything worse.
        let window = Window {
            floor: best_lead - 1,
            ceiling: i32::MAX,
        };
        let next = position.after(tile);
        let lead = -search(next, depth - 1, window.for_opponent(), Position::lead);
        if lead > best_lead {
            best.clear();
            best_lead = lead;
        }
        if lead == best_lead {
            best.push(tile);
        }
    }
    best
}

/// The tile that scores most now, and the first of them if there are several.
pub fn greediest(position: Position, tiles: impl Iterator<Item = Tile>) -> Option<Tile> {
    tiles.min_by_key(|&tile| Reverse(position.worth(tile).points))
}

/// The ratings that still matter. For one outside them, a search only tells on which side it lies.
#[derive(Clone, Copy)]
struct Window {
    floor: i32,
    ceiling: i32,
}

impl Window {
    fn for_opponent(self) -> Self {
        Self {
            floor: -self.ceiling,
            ceiling: -self.floor,
        }
    }
}

/// Negamax with alpha-beta pruning.
fn search(
    position: Position,
    depth: u32,
    mut window: Window,
    rate: impl Fn(Position) -> i32 + Copy,
) -> i32 {
    if depth == 0 || position.is_over() {
        return rate(position);
    }
    for tile in position.moves() {
        let rating = -search(position.after(tile), depth - 1, window.for_opponent(), rate);
        window.floor = window.floor.max(rating);
        if window.floor >= window.ceiling {
            break;
        }
    }
    window.floor
}
