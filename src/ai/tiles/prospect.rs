//! Tells apart tiles that do equally well against perfect play, by the traps that they set.

use std::cmp::Ordering;

use crate::rules::tiles::{Hand, Position, Tile};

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
pub struct Prospects {
    /// The best in each open position at that seat's turn, by [`index_of`].
    known: Vec<Option<Prospect>>,
}

impl Default for Prospects {
    fn default() -> Self {
        Self {
            known: vec![None; 1 << (2 * Hand::SIZE)],
        }
    }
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
        let index = index_of(position);
        if self.known[index].is_none() {
            self.known[index] = position.moves().map(|tile| self.of(position, tile)).max();
        }
        self.known[index].unwrap_or_else(at_the_end)
    }
}

/// A bit for each tile dealt, set if it is still held. Until a round ends, that settles the rest.
fn index_of(position: Position) -> usize {
    let mut index = 0;
    for (dealt, hand) in position.dealt.into_iter().zip(position.hands) {
        for tile in dealt.tiles() {
            index = 2 * index + usize::from(hand.holds(tile));
        }
    }
    index
}
