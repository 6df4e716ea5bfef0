//! The officers: their habits, the hands that they bring, and how to beat them.

mod debrief;
mod foresight;
mod habits;
mod ladder;
#[cfg(test)]
mod tests;

pub use debrief::{Debrief, Debriefing, Finding};
#[cfg(not(target_family = "wasm"))]
pub use foresight::lead_in_sight;
pub use foresight::{advise, advise_after, margin_against};
pub use habits::choose;
pub use ladder::Rung;
