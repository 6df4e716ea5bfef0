//! What came of a move.

use crate::ai::sea::Shot;
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::sea::{Action, Outcome, Rules, Square};
use crate::words::{self, say};

/// `mover`'s move as `viewer` is told it, in a sentence or two.
pub fn report(
    rules: Rules,
    viewer: Seat,
    mover: Seat,
    action: Action,
    outcome: &Outcome,
) -> String {
    match (action, outcome) {
        (Action::Fire(square), Outcome::Struck { hits, sunk }) => {
            shot(rules, Side::of(mover, viewer), square, *hits, sunk)
        }
        (_, Outcome::Struck { hits, sunk }) => missile(rules, *hits, sunk),
        (Action::Drone(line), &Outcome::Counted(count)) => {
            say!("report-drone", count, line = words::column_or_row(line))
        }
        (_, &Outcome::Counted(count)) => say!("report-count", count),
        (_, Outcome::Revealed { ship, .. }) => say!(
            "report-marked",
            length = ship.length(),
            from = rules.name(ship.start()),
            to = rules.name(ship.end()),
        ),
    }
}

/// One shot sinks at most one ship.
fn shot(rules: Rules, shooter: Side, square: Square, hits: usize, sunk: &[u8]) -> String {
    let square = rules.name(square);
    let ship = sunk.first().map(|&length| words::ship_name(rules, length));
    match (shooter, ship, hits) {
        (Side::Near, Some(ship), _) => say!("report-you-sank", ship, square),
        (Side::Near, None, 0) => say!("report-you-missed", square),
        (Side::Near, None, _) => say!("report-you-hit", square),
        (Side::Far, Some(ship), _) => say!("report-computer-sank", ship, square),
        (Side::Far, None, 0) => say!("report-computer-missed", square),
        (Side::Far, None, _) => say!("report-computer-hit", square),
    }
}

fn missile(rules: Rules, hits: usize, sunk: &[u8]) -> String {
    let ships = sunk
        .iter()
        .map(|&length| say!("report-sunk-ship", ship = words::ship_name(rules, length)))
        .reduce(|ships, ship| say!("report-sunk-ships", ships, ship));
    match ships {
        Some(ships) => say!("report-missile-sank", hits, ships),
        None => say!("report-missile", hits),
    }
}

/// What came of the computer's shot, and then its own words.
pub fn quote(rules: Rules, outcome: &Outcome, shot: &Shot) -> String {
    let reason = shot.to_string();
    let Outcome::Struck { hits: 1.., sunk } = outcome else {
        return say!("report-quote-miss", reason);
    };
    match sunk.first() {
        Some(&length) => {
            let ship = words::ship_name(rules, length);
            say!("report-quote-sinking", ship, reason)
        }
        None => say!("report-quote-hit", reason),
    }
}
