//! The naval opponent. Of the game in play its only input is a [`View`], so it cannot cheat.

mod aim;
mod baseline;
mod berths;
mod census;
mod chances;
mod clues;
mod crowding;
mod evidence;
mod habit;
mod habits;
mod hiding;
mod hint;
mod layout;
mod learner;
mod lookahead;
mod novices;
mod odds;
mod pacesetter;
mod par;
mod past;
mod prospects;
mod rehearsal;
mod salvo;
mod shot;
mod spread;
mod squeeze;
mod styles;
#[cfg(test)]
mod tests;
mod traits;
mod walk;
mod yard;

pub use aim::Aim;
pub use baseline::count_berths;
use berths::{Berth, Berths};
pub use chances::{Chances, same_percentage};
pub use habit::Habit;
pub use habits::Habits;
pub use hiding::hidden_layout;
pub use hint::Hint;
pub use layout::{Muster, lay_out, random_layout};
pub use learner::Learner;
pub use odds::{Effort, Odds};
pub use pacesetter::Pacesetter;
pub use par::{Medal, Par};
pub use prospects::Prospects;
pub use shot::{Merit, Reason, Shot};
pub use styles::Style;

use crate::rules::sea::{Ship, View};

/// The fleet of a finished game, as far as the sinkings tell.
pub fn sunk_fleet(view: &View) -> Option<Vec<Ship>> {
    view.afloat
        .is_empty()
        .then(|| Berths::new(view).sunk_fleet())?
}
