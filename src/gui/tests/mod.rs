//! Tests that cross several screens.

mod access;
mod coach;
mod endurance;
mod feel;
mod input;
mod window;
