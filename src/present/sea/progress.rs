//! How far a game has gone.

use super::result::sunk;
use crate::rules::Seat;
use crate::rules::sea::{SeaGame, Turn};
use crate::words::say;

/// With this many shots left, or fewer, the count becomes a warning.
const FEW_SHOTS: usize = 10;

/// Nothing if the shots are not limited.
fn shots_left(sea_game: &SeaGame, viewer: Seat) -> Option<usize> {
    Some(sea_game.rules.shot_limit? - sea_game.shots(viewer))
}

/// "46 shots left", "9 turns, 7 shots", "Salvo 3" or "Shot 14".
pub fn progress(sea_game: &SeaGame, viewer: Seat) -> String {
    let shots = sea_game.shots(viewer);
    let next = usize::from(sea_game.turn() == Some(viewer));
    if let Some(count) = shots_left(sea_game, viewer) {
        say!("chart-shots-left", count)
    } else if sea_game.rules.has_powers() {
        say!(
            "chart-turns-and-shots",
            turns = sea_game.turns(viewer),
            shots
        )
    } else if sea_game.rules.turn == Turn::Salvo {
        let number = (sea_game.turns(viewer) + next).max(1);
        say!("chart-salvo-number", number)
    } else {
        say!("chart-shot-number", number = (shots + next).max(1))
    }
}

/// The [`progress`] for a heading. Battleboats has only its turn, which is what it is played for, and
/// so have salvos, whose rules are named beside it.
pub fn stage(sea_game: &SeaGame, viewer: Seat) -> String {
    if !sea_game.rules.has_powers() && sea_game.rules.turn != Turn::Salvo {
        return progress(sea_game, viewer);
    }
    let is_aiming = sea_game.turn() == Some(viewer);
    let number = (sea_game.turns(viewer) + usize::from(is_aiming)).max(1);
    say!("chart-turn-number", number)
}

/// The figure that a game with one fleet is played for.
pub struct Tally {
    pub figure: usize,
    pub caption: String,
    pub is_running_out: bool,
    pub sunk: String,
}

impl Tally {
    pub fn of(sea_game: &SeaGame, viewer: Seat) -> Self {
        if let Some(count) = shots_left(sea_game, viewer) {
            return Self {
                figure: count,
                caption: say!("chart-tally-shots-left", count),
                is_running_out: count <= FEW_SHOTS,
                sunk: sunk(sea_game, viewer),
            };
        }
        let turns = sea_game.turns(viewer);
        Self {
            figure: turns,
            caption: say!("chart-tally-turns", turns),
            is_running_out: false,
            sunk: sunk(sea_game, viewer),
        }
    }
}
