//! SVG art, rasterised for the size at which it is shown, for sprites and for egui, and how sprites
//! move.

mod drawing;
mod lettering;
pub mod motion;
mod picture;
mod studio;
mod textures;
mod typefaces;

pub use drawing::{Drawing, hex};
#[cfg(test)]
pub use picture::await_images;
pub use picture::{Easel, Order, Picture, Spread};
pub use studio::Studio;
#[cfg(test)]
pub use textures::Painted;
pub use typefaces::{SANS, SERIF, Typeface};

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((
        picture::plugin,
        motion::plugin,
        textures::plugin,
        studio::plugin,
    ));
}
