//! The window: sprites, motion and egui screens. It shows the game and sends it requests, no more.
//!
//! Everything is laid out in *points*, from the top left: see [`frame::viewport`].
//!
//! Each folder uses only those before it: `frame`, `art`, `kit`, `input`, `effects`, `online`,
//! `primes`, `sea`, `screens`, `officers`, `platform`.

mod art;
mod effects;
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

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuLimits, WgpuSettings};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use self::frame::{Pane, Step};
use crate::play::Serve;
use crate::words::say;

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
    // Our systems are so short that handing them to other threads costs more than running them.
    for schedule in [Update.intern(), EguiPrimaryContextPass.intern()] {
        app.edit_schedule(schedule, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

/// Bevy's own plugins, as every platform uses them.
fn engine(window: Window) -> PluginGroupBuilder {
    const BLOCK_BYTES: u64 = 1 << 20;
    // A browser's limits, but for the window's size. They spare Bevy compiling compute shaders that
    // 2D never runs.
    let limits = WgpuLimits {
        max_texture_dimension_2d: u32::MAX,
        ..WgpuLimits::downlevel_webgl2_defaults()
    };
    // Small blocks, so that a window-sized texture has memory of its own and gives it back after a
    // resize.
    let memory_hints = MemoryHints::Manual {
        suballocated_device_memory_block_size: BLOCK_BYTES..BLOCK_BYTES,
    };
    let gpu = WgpuSettings {
        constrained_limits: Some(limits),
        memory_hints,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window {
                title: say!("wardroom"),
                ..window
            }),
            ..default()
        })
        // Frames are drawn only on demand, so none may be skipped while a shader compiles.
        .set(RenderPlugin {
            render_creation: gpu.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
}
