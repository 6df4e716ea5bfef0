//! Placing a fleet, by pointer, by buttons and by keyboard.

mod controls;
mod draft;
mod handling;
mod layout;
mod pointer;
mod spoken;
mod sprites;
mod tray;

use bevy::prelude::*;
#[cfg(test)]
pub use layout::PlacementLayout;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        handling::plugin,
        pointer::plugin,
        controls::plugin,
        sprites::plugin,
        spoken::plugin,
    ));
}
