//! What goes along with every screen: the felt, fades and celebrations, sound and narration.

mod backdrop;
pub mod celebration;
mod ceremony;
mod commendations;
mod flourish;
mod narration;
mod props;
pub mod sound;

pub use backdrop::{Felt, Setting, Wall};
pub use props::Prop;

use bevy::prelude::*;
pub use narration::Narration;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        props::plugin,
        celebration::plugin,
        ceremony::plugin,
        commendations::plugin,
        flourish::plugin,
        narration::plugin,
        sound::plugin,
    ));
}
