//! Tells apart tiles that do equally well against perfect play, by the traps that they set.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::rules::tiles::{Position, Tile};

/// What a tile promises its player. The fields are in order of importance, so the greatest is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    /// Against perfect play. `Greater` is a win.
    result: Ordering,
    /// Of all the orders in which the opponent might play out its hand, how many we beat.
    wins: u32,
    /// And how many we tie with.
    ties: u32,
    margin: i32,
}

impl Prospect {
    /// The round ends with this lead, and with so many of the opponent's tiles unplayed.
    fn at_the_end(lead: i32, unplayed: u32) -> Self {
        let orders: u32 = (1..=unplayed).product();
        Self {
            result: lead.cmp(&0),
            wins: orders * u32::from(lead > 0),
            ties: orders * u32::from(lead == 0),
            margin: lead,
        }
    }

    /// The opponent chooses which of the two comes about.
    fn or(self, other: Self) -> Self {
        Self {
            result: self.result.min(other.result),
            wins: self.wins + other.wins,
            ties: self.ties + other.ties,
            margin: self.margin.min(other.margin),
        }
    }
}

/// Works out one seat's prospects in one round, and remembers them, since many orders of play lead
/// to the same position.
#[derive(Default)]
pub struct Prospects {
    /// The best in each open position at that seat's turn.
    known: HashMap<Key, Prospect>,
}

impl Prospects {
    /// The prospect of playing `tile` and of choosing the best prospect at every later turn.
    pub fn of(&mut self, position: Position, tile: Tile) -> Prospect {
        let theirs = position.after(tile);
        theirs
            .moves()
            .map(|reply| self.best(theirs.after(reply)))
            .reduce(Prospect::or)
            .unwrap_or_else(|| Prospect::at_the_end(-theirs.lead(), theirs.hands[0].count()))
    }

    fn best(&mut self, position: Position) -> Prospect {
        let at_the_end = || Prospect::at_the_end(position.lead(), position.hands[1].count());
        if position.is_over() {
            return at_the_end();
        }
        let key = Key::of(position);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let best = position.moves().map(|tile| self.of(position, tile)).max();
        *self
            .known
            .entry(key)
            .or_insert(best.unwrap_or_else(at_the_end))
    }
}

/// All that the rest of a round depends on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// A bit for each tile dealt, set if it is still held.
    held: u32,
    previous: Option<Tile>,
    lead: i32,
}

impl Key {
    fn of(position: Position) -> Self {
        let mut held = 0;
        for (dealt, hand) in position.dealt.into_iter().zip(position.hands) {
            for tile in dealt.tiles() {
                held = 2 * held + u32::from(hand.holds(tile));
            }
        }
        Self {
            held,
            previous: position.previous,
            lead: position.points[0] - position.points[1],
        }
    }
}
