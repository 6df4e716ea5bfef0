//! The rules of Sea Battle, its Challenge, and Battleboats: one core on boards of up to 12 × 12.

mod action;
mod errors;
mod game;
mod log;
mod memory;
mod playable;
mod rules;
mod ship;
mod sight;
mod square;
#[cfg(test)]
mod tests;
mod view;
mod waters;

pub use action::{Action, Outcome, Power};
pub use errors::{BadNotation, BadSetup, Illegal};
pub use game::SeaGame;
pub use log::{Log, Written};
pub use memory::Memory;
pub use rules::{BoatsMode, CLASSES, Fleet, Notation, Rules, SOLO};
pub use ship::{Ship, check_layout};
pub use sight::{Condition, Mark, Sight};
pub use square::{Line, MAX_SIDE, Square, Squares};
pub use view::{Sinking, View};
pub use waters::Waters;
