//! The screens outside a game, and what can open over one.

#[cfg(target_family = "wasm")]
mod farewell;
mod help;
mod menu;
mod messages;
mod pause;
mod register;
mod setup;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use messages::{Notices, Refusal};
pub use pause::Overlay;

pub fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, menu::plugin, register::plugin, setup::plugin, help::plugin, pause::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(farewell::plugin);
}
