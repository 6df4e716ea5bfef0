//! What is said and offered all through a game.

use crate::play::primes::{Phase, Rounds, hints_left};
use crate::play::{Match, Request};
use crate::present::Offer;
use crate::rules::Seat;
use crate::words::say;

pub struct TableBar {
    /// Two people have none.
    pub hint: Option<Offer>,
    pub may_hint: bool,
    /// A campaign has none, nor a game online.
    pub undo: Option<Offer>,
    pub may_undo: bool,
}

impl TableBar {
    pub fn of(game: &Match, rounds: &Rounds, phase: Phase, viewer: Seat) -> Self {
        let hints = hints_left(game);
        let hint = hints.map_or_else(|| say!("hint"), |left| say!("table-hints-left", left));
        let undo = Offer::new(say!("undo"), Request::Undo);
        Self {
            hint: (!game.record.is_for_two()).then(|| Offer::new(hint, Request::Hint)),
            may_hint: phase == Phase::Turns && hints != Some(0),
            undo: (rounds.campaign.is_none() && !game.record.is_online()).then_some(undo),
            may_undo: game.undone(viewer).is_ok(),
        }
    }
}

/// What asking for the menu does in a finished game: it has nothing to pause, and its result
/// comes first.
pub fn instead_of_menu(game: &Match, phase: Phase) -> Option<Request> {
    match phase {
        Phase::GameOver => Some(Request::Leave),
        _ if game.finished => Some(Request::Ready),
        _ => None,
    }
}
