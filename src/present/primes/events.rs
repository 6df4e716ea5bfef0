//! What has just happened, in words.

use super::standing::{round_of, total_stands};
use crate::play::primes::{Event, Rounds};
use crate::present::Side;
use crate::rules::{BySeat, Seat};
use crate::words::{say, sentences};

/// Who starts a round, and whether the coin said so.
pub fn opening(first: Side, tossed: bool) -> String {
    match (first, tossed) {
        (Side::Near, true) => say!("table-near-wins-toss"),
        (Side::Far, true) => say!("table-far-wins-toss"),
        (Side::Near, false) => say!("table-near-starts"),
        (Side::Far, false) => say!("table-far-starts"),
    }
}

pub fn describe(event: &Event, rounds: &Rounds, names: &BySeat<String>, viewer: Seat) -> String {
    match *event {
        Event::Dealt { first, tossed } => {
            let round = round_of(rounds.starters.len(), rounds.setup);
            let opening = opening(Side::of(first, viewer), tossed);
            say!("table-dealt", round, opening)
        }
        Event::Explained(ref choice) => say!("table-explained", reason = choice.explanation()),
        Event::Played {
            seat,
            tile,
            total,
            points,
            ..
        } => {
            let name = names[seat].as_str();
            let played = match Side::of(seat, viewer) {
                Side::Near => say!("table-near-played", name, tile = tile.value(), points),
                Side::Far => say!("table-far-played", tile = tile.value(), points),
            };
            sentences([played, total_stands(total, rounds.rules.target)])
        }
        Event::Rewarded(reward) => say!(
            "table-rewarded",
            tile = crate::words::marks::in_full(reward.tile())
        ),
        Event::Hint(ref choice) => choice.advice(),
    }
}
