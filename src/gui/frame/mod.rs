//! What every frame rests on: its order, its clock, the coordinates, the settings, the language
//! and what lies over the screen.

mod atlas;
pub mod language;
mod layers;
mod order;
pub mod preferences;
pub mod rest;
pub mod viewport;

use bevy::prelude::*;
pub use layers::{Notices, Overlay, Sheet, Warning, unobstructed};
pub use order::{Pane, Step};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        rest::plugin,
        viewport::plugin,
        atlas::plugin,
        preferences::plugin,
        layers::plugin,
        language::plugin,
    ));
}
