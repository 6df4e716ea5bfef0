//! The player, and the ways into a game.

pub mod daily;
pub mod habits;
pub mod help;
pub mod interruptions;
pub mod loading;
pub mod lobby;
pub mod question;
pub mod resumable;
pub mod start;
mod title;

use bevy::prelude::*;
pub use lobby::Lobby;
pub use question::Question;
pub use title::Title;

pub fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, interruptions::plugin, habits::plugin));
}
