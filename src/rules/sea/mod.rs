//! The rules of Sea Battle, its Challenge, and Battleboats: one core on boards of up to 12 × 12.

mod action;
mod log;
mod memory;
mod ship;
mod sight;
mod square;
#[cfg(test)]
mod tests;
mod variant;
mod view;
mod voyage;
mod waters;

pub use action::{Action, Outcome, Power};
pub use log::{Log, Written};
pub use memory::Memory;
pub use ship::{Ship, check_layout};
pub use sight::{Condition, Mark, Sight};
pub use square::{Line, MAX_SIDE, Square, Squares};
pub use variant::{CHALLENGE_SHOTS, CLASSES, Fleet, Mode, Variant};
pub use view::{Sinking, View};
pub use voyage::Voyage;
pub use waters::Waters;
