//! The list of games.

mod replay;

use bevy::prelude::*;
pub use replay::{Detail, Report, replay};

use super::{game, primes, sea};

/// All that it takes to referee a record.
pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, primes::plugin, sea::plugin));
}
