//! Placing a fleet, by pointer, by buttons and by keyboard.

mod bays;
mod controls;
mod dock;
mod draft;
mod friend;
mod handling;
mod layout;
mod margin;
mod markings;
mod pointer;
mod spoken;
mod sprites;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use layout::PlacementLayout;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        handling::plugin,
        pointer::plugin,
        controls::plugin,
        friend::plugin,
        sprites::plugin,
        spoken::plugin,
    ));
}
