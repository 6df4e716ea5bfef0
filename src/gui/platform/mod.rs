//! All that differs between a desktop and a web page. Screens ask for it by sending an `Errand`.

#[cfg(any(target_family = "wasm", test))]
pub mod back;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
mod desktop_errands;
#[cfg(not(target_family = "wasm"))]
mod desktop_floor;
#[cfg(not(target_family = "wasm"))]
pub mod desktop_language;
#[cfg(not(target_family = "wasm"))]
mod desktop_opening;
#[cfg(not(target_family = "wasm"))]
pub mod failure;
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod fonts;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(any(target_family = "wasm", test))]
pub mod report;
#[cfg(not(target_family = "wasm"))]
mod stopwatch;
#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(target_family = "wasm")]
mod web_errands;
#[cfg(target_family = "wasm")]
mod web_language;
#[cfg(target_family = "wasm")]
mod web_rooms;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop_errands as errands;
#[cfg(target_family = "wasm")]
use web_errands as errands;

pub fn plugin(app: &mut App) {
    app.add_plugins(errands::plugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(fonts::plugin);
}
