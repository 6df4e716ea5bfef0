//! Fits in a fleet whose ships may not touch, and that leaves too little room for chance to do it.
//!
//! The search fills the board in reading order, trying ships in a random order at each square. One
//! that goes badly at the start would take long to recover, so it is soon given up for another.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::rules::sea::{Ship, Square, Squares, blocks_taken};

/// The searches tried, and the squares that each may visit. The tightest fleets of Sea Battle take
/// a few dozen searches.
const SEARCHES: usize = 2000;
const VISITS: usize = 300;

struct Search<'a> {
    side: u8,
    /// See [`blocks_taken`].
    blocks: &'a [Squares],
    lengths: &'a [u8],
    /// For each of those, its place so far.
    places: Vec<Option<Ship>>,
    visits_left: usize,
    rng: &'a mut ChaCha8Rng,
}

/// The ships in the order of their lengths, with no corner or direction favoured.
pub fn squeeze(side: u8, lengths: &[u8], rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    let blocks = blocks(side);
    let places = (0..SEARCHES).find_map(|_| {
        let mut search = Search {
            side,
            blocks: &blocks,
            lengths,
            places: vec![None; lengths.len()],
            visits_left: VISITS,
            rng,
        };
        search.fill(Squares::board(side)).then_some(search.places)
    })?;
    let mirrors = rng.random();
    let turn = |place: Option<Ship>| mirrored(side, place?, mirrors);
    places.into_iter().map(turn).collect()
}

fn blocks(side: u8) -> Vec<Squares> {
    let is_first = |square: &Square| square.x() % 2 == 0 && square.y() % 2 == 0;
    let block = |first: Square| {
        let steps = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
        steps.filter_map(|step| first.step(side, step)).collect()
    };
    let firsts = Squares::board(side).iter().filter(is_first);
    firsts.map(block).collect()
}

/// The ship as it lies when the board is mirrored in each way that is asked for.
fn mirrored(side: u8, ship: Ship, [sideways, upright, diagonal]: [bool; 3]) -> Option<Ship> {
    let last = i32::from(side) - 1;
    let (start, end) = (ship.start(), ship.end());
    let x = if sideways { last - end.x() } else { start.x() };
    let y = if upright { last - end.y() } else { start.y() };
    let (x, y) = if diagonal { (y, x) } else { (x, y) };
    let across = ship.across() != diagonal;
    Ship::on(side, Square::on(side, x, y)?, ship.length(), across)
}

impl Search<'_> {
    /// Whether it has put the ships that are left on `free` squares.
    fn fill(&mut self, free: Squares) -> bool {
        let needed: usize = self.left().map(|(_, length)| blocks_taken(length)).sum();
        if needed == 0 {
            return true;
        }
        let open = self.blocks.iter().filter(|block| block.meets(free)).count();
        let is_hopeful = open >= needed && self.visits_left > 0;
        let Some(first) = free.iter().next().filter(|_| is_hopeful) else {
            return false;
        };
        self.visits_left -= 1;
        for (label, ship) in self.starting_at(first, free) {
            self.places[label] = Some(ship);
            if self.fill(free - ship.squares() - ship.margin(self.side)) {
                return true;
            }
            self.places[label] = None;
        }
        self.fill(free - first.into())
    }

    /// The label and length of each ship that has no place yet.
    fn left(&self) -> impl Iterator<Item = (usize, u8)> {
        let ships = self.lengths.iter().copied().enumerate();
        ships.filter(|&(label, _)| self.places[label].is_none())
    }

    /// Each way for a ship that is left to start there, with its label, in a random order.
    fn starting_at(&mut self, start: Square, free: Squares) -> Vec<(usize, Ship)> {
        let mut choices: Vec<(usize, Ship)> = Vec::new();
        for (label, length) in self.left() {
            for across in [true, false] {
                if let Some(ship) = Ship::on(self.side, start, length, across)
                    && choices.iter().all(|&(_, chosen)| chosen != ship)
                    && free.covers(ship.squares())
                {
                    choices.push((label, ship));
                }
            }
        }
        choices.shuffle(self.rng);
        choices
    }
}
