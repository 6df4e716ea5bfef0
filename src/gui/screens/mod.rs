//! The screens outside a game, and what can open over one.

mod about;
#[cfg(target_family = "wasm")]
mod erasure;
#[cfg(target_family = "wasm")]
mod farewell;
mod help;
mod keys;
mod menu;
mod messages;
mod pause;
mod puzzles;
mod question;
mod records;
mod register;
mod saves;
mod settings;
mod setup;
mod standings;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use messages::{Notices, Refusal};
pub use pause::Overlay;
pub use standings::show_standings;

use crate::play::Question;

/// What is open over any screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    None,
    Settings,
    About,
    Keys,
    /// The warning that the browser may erase the games.
    #[cfg(target_family = "wasm")]
    Erasure,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, menu::plugin, register::plugin, setup::plugin, help::plugin, pause::plugin))
        .add_plugins((
            question::plugin,
            saves::plugin,
            puzzles::plugin,
            records::plugin,
            settings::plugin,
            about::plugin,
            keys::plugin,
        ))
        .init_state::<Sheet>();
    #[cfg(target_family = "wasm")]
    app.add_plugins((erasure::plugin, farewell::plugin));
}

/// A run condition: no notice, question, sheet or overlay lies over the game, so the pointer reaches it.
pub fn unobstructed(
    (notices, question): (Res<Notices>, Option<Res<Question>>),
    (sheet, overlay): (Res<State<Sheet>>, Option<Res<State<Overlay>>>),
) -> bool {
    let is_asking = !notices.is_empty() || question.is_some();
    !is_asking && *sheet == Sheet::None && overlay.is_none_or(|overlay| *overlay == Overlay::None)
}
