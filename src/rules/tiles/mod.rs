//! 21 With Primes, with any hands and target. The game's systems and the solver both call these.

mod log;
mod playable;
mod position;
mod rules;
mod score;
mod setup;
mod tile;

#[cfg(test)]
pub use log::Round;
pub use log::{Log, Move};
pub use position::{Illegal, Position, check_tile};
pub use rules::Rules;
pub use score::{BONUS, Score, penalty};
pub use setup::{Length, OutOfRange, Setup, Target};
pub use tile::{Hand, Tile};
