//! The screens outside a game, and what can open over one.

#[cfg(target_family = "wasm")]
mod farewell;
mod help;
mod menu;
mod messages;
mod pause;
mod practice;
mod puzzles;
mod records;
mod register;
mod setup;
mod standings;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use messages::{Notices, Refusal};
pub use pause::Overlay;
pub use standings::show_standings;

pub fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, menu::plugin, register::plugin, setup::plugin, help::plugin, pause::plugin))
        .add_plugins((practice::plugin, puzzles::plugin, records::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(farewell::plugin);
}

/// A run condition: no notice or overlay lies over the game, so the pointer reaches it.
pub fn unobstructed(notices: Res<Notices>, overlay: Option<Res<State<Overlay>>>) -> bool {
    notices.is_empty() && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
