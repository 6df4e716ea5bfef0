//! What has just happened, in words.

use super::standing::{round_of, total_stands};
use crate::play::primes::{Event, Rounds};
use crate::present::{Audience, Side};
use crate::rules::tiles::Mark;
use crate::rules::{Record, Seat};
use crate::words::{self, say, sentences};

/// The `$officer` of a sentence that speaks of the far side.
pub fn officer_key(rounds: &Rounds) -> String {
    let campaign = rounds.campaign.as_ref();
    campaign.map_or_else(|| "none".into(), |campaign| campaign.officer.to_string())
}

/// Who starts a round, and whether the coin said so.
pub fn opening(first: Side, tossed: bool, rounds: &Rounds, audience: &Audience) -> String {
    if let Some(name) = audience.called(first) {
        return match tossed {
            true => say!("table-named-wins-toss", name),
            false => say!("table-named-starts", name),
        };
    }
    match (first, tossed) {
        (Side::Near, true) => say!("table-near-wins-toss"),
        (Side::Far, true) => say!("table-far-wins-toss"),
        (Side::Near, false) => say!("table-near-starts"),
        (Side::Far, false) => say!("table-far-starts", officer = officer_key(rounds)),
    }
}

pub fn describe(event: &Event, rounds: &Rounds, record: &Record, viewer: Seat) -> String {
    let audience = Audience::of(record, viewer);
    let near = audience.near();
    match *event {
        Event::Dealt { first, tossed } => {
            let round = round_of(rounds.starters.len(), rounds.setup);
            let opening = opening(Side::of(first, near), tossed, rounds, &audience);
            say!("table-dealt", round, opening)
        }
        Event::Explained(ref choice) => quoted(&choice.explanation(), rounds),
        Event::Played {
            seat,
            tile,
            total,
            points,
            fired,
        } => {
            // The far side has just been named, with its reason, unless it is a person.
            let played = if seat == near || record.is_for_two() {
                let name = audience.name(seat);
                say!("table-near-played", name, tile = tile.value(), points)
            } else {
                say!("table-far-played", tile = tile.value(), points)
            };
            let marked = fired.map(at_work).unwrap_or_default();
            sentences([played, marked, total_stands(total, rounds.rules.target)])
        }
        Event::Rewarded(reward) => say!(
            "table-rewarded",
            tile = words::marks::in_full(reward.tile())
        ),
        Event::Hint(ref choice) => choice.advice(),
    }
}

/// The far side's `words`, after its name.
pub fn quoted(words: &str, rounds: &Rounds) -> String {
    match &rounds.campaign {
        Some(campaign) => say!(
            "table-officer-says",
            officer = campaign.officer.to_string(),
            words
        ),
        None => say!("table-explained", reason = words),
    }
}

fn at_work(mark: Mark) -> String {
    match mark.bonus() {
        0 => say!("table-mark-saved", mark = mark.to_string()),
        bonus => say!("table-mark-added", mark = mark.to_string(), bonus),
    }
}
