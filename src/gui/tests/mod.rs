//! Tests that cross several screens.

mod access;
mod coach;
mod endurance;
mod feel;
mod honours;
mod input;
mod language;
pub mod online;
pub mod room;
mod tour;
mod window;
