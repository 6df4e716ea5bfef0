//! The store, and what is shown of past games.

mod commendations;
mod grading;
mod head_to_head;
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
pub use head_to_head::{HeadToHead, Rivalry};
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
        head_to_head::plugin,
    ));
}
