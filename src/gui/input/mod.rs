//! What stands between the raw mouse, finger and keyboard and the screens.

mod double_press;
pub mod gesture;
mod keyboard;
mod scene;

use bevy::prelude::*;
pub use scene::Scene;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        gesture::plugin,
        keyboard::plugin,
        scene::plugin,
        double_press::plugin,
    ));
}
