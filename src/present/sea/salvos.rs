//! What came of a salvo.

use super::fleets::ship_label;
use super::reports::ships_sunk;
use crate::present::Audience;
use crate::rules::Seat;
use crate::rules::sea::{Outcome, Rules, Square};
use crate::words::{self, say};

/// Square by square, in the order aimed.
pub fn in_full(rules: Rules, squares: &[Square], outcome: &Outcome) -> String {
    let shot = |(&square, part): (&Square, &Outcome)| {
        let square = rules.name(square);
        match (part.sunk().first(), part.hits()) {
            (Some(&vessel), _) => say!("salvo-shot-sank", square, ship = ship_label(rules, vessel)),
            (None, 0) => say!("salvo-shot-miss", square),
            (None, _) => say!("salvo-shot-hit", square),
        }
    };
    words::commas(squares.iter().zip(outcome.parts()).map(shot))
}

/// "2 hits, 3 misses"
pub fn tally(outcome: &Outcome) -> String {
    let hits = outcome.hits();
    say!("salvo-tally", hits, misses = outcome.parts().len() - hits)
}

/// The [`tally`], with the ships that it sank.
pub fn in_brief(rules: Rules, outcome: &Outcome) -> String {
    match ships_sunk(rules, outcome) {
        Some(ships) => say!("salvo-tally-sank", tally = tally(outcome), ships),
        None => tally(outcome),
    }
}

/// The sentence that gives these `results` of `shooter`'s salvo.
pub fn report(audience: &Audience, shooter: Seat, results: String) -> String {
    let (who, name) = (audience.who(shooter), audience.name(shooter));
    say!("report-salvo", who, name, results)
}
