//! Deals hands that are fair.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::solver::{best_lookahead, margin, margin_within, perfect_tiles};
use crate::ai::screening::Order;
use crate::rules::tiles::{Hand, Mark, Position, Rules, Target, Tile};
use crate::rules::{BySeat, Level, Purpose, Seat, Seed};

const TARGETS: RangeInclusive<i32> = 23..=30;
const MARKS_A_HAND: usize = 3;
/// What perfect play wins by, against the computer.
const WINNING_LEADS: RangeInclusive<i32> = 1..=3;
/// Three a side.
const SHORTEST_ROUND: usize = 6;

/// One round's deal. The daily deal depends on every draw made here, and on their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub seed: Seed,
    pub is_daily: bool,
    /// Counted from 0.
    pub round: usize,
    pub first: Seat,
    pub pairing: Pairing,
}

/// Who a deal has to be fair to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// The person in this seat, against the computer at this level.
    Person(Seat, Level),
    Equals,
}

impl Order for Deal {
    type Found = Rules;

    fn slice(self) -> usize {
        24
    }

    fn attempt(self, number: usize) -> Option<Rules> {
        let rules = self.draw(number);
        is_fair(Position::new(rules, self.first), self.pairing).then_some(rules)
    }
}

impl Deal {
    /// A deal that has not been screened.
    pub fn draw(self, number: usize) -> Rules {
        let purpose = match self.is_daily {
            true => Purpose::DailyDeal,
            false => Purpose::Deal,
        };
        let rng = &mut self.seed.rng(purpose, self.round, number);
        Rules {
            target: Target::of(rng.random_range(TARGETS)),
            hands: BySeat::from_fn(|_| {
                let mut marks = Mark::ALL;
                marks.shuffle(rng);
                random_hand(&marks[..MARKS_A_HAND], Tile::POINTS, rng)
            }),
        }
    }
}

/// A legal hand that carries `marks`.
pub fn random_hand(marks: &[Mark], points: RangeInclusive<u8>, rng: &mut impl Rng) -> Hand {
    let mut values = Vec::from(Tile::VALUES);
    values.retain(|&value| value != 5);
    values.shuffle(rng);
    values[Hand::SIZE - 1] = 5;
    values.truncate(Hand::SIZE);
    values.shuffle(rng);
    let tile = |(place, value)| {
        let plain = Tile::new(value, rng.random_range(points.clone()));
        marks
            .get(place)
            .map_or(plain, |&mark| plain.with_mark(mark))
    };
    values.into_iter().enumerate().map(tile).collect()
}

/// The cheap tests come first.
fn is_fair(start: Position, pairing: Pairing) -> bool {
    let Some(margin) = fair_margin(start, pairing) else {
        return false;
    };
    let is_too_plain = || match pairing {
        Pairing::Person(seat, level) => level >= Level::Hard && !needs_foresight(start, seat),
        Pairing::Equals => false,
    };
    lasts(start, margin) && every_mark_can_fire(start) && !is_too_plain()
}

/// The starter's margin, if it is what the pairing calls for.
fn fair_margin(start: Position, pairing: Pairing) -> Option<i32> {
    let (least, most) = match pairing {
        Pairing::Equals => (0, 0),
        Pairing::Person(seat, _) if seat == start.mover => WINNING_LEADS.into_inner(),
        Pairing::Person(..) => (-WINNING_LEADS.end(), -WINNING_LEADS.start()),
    };
    let margin = margin_within(start, least - 1, most + 1);
    (least..=most).contains(&margin).then_some(margin)
}

/// Whether looking one or two tiles ahead fails to win, whichever way its ties go.
fn needs_foresight(start: Position, seat: Seat) -> bool {
    let ways = [1, 2].map(|depth| [Tie::Lowest, Tie::Highest].map(|tie| (depth, tie)));
    let mut ways = ways.into_iter().flatten();
    ways.all(|(depth, tie)| !wins_shallowly(start, seat, depth, tie))
}

#[derive(Clone, Copy)]
enum Tie {
    Lowest,
    Highest,
}

/// Whether `seat` wins against any of the ways in which the other might play perfectly.
fn wins_shallowly(position: Position, seat: Seat, depth: u32, tie: Tie) -> bool {
    if position.is_over() {
        return position.lead_of(seat) > 0;
    }
    let wins = |tile| wins_shallowly(position.after(tile), seat, depth, tie);
    if position.mover != seat {
        let margin = margin(position);
        return margin < 0 && perfect_tiles(position, margin).any(wins);
    }
    let equals = best_lookahead(position, depth);
    match tie {
        Tie::Lowest => equals.first().copied().is_some_and(wins),
        Tie::Highest => equals.last().copied().is_some_and(wins),
    }
}

/// Whether perfect play, with ties going to the lowest tile, makes a round that is long enough.
fn lasts(position: Position, margin: i32) -> bool {
    let goes_on = |tile| lasts(position.after(tile), -margin);
    position.tiles_played() >= SHORTEST_ROUND
        || perfect_tiles(position, margin).next().is_some_and(goes_on)
}

pub fn every_mark_can_fire(start: Position) -> bool {
    let seats = [start.mover, start.mover.other()];
    let mut hands = seats.into_iter().zip(start.hands);
    hands.all(|(seat, hand)| hand.marked().all(|tile| start.can_fire(seat, tile)))
}
