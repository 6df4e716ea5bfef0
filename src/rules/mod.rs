//! What is legal and what it scores, and game records. Plain Rust: no engine, no I/O, no clock.

mod chance;
mod level;
mod link;
mod name;
pub mod primes;
mod record;
pub(crate) mod sea;
mod side;
mod summary;
pub(crate) mod text;

pub(crate) use chance::Purpose;
pub use chance::Seed;
pub use level::Level;
pub(crate) use name::Name;
pub(crate) use record::{Game, Move};
pub use record::{Record, RecordError};
pub(crate) use side::{BySide, NOT_YOUR_TURN, Side};

pub(crate) use summary::{Ending, Kind, Summary};
