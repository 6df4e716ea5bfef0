//! What came of a move.

use super::fleets::ship_label;
use super::salvos;
use crate::ai::sea::Shot;
use crate::present::Audience;
use crate::rules::Seat;
use crate::rules::sea::{Action, Outcome, Rules, SeaGame, Square};
use crate::words::{self, say};

/// A panel has room to tell a salvo of this many shots square by square.
const SHORT_SALVO: usize = 5;

/// `mover`'s move, in a sentence or two.
pub fn report(
    rules: Rules,
    audience: &Audience,
    mover: Seat,
    action: Action,
    outcome: &Outcome,
) -> String {
    match (action, outcome) {
        (_, Outcome::Salvo(_)) => {
            let results = salvos::in_full(rules, action.squares(), outcome);
            salvos::report(audience, mover, results)
        }
        (Action::Fire(square), _) => shot(rules, audience, mover, square, outcome),
        (_, Outcome::Struck { .. }) => missile(rules, outcome),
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

/// What came of the latest move, if there has been one. A long salvo is only summed up.
pub fn last_report(sea_game: &SeaGame, audience: &Audience) -> Option<String> {
    let (mover, action, outcome) = sea_game.moves.last()?;
    Some(if action.squares().len() > SHORT_SALVO {
        salvos::report(audience, *mover, salvos::in_brief(sea_game.rules, outcome))
    } else {
        report(sea_game.rules, audience, *mover, *action, outcome)
    })
}

/// One shot sinks at most one ship.
fn shot(
    rules: Rules,
    audience: &Audience,
    shooter: Seat,
    square: Square,
    outcome: &Outcome,
) -> String {
    let (who, name) = (audience.who(shooter), audience.name(shooter));
    let square = rules.name(square);
    match (outcome.sunk().first(), outcome.hits()) {
        (Some(&vessel), _) => {
            let (owner, ship) = (audience.name(shooter.other()), ship_label(rules, vessel));
            say!("report-sank", who, name, owner, ship, square)
        }
        (None, 0) => say!("report-missed", who, name, square),
        (None, _) => say!("report-hit", who, name, square),
    }
}

fn missile(rules: Rules, outcome: &Outcome) -> String {
    let hits = outcome.hits();
    match ships_sunk(rules, outcome) {
        Some(ships) => say!("report-missile-sank", hits, ships),
        None => say!("report-missile", hits),
    }
}

/// "the Cruiser (3) and the Launch (1)"
pub(super) fn ships_sunk(rules: Rules, outcome: &Outcome) -> Option<String> {
    let sunk = outcome.sunk().into_iter();
    sunk.map(|vessel| say!("report-sunk-ship", ship = ship_label(rules, vessel)))
        .reduce(|ships, ship| say!("report-sunk-ships", ships, ship))
}

/// What came of the computer's shot or salvo, and then its own words.
pub fn quote(rules: Rules, outcome: &Outcome, shot: &Shot) -> String {
    let reason = shot.to_string();
    match (outcome, outcome.sunk().first()) {
        (Outcome::Salvo(_), _) => {
            let results = salvos::in_brief(rules, outcome);
            say!("report-quote-salvo", results, reason)
        }
        (_, Some(&vessel)) => {
            let ship = ship_label(rules, vessel);
            say!("report-quote-sinking", ship, reason)
        }
        _ if outcome.hits() > 0 => say!("report-quote-hit", reason),
        _ => say!("report-quote-miss", reason),
    }
}
