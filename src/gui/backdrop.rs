//! The felt: a stretched pool of lamplight under a tiled grain.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::Step;
use super::art::Drawing;
use super::motion::{Layer, Motion, Pose};
use super::viewport::Viewport;

/// How far the felt runs past the window's edge, so that a jolt shows no gap.
const MARGIN: f32 = 16.0;

#[derive(Component)]
#[require(Motion)]
struct Backdrop;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(0x0a, 0x2f, 0x25)))
        .add_systems(Startup, lay_felt)
        .add_systems(Update, cover_window.in_set(Step::Arrange).run_if(resource_changed::<Viewport>));
}

fn lay_felt(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let light = Drawing::new(include_str!("../../assets/room/light.svg"), vec2(256.0, 256.0));
    let light = light.with("centre", "#1f6b50").with("edge", "#0a2f25");
    commands.spawn((Name::new("Felt"), Backdrop, Layer::Cloth, Sprite::from_image(images.add(light.image(1.0)))));

    let grain = Drawing::new(include_str!("../../assets/room/grain.svg"), vec2(128.0, 128.0));
    let image_mode = SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 1.0 };
    let sprite = Sprite { image: images.add(grain.image(1.0)), image_mode, ..default() };
    commands.spawn((Name::new("Grain"), Backdrop, Layer::Grain, sprite));
}

/// Both are sized in logical pixels, so the grain stays fine in a large window.
fn cover_window(viewport: Res<Viewport>, mut layers: Query<(&mut Sprite, &mut Motion), With<Backdrop>>) {
    let size = viewport.rect.expand(MARGIN).size() * viewport.zoom;
    for (mut sprite, mut motion) in &mut layers {
        sprite.custom_size = Some(Vec2::new(size.x, size.y));
        *motion = Motion::at(Pose::new(viewport.rect.center(), viewport.zoom.recip()));
    }
}
