//! Puzzles from dealt hands, graded by how far one must look. There is always another set.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Puzzle, SetNumber, Topic, winners, wins_within};
use crate::ai::tiles::{Deal, Pairing};
use crate::rules::tiles::{Hand, Position, Tile};
use crate::rules::{Purpose, Seat, Seed};

/// The grades of a set.
pub const DEPTHS: RangeInclusive<u32> = 1..=6;
pub const PER_DEPTH: usize = 5;
const PER_SET: usize = PER_DEPTH * *DEPTHS.end() as usize;

/// How many tiles are played before a puzzle begins. It leaves at least three to choose from.
const OPENING: RangeInclusive<usize> = 1..=5;

/// The search for the puzzles of one set. What it finds does not depend on how it is sliced.
pub struct Search {
    set: SetNumber,
    solver: Seat,
    tries: usize,
    found: Vec<Puzzle>,
}

impl Search {
    pub fn new(set: SetNumber, solver: Seat) -> Self {
        Self {
            set,
            solver,
            tries: 0,
            found: Vec::new(),
        }
    }

    /// Does about so much more `work`, where a deal costs the square of the depth to which it is
    /// searched. Once the set is whole it is handed over, the shallowest first.
    pub fn advance(&mut self, mut work: u32) -> Option<Vec<Puzzle>> {
        while let Some(deepest) = DEPTHS.rev().find(|&depth| self.count(depth) < PER_DEPTH) {
            if work == 0 {
                return None;
            }
            work = work.saturating_sub(deepest * deepest);
            let puzzle = self.try_deal(deepest);
            self.found.extend(puzzle);
            self.tries += 1;
        }
        self.found.sort_by_key(|puzzle| puzzle.topic);
        Some(self.found.clone())
    }

    /// How many puzzles it has found at a grade.
    fn count(&self, depth: u32) -> usize {
        let is_alike = |found: &&Puzzle| found.topic == Topic::Depth(depth);
        self.found.iter().filter(is_alike).count()
    }

    /// Deals two hands and plays a few tiles at random, which may leave a puzzle that the set needs.
    fn try_deal(&self, deepest: u32) -> Option<Puzzle> {
        let seed = Seed(self.set.get().into());
        let rng = &mut seed.rng(Purpose::Puzzle, 0, self.tries);
        let played = rng.random_range(OPENING);
        let first = match played % 2 {
            0 => self.solver,
            _ => self.solver.other(),
        };
        let deal = Deal {
            seed,
            is_daily: false,
            round: 0,
            first,
            pairing: Pairing::Equals,
        };
        let rules = deal.draw(self.tries);
        let mut position = Position::new(rules, first);
        let mut tiles = Vec::new();
        for _ in 0..played {
            let tile = position.moves().choose(rng)?;
            position = position.after(tile);
            tiles.push(tile);
        }

        let depth = grade(position, deepest)?;
        let place = self.count(depth);
        (place < PER_DEPTH).then(|| Puzzle {
            key: format!("{}{depth}:{place}", prefix(self.set)),
            position,
            rules,
            first,
            tiles,
            topic: Topic::Depth(depth),
            length: depth.div_ceil(2),
        })
    }
}

/// How far one must look, if the position makes a puzzle: just one tile wins, it is not simply the
/// one that is worth most, and the marks decide it.
fn grade(position: Position, deepest: u32) -> Option<u32> {
    let depth = (1..=deepest).find(|&depth| wins_within(position, depth))?;
    let answer = only_winner(position)?;
    let is_hidden = depth == 1 || !is_worth_most(position, answer);
    let marks_decide = || only_winner(unmarked(position)) != Some(bare(answer));
    (is_hidden && marks_decide()).then_some(depth)
}

fn only_winner(position: Position) -> Option<Tile> {
    let mut winners = winners(position);
    winners.next().filter(|_| winners.next().is_none())
}

fn is_worth_most(position: Position, tile: Tile) -> bool {
    let worth = |tile| position.worth(tile).points;
    let mut others = position.moves().filter(|&other| other != tile);
    others.all(|other| worth(other) < worth(tile))
}

fn unmarked(position: Position) -> Position {
    let strip = |hand: Hand| hand.tiles().map(bare).collect();
    Position {
        hands: position.hands.map(strip),
        dealt: position.dealt.map(strip),
        ..position
    }
}

fn bare(tile: Tile) -> Tile {
    Tile::new(tile.value() as u8, tile.points() as u8)
}

/// What the keys of a set's puzzles begin with.
fn prefix(set: SetNumber) -> String {
    format!("set:{set}:")
}

/// The first set that is not finished, for a player who has `solved` the puzzles with these keys.
pub fn current_set(solved: &BTreeSet<String>) -> SetNumber {
    let is_finished = |set| {
        let prefix = prefix(set);
        solved.iter().filter(|key| key.starts_with(&prefix)).count() >= PER_SET
    };
    let mut set = SetNumber::MIN;
    while is_finished(set) {
        set = set.saturating_add(1);
    }
    set
}
