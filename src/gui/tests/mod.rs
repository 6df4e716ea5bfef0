//! Tests that cross several screens.

mod access;
mod clipping;
mod coach;
mod endurance;
mod feel;
mod honours;
mod input;
mod language;
pub mod online;
mod proof;
pub mod room;
mod tour;
mod window;
