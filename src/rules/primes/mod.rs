//! The rules of 21 With Primes. The game's systems and the solver both call these.

mod log;
mod position;
mod score;
mod setup;
mod tile;

#[cfg(test)]
pub(crate) use log::Round;
pub(crate) use log::{Log, Move};
pub(crate) use position::check_tile;
pub use position::{Illegal, Position};
pub(crate) use score::{BONUS, Score, penalty};
pub use setup::Target;
pub(crate) use setup::{Length, Setup};
pub(crate) use tile::Hand;
pub use tile::Tile;
