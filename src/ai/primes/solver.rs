//! The solved game. A round has at most 14,400 lines of play, so every one is searched.

use crate::rules::primes::{Position, Tile};

/// The mover's final lead, before the bonus, when both sides play perfectly from here.
pub fn margin(position: Position) -> i32 {
    let margins = position.moves().map(|tile| -margin(position.after(tile)));
    margins.max().unwrap_or_else(|| position.lead())
}

/// What a tile promises its player. The fields are in order of importance, so the greatest is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    /// 1, 0 or −1: a win, a tie or a loss against perfect play.
    result: i32,
    /// Of all the orders in which the opponent might play out its hand, how many we beat.
    wins: u32,
    /// And how many we tie with.
    ties: u32,
    margin: i32,
}

/// The prospect of playing `tile` and of choosing the best prospect at every later turn.
pub fn prospect(position: Position, tile: Tile) -> Prospect {
    let theirs = position.after(tile);
    let finished = |lead: i32, unplayed: u32| {
        let orders: u32 = (1..=unplayed).product();
        Prospect {
            result: lead.signum(),
            wins: orders * u32::from(lead > 0),
            ties: orders * u32::from(lead == 0),
            margin: lead,
        }
    };
    theirs
        .moves()
        .map(|reply| {
            let ours = theirs.after(reply);
            let best = ours.moves().map(|tile| prospect(ours, tile)).max();
            best.unwrap_or_else(|| finished(ours.lead(), ours.hands[1].count()))
        })
        .reduce(|a, b| Prospect {
            result: a.result.min(b.result),
            wins: a.wins + b.wins,
            ties: a.ties + b.ties,
            margin: a.margin.min(b.margin),
        })
        .unwrap_or_else(|| finished(-theirs.lead(), theirs.hands[0].count()))
}
