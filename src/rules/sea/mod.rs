//! The rules of Sea Battle, its Challenge, and Battleboats: one core on boards of up to 12 × 12.

mod action;
mod game;
mod log;
mod memory;
mod ship;
mod sight;
mod square;
#[cfg(test)]
mod tests;
mod variant;
mod view;
mod waters;

pub use action::{Action, Outcome, Power};
pub use game::SeaGame;
pub use log::{Log, Written};
pub use memory::Memory;
pub use ship::{Ship, check_layout};
pub use sight::{Condition, Mark, Sight};
pub use square::{Line, MAX_SIDE, Square, Squares};
pub use variant::{BoatsMode, CHALLENGE_SHOTS, CLASSES, Fleet, Variant};
pub use view::{Sinking, View};
pub use waters::Waters;
