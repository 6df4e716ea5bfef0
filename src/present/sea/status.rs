//! Whose turn it is, and whether a fleet is down to its last ship.

use crate::present::Side;
use crate::rules::Seat;
use crate::rules::sea::{Outcome, SeaGame};
use crate::words::say;

/// How the game stands, in a few words.
pub struct Status {
    pub words: String,
    /// Whether the words are about a last ship.
    pub is_last_ship: bool,
}

impl Status {
    pub fn of(sea_game: &SeaGame, viewer: Seat) -> Self {
        let mover = sea_game.turn().map(|seat| Side::of(seat, viewer));
        let own = is_last_ship(sea_game, viewer);
        let enemy = is_last_ship(sea_game, viewer.other());
        let words = match (mover, own, enemy) {
            (None, ..) => say!("chart-status-over"),
            (Some(Side::Far), ..) => say!("chart-status-waiting"),
            (_, true, true) => say!("chart-status-one-each"),
            (_, true, false) => say!("chart-status-own-last"),
            (_, false, true) => say!("chart-status-enemy-last"),
            _ if sea_game.rules.two_fleets => say!("chart-status-your-turn"),
            _ => say!("chart-status-fire"),
        };
        Self {
            words,
            is_last_ship: mover.is_some() && (own || enemy),
        }
    }
}

/// Whether sinkings have left `owner` one ship.
pub fn is_last_ship(sea_game: &SeaGame, owner: Seat) -> bool {
    let view = sea_game.view(owner.other());
    view.afloat.len() == 1 && !view.sinkings.is_empty()
}

/// What `viewer` is told if the latest move left a fleet one ship, and the game goes on.
pub fn last_ship_news(sea_game: &SeaGame, viewer: Seat) -> Option<String> {
    let (mover, _, Outcome::Struck { sunk, .. }) = sea_game.moves.last()? else {
        return None;
    };
    let is_news = !sunk.is_empty() && is_last_ship(sea_game, mover.other());
    (is_news && sea_game.turn().is_some()).then(|| match Side::of(*mover, viewer) {
        Side::Near => say!("report-enemy-last-ship"),
        Side::Far => say!("report-own-last-ship"),
    })
}
