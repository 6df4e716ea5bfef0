//! The rules of Sea Battle, its Challenge, and Battleboats: one core on boards of up to 12 × 12.

mod action;
mod errors;
mod findings;
mod fleet;
mod game;
mod log;
mod memory;
mod playable;
mod room;
mod rule_set;
mod rules;
mod salvo;
mod ship;
mod sight;
mod square;
#[cfg(test)]
mod tests;
mod view;
mod waters;
mod written;

pub use action::{Action, Outcome, Power};
pub use errors::{BadNotation, BadSetup, Illegal};
pub use findings::{Findings, Sunken};
pub use fleet::{CLASSES, Fleet, Vessel};
pub use game::SeaGame;
pub use log::Log;
pub use memory::{Memory, SeenFleet};
pub use room::{blocks_taken, has_room_apart};
pub use rule_set::{Parts, RuleSet};
pub use rules::{BoatsMode, Notation, Rules, SOLO, Turn};
pub use salvo::Salvo;
pub use ship::{Ship, check_apart, check_layout};
pub use sight::{Condition, Mark, Sight};
pub use square::{Line, MAX_SIDE, Square, Squares};
pub use view::{Sinking, View};
pub use waters::Waters;
pub use written::{Format1, Format2, WrittenRules};
