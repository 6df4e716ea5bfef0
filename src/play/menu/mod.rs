//! The player, and the ways into a game.

pub mod daily;
pub mod entries;
pub mod friends;
pub mod habits;
pub mod interruptions;
pub mod loading;
pub mod player;
pub mod question;
mod ranks;
pub mod saves;
mod seeds;
pub mod start;

use bevy::prelude::*;

pub use player::{AfterRegistering, CurrentPlayer};
pub use question::{Matter, Question};
pub use ranks::OpenRank;
pub use saves::Saves;
pub use seeds::{ChosenSeed, fresh_seed};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        player::plugin,
        saves::plugin,
        ranks::plugin,
        loading::plugin,
        interruptions::plugin,
        habits::plugin,
        friends::plugin,
    ));
}
