//! SVG art, rasterised for the size at which it is shown, for sprites and for egui.

mod drawing;
mod lettering;
mod picture;

pub use drawing::{Drawing, hex};
pub use lettering::{SANS, SERIF};
#[cfg(test)]
pub use picture::await_images;
pub use picture::{Picture, plugin};
