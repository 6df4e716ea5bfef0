//! Draws nothing until the first screen's pictures are ready.
//!
//! The screen then appears whole. It also appears sooner, because without a GPU each half-finished
//! frame would take the cores from the pictures.

use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::renderer::RenderGraphSystems;

use crate::gui::art::Easel;
use crate::gui::frame::rest::{FrameClock, request_frame};

/// egui lays a screen out in its first frame, and the room is furnished around it in the second.
const FRAMES_TO_LAY_OUT: u32 = 2;
/// A frame that is not drawn waits for no display, so it waits this long instead.
const PAUSE: Duration = Duration::from_millis(8);
/// After this, a slow machine shows what it has.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Resource, ExtractResource, Clone, Default)]
struct Opening {
    frames: u32,
    is_over: bool,
}

pub fn plugin(app: &mut App) {
    let is_over = |opening: Res<Opening>| opening.is_over;
    app.init_resource::<Opening>()
        .add_plugins(ExtractResourcePlugin::<Opening>::default())
        .add_systems(Last, await_art.run_if(not(is_over)).before(request_frame));
    // The rest of the renderer goes on, and so compiles its shaders meanwhile.
    app.sub_app_mut(RenderApp)
        .init_resource::<Opening>()
        .configure_sets(RenderGraph, RenderGraphSystems::Render.run_if(is_over));
}

fn await_art(
    easel: Easel,
    time: Res<Time<Real>>,
    mut clock: ResMut<FrameClock>,
    mut opening: ResMut<Opening>,
) {
    clock.tick();
    opening.frames += 1;
    if opening.frames < FRAMES_TO_LAY_OUT {
        return;
    }
    opening.is_over = easel.is_empty() || time.elapsed() > PATIENCE;
    if !opening.is_over {
        thread::sleep(PAUSE);
    }
}
