//! 21 With Primes, with any hands and target. The game's systems and the solver both call these.

pub mod campaign;
mod hand;
mod log;
mod mark;
mod playable;
mod position;
mod round;
mod rules;
mod score;
mod setup;
#[cfg(test)]
pub mod tests;
mod tile;
mod written;

pub use hand::{BadHand, Hand};
pub use log::{Log, Move};
pub use mark::{Mark, Moment, Worth, is_prime};
pub use position::{Illegal, Position, check_tile};
pub use round::Round;
pub use rules::Rules;
pub use score::{BONUS, Score, penalty};
pub use setup::{Length, OutOfRange, Rank, Setup, Target, Variant};
pub use tile::Tile;
pub use written::{Written, WrittenRound};
