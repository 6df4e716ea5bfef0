//! What came of a move.

use crate::ai::sea::Shot;
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::sea::{Action, Outcome, Rules, SeaGame, Square, Vessel};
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
        (_, Outcome::Salvo(_)) => missile(rules, outcome.hits(), &outcome.sunk()),
        (_, &Outcome::Counted(count)) => say!("report-count", count),
        (_, Outcome::Revealed { ship, .. }) => say!(
            "report-marked",
            length = ship.length(),
            from = rules.name(ship.start()),
            to = rules.name(ship.end()),
        ),
    }
}

/// What came of `mover`'s latest move, if they have made one.
pub fn last_report(sea_game: &SeaGame, viewer: Seat, mover: Seat) -> Option<String> {
    let (_, action, outcome) = sea_game.moves.iter().rfind(|(seat, ..)| *seat == mover)?;
    Some(report(sea_game.rules, viewer, mover, *action, outcome))
}

/// Where `shooter`'s latest shot or missile fell, and what came of it.
pub fn last_strike(sea_game: &SeaGame, shooter: Seat) -> Option<(Square, &Outcome)> {
    let mut moves = sea_game.moves.iter().rev();
    moves.find_map(|(seat, action, outcome)| match action {
        Action::Fire(square) | Action::Missile(square) if *seat == shooter => {
            Some((*square, outcome))
        }
        _ => None,
    })
}

/// The caption of [`last_strike`]. It says whose that was if it is given their `side`.
pub fn last_shot(sea_game: &SeaGame, shooter: Seat, side: Option<Side>) -> Option<String> {
    let (square, outcome) = last_strike(sea_game, shooter)?;
    let square = sea_game.rules.name(square);
    let result = match outcome {
        Outcome::Struck { sunk, .. } if !sunk.is_empty() && sea_game.rules.has_classes => {
            say!("chart-result-ship-sunk")
        }
        Outcome::Struck { sunk, .. } if !sunk.is_empty() => {
            say!("chart-result-boats-sunk", count = sunk.len())
        }
        Outcome::Struck { hits: 1.., .. } => say!("chart-result-hit"),
        _ => say!("chart-result-miss"),
    };
    Some(match side {
        Some(Side::Near) => say!("chart-last-shot-yours", square, result),
        Some(Side::Far) => say!("chart-last-shot-computer", square, result),
        None => say!("chart-last-shot", square, result),
    })
}

/// One shot sinks at most one ship.
fn shot(rules: Rules, shooter: Side, square: Square, hits: usize, sunk: &[Vessel]) -> String {
    let square = rules.name(square);
    let ship = sunk
        .first()
        .map(|&vessel| words::vessel_name(rules, vessel));
    match (shooter, ship, hits) {
        (Side::Near, Some(ship), _) => say!("report-you-sank", ship, square),
        (Side::Near, None, 0) => say!("report-you-missed", square),
        (Side::Near, None, _) => say!("report-you-hit", square),
        (Side::Far, Some(ship), _) => say!("report-computer-sank", ship, square),
        (Side::Far, None, 0) => say!("report-computer-missed", square),
        (Side::Far, None, _) => say!("report-computer-hit", square),
    }
}

fn missile(rules: Rules, hits: usize, sunk: &[Vessel]) -> String {
    let ships = sunk
        .iter()
        .map(|&vessel| say!("report-sunk-ship", ship = words::vessel_name(rules, vessel)))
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
        Some(&vessel) => {
            let ship = words::vessel_name(rules, vessel);
            say!("report-quote-sinking", ship, reason)
        }
        None => say!("report-quote-hit", reason),
    }
}
