//! SVG art, rasterised for the size at which it is shown, for sprites and for egui.

mod drawing;
mod lettering;
mod picture;

pub use drawing::{Drawing, hex};
pub use lettering::{SANS, SERIF};
pub use picture::{Picture, plugin};
