//! What the boards and their squares are called.

use super::ship_label;
use crate::present::{Audience, Side};
use crate::rules::Seat;
use crate::rules::sea::{Mark, SeaGame, Square};
use crate::words::say;

/// `player` names whoever played on the near side, if that was not the one who is looking.
pub fn board_title(owner: Side, player: Option<&str>) -> String {
    match (owner, player) {
        (Side::Far, _) => say!("chart-enemy-waters"),
        (Side::Near, None) => say!("chart-your-fleet"),
        (Side::Near, Some(name)) => say!("chart-named-fleet", name),
    }
}

/// "Your waters", "Enemy waters" or "Ben's waters".
pub fn waters_title(audience: &Audience, owner: Seat) -> String {
    match Side::of(owner, audience.viewer) {
        _ if audience.is_on_one_screen() => say!("chart-named-waters", name = audience.name(owner)),
        Side::Near => say!("chart-your-waters"),
        Side::Far if audience.is_online() => {
            say!("chart-named-waters", name = audience.name(owner))
        }
        Side::Far => say!("chart-enemy-waters"),
    }
}

/// A square of `owner`'s waters, with what shows on it: "E5, miss".
pub fn describe_square(
    sea_game: &SeaGame,
    audience: &Audience,
    owner: Seat,
    square: Square,
) -> String {
    let sight = sea_game.sight(audience.viewer, owner);
    let mut sinkings = sight.view.sinkings.iter();
    let hidden = sinkings.find(|sinking| sinking.at == square && sinking.wreck.is_none());
    let mark = match sight.mark(square) {
        Mark::Wreck if let Some(sinking) = hidden => {
            say!(
                "chart-mark-sank",
                ship = ship_label(sea_game.rules, sinking.vessel())
            )
        }
        Mark::Wreck => say!("chart-mark-wreck"),
        Mark::Hit => say!("chart-mark-hit"),
        Mark::Miss => say!("chart-mark-miss"),
        Mark::Clear => say!("chart-mark-clear"),
        Mark::Ship => say!("chart-mark-ship"),
        Mark::Untried => say!("chart-mark-untried"),
    };
    let (square, name) = (sea_game.rules.name(square), audience.name(owner));
    match Side::of(owner, audience.viewer) {
        _ if audience.is_on_one_screen() => say!("chart-named-square", name, square, mark),
        Side::Near => say!("chart-your-square", square, mark),
        Side::Far => say!("chart-enemy-square", square, mark),
    }
}
