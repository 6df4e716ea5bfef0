//! SVG art, rasterised for the size at which it is shown, for sprites and for egui, and how sprites
//! move.

mod drawing;
mod lettering;
pub mod motion;
mod picture;

#[cfg(test)]
pub use drawing::Painted;
pub use drawing::{Drawing, hex};
pub use lettering::{SANS, SERIF};
pub use picture::Picture;
#[cfg(test)]
pub use picture::await_images;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((picture::plugin, motion::plugin));
}
