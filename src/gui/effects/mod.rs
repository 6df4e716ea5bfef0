//! What goes along with every screen: the felt, fades and confetti, sound and narration.

mod backdrop;
mod flourish;
mod narration;
pub mod sound;

use bevy::prelude::*;
pub use narration::Narration;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        flourish::plugin,
        narration::plugin,
        sound::plugin,
    ));
}
