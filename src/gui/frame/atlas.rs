//! Gives egui's letters room on a dense screen.
//!
//! egui keeps them in one texture, and starts it again whenever it is nearly full. If one screen's
//! letters filled it, that would happen every frame, and the window would never rest.

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy_egui::{EguiInput, EguiPreUpdateSet, PrimaryEguiContext};

use super::viewport::Viewport;

/// In pixels. Every device accepts a texture this wide.
const LEAST_SIDE: u32 = 2048;
/// In points. It holds the letters of any one screen, and a phone stays within [`LEAST_SIDE`].
const SIDE: f32 = 680.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        size_atlas
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// The texture is only as tall as its letters need, so a longer side costs little memory.
fn size_atlas(
    viewport: Res<Viewport>,
    device: Option<Res<RenderDevice>>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
) {
    let wanted = ((SIDE * viewport.density) as u32).next_power_of_two();
    let limit = device.map_or(u32::MAX, |device| device.limits().max_texture_dimension_2d);
    input.max_texture_side = Some(wanted.min(limit).max(LEAST_SIDE) as usize);
}
