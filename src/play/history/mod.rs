//! The store, and what is shown of past games.

mod commendations;
mod grading;
mod honours;
mod records;
mod standings;
mod statistics;
pub mod storage;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use commendations::Commendation;
pub use grading::Grading;
pub use honours::{Honour, Honours};
pub use records::Records;
pub use standings::{Score, Standing, Standings};
pub use statistics::Tally;
pub use storage::Storage;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        storage::plugin,
        standings::plugin,
        grading::plugin,
        records::plugin,
    ));
}
