//! Tests that cross several screens.

mod access;
mod coach;
mod endurance;
mod feel;
mod input;
pub mod room;
mod window;
