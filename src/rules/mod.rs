//! What is legal and what it scores, and game records.
//!
//! Plain Rust: no engine, no I/O, no clock and no language.

mod chance;
mod game;
mod illegal;
mod level;
mod link;
mod name;
pub mod primes;
mod record;
pub(crate) mod sea;
mod seat;
mod summary;
pub(crate) mod text;
pub(crate) mod tiles;

pub use chance::Seed;
pub(crate) use chance::{BadSeed, Purpose};
pub(crate) use game::{Game, Kind, Move, Playable};
pub(crate) use illegal::{Illegal, IllegalRecord, MoveNumber, NoUndo};
pub use level::Level;
pub(crate) use level::UnknownLevel;
pub(crate) use name::{Name, NameError};
pub(crate) use record::Seating;
pub use record::{Record, RecordError};
pub(crate) use seat::{BySeat, Occupant, Seat, SeatNumber};
pub(crate) use summary::{Ending, Summary};
