//! The window: sprites, motion and egui screens. It shows the game and sends it requests, no more.
//!
//! Everything is laid out in *points*, from the top left: see [`frame::viewport`].
//!
//! Each folder uses only those before it: `engine`, `frame`, `art`, `kit`, `input`, `effects`,
//! `online`, `primes`, `sea`, `screens`, `officers`, `platform`.

mod art;
mod effects;
mod engine;
mod frame;
mod input;
mod kit;
mod officers;
mod online;
pub mod platform;
mod primes;
mod screens;
mod sea;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use self::frame::{Pane, Step};
use crate::play::Serve;

fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .configure_sets(
            Update,
            (
                Step::Input,
                Serve,
                Step::React,
                Step::Arrange,
                Step::Furnish,
                Step::Show,
            )
                .chain(),
        )
        .configure_sets(
            EguiPrimaryContextPass,
            (
                Pane::Shortcuts,
                Pane::Screen,
                Pane::Dialog,
                Pane::Bar,
                Pane::Overlay,
                Pane::Sheet,
                Pane::Question,
                Pane::Notice,
                Pane::Flourish,
            )
                .chain(),
        )
        .add_plugins((
            frame::plugin,
            art::plugin,
            kit::plugin,
            input::plugin,
            effects::plugin,
            online::plugin,
        ))
        .add_plugins((
            primes::plugin,
            sea::plugin,
            screens::plugin,
            officers::plugin,
            platform::plugin,
        ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(crate::server::hosting::plugin);
}
