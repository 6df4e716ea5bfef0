//! The store, and what is shown of past games.

mod grading;
mod records;
mod replay;
mod standings;
mod statistics;
pub mod storage;

use bevy::prelude::*;
pub use grading::Grading;
pub use records::Records;
pub use replay::{Detail, Report, replay};
pub use standings::Standings;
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
