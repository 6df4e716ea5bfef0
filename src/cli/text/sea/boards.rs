//! The boards of a game, and what is left afloat on them.

use crate::cli::text::chart;
use crate::play::sea::Sea;
use crate::present::Side;
use crate::present::sea::{Stock, board_title, is_last_ship, powers};
use crate::rules::Seat;
use crate::rules::sea::{Power, Sight};
use crate::words::{self, say};

/// All that `viewer` may see. `owner` names whoever played that seat, if it was somebody else.
pub fn charts(sea: &Sea, viewer: Seat, owner: Option<&str>) -> String {
    let own = sea.rules.two_fleets.then(|| sea.sight(viewer, viewer));
    let enemy = sea.sight(viewer, viewer.other());
    let draw =
        |half: Side, sight: &Sight| chart::board(sea.rules, &board_title(half, owner), sight);

    let mut lines = match &own {
        Some(own) => chart::side_by_side(&draw(Side::Near, own), &draw(Side::Far, &enemy)),
        None => draw(Side::Far, &enemy),
    };
    lines.push(chart::key());
    if let Some(own) = &own {
        let label = match owner {
            Some(name) => say!("terminal-sea-named-afloat", name),
            None => say!("terminal-sea-your-afloat"),
        };
        lines.push(lengths_afloat(label, own));
    }
    lines.push(lengths_afloat(say!("terminal-sea-enemy-afloat"), &enemy));
    if sea.turn().is_some() && is_last_ship(sea, viewer.other()) {
        lines.push(say!("report-enemy-last-ship"));
    }
    if sea.turn().is_some() && is_last_ship(sea, viewer) {
        lines.push(say!("report-own-last-ship"));
    }
    if sea.rules.has_powers() {
        let stocks = words::commas(powers(sea, viewer).into_iter().map(uses_left));
        lines.push(say!("terminal-sea-uses-left", stocks));
    }
    lines.join("\n")
}

fn lengths_afloat(label: String, sight: &Sight) -> String {
    let mut line = label;
    line.extend(sight.view.afloat.iter().map(|length| format!(" {length}")));
    line
}

fn uses_left(Stock { power, left }: Stock) -> String {
    match power {
        Power::Missile => say!("terminal-sea-missiles-left", left),
        Power::Drone => say!("terminal-sea-drones-left", left),
        Power::Coordinates => say!("terminal-sea-coordinates-left", left),
    }
}
