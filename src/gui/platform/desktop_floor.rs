//! With `WARDROOM_EMPTY_WINDOW` set, the window holds one sprite and no game.
//!
//! That is the least that Bevy and the driver cost, and `scripts/measure` sets the game beside it.

use bevy::asset::RenderAssetUsages;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::RequestRedraw;
use bevy::winit::WinitSettings;

/// Enough for the shaders to arrive. Then the window rests.
const FRAMES: u32 = 20;

pub fn is_asked_for() -> bool {
    std::env::var_os("WARDROOM_EMPTY_WINDOW").is_some()
}

pub fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, show_gradient)
        .add_systems(Update, draw_first_frames);
}

fn show_gradient(
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let black_and_white = Image::new(
        Extent3d {
            width: 2,
            ..default()
        },
        TextureDimension::D2,
        [[0, 0, 0, 255], [255; 4]].concat(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn(Sprite {
        image: images.add(black_and_white),
        custom_size: Some(window.size()),
        ..default()
    });
}

fn draw_first_frames(frames: Res<FrameCount>, mut redraw: MessageWriter<RequestRedraw>) {
    if frames.0 < FRAMES {
        redraw.write(RequestRedraw);
    }
}
