//! The screens outside a game, and what can open over one.

mod about;
#[cfg(target_family = "wasm")]
mod farewell;
mod help;
mod keys;
mod menu;
mod messages;
mod pause;
mod practice;
mod puzzles;
mod records;
mod register;
mod settings;
mod setup;
mod standings;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use messages::{Notices, Refusal};
pub use pause::Overlay;
pub use standings::show_standings;

/// What is open over any screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    None,
    Settings,
    About,
    Keys,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, menu::plugin, register::plugin, setup::plugin, help::plugin, pause::plugin))
        .add_plugins((
            practice::plugin,
            puzzles::plugin,
            records::plugin,
            settings::plugin,
            about::plugin,
            keys::plugin,
        ))
        .init_state::<Sheet>();
    #[cfg(target_family = "wasm")]
    app.add_plugins(farewell::plugin);
}

/// A run condition: no notice, sheet or overlay lies over the game, so the pointer reaches it.
pub fn unobstructed(notices: Res<Notices>, sheet: Res<State<Sheet>>, overlay: Option<Res<State<Overlay>>>) -> bool {
    notices.is_empty() && *sheet == Sheet::None && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
