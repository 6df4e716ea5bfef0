//! SVG art, rasterised for the size at which it is shown, for sprites and for egui, and how sprites
//! move.

mod drawing;
mod lettering;
pub mod motion;
mod picture;
mod textures;

pub use drawing::{Drawing, hex};
pub use lettering::{SANS, SERIF};
#[cfg(test)]
pub use picture::await_images;
pub use picture::{Easel, Picture, Spread};
#[cfg(test)]
pub use textures::Painted;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((picture::plugin, motion::plugin, textures::plugin));
}
