//! The felt: a stretched pool of lamplight under a tiled grain.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use crate::gui::art::Drawing;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Viewport;
use crate::play::Screen;

/// How far the felt runs past the window's edge, so that a jolt shows no gap.
const MARGIN: f32 = 16.0;

#[derive(Component)]
#[require(Motion)]
struct Backdrop;

/// The lamplight on the card table's felt, and on the chart.
#[derive(Resource)]
struct Cloths {
    felt: Handle<Image>,
    chart: Handle<Image>,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u8(0x0a, 0x2f, 0x25)))
        .add_systems(Startup, lay_felt)
        .add_systems(
            Update,
            (
                cover_window.run_if(resource_changed::<Viewport>),
                change_cloth
                    .run_if(state_changed::<Screen>.or_else(resource_changed::<Preferences>)),
            )
                .in_set(Step::Arrange),
        );
}

fn change_cloth(
    screen: Res<State<Screen>>,
    (cloths, preferences): (Res<Cloths>, Res<Preferences>),
    mut layers: Query<(&mut Sprite, &Layer), With<Backdrop>>,
) {
    for (mut sprite, _) in layers
        .iter_mut()
        .filter(|(_, layer)| matches!(layer, Layer::Cloth))
    {
        sprite.color = if preferences.high_contrast {
            Color::BLACK
        } else {
            Color::WHITE
        };
        sprite.image = if matches!(**screen, Screen::Placement | Screen::Sea) {
            &cloths.chart
        } else {
            &cloths.felt
        }
        .clone();
    }
}

fn lay_felt(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let light = Drawing::new(
        include_str!("../../../assets/room/light.svg"),
        vec2(256.0, 256.0),
    );
    let mut cloth = |centre, edge| {
        images.add(
            light
                .clone()
                .with("centre", centre)
                .with("edge", edge)
                .image(1.0),
        )
    };
    commands.insert_resource(Cloths {
        felt: cloth("#1f6b50", "#0a2f25"),
        chart: cloth("#183a57", "#081724"),
    });
    commands.spawn((
        Name::new("Cloth"),
        Backdrop,
        Layer::Cloth,
        Sprite::default(),
    ));

    let grain = Drawing::new(
        include_str!("../../../assets/room/grain.svg"),
        vec2(128.0, 128.0),
    );
    let image_mode = SpriteImageMode::Tiled {
        tile_x: true,
        tile_y: true,
        stretch_value: 1.0,
    };
    let sprite = Sprite {
        image: images.add(grain.image(1.0)),
        image_mode,
        ..default()
    };
    commands.spawn((Name::new("Grain"), Backdrop, Layer::Grain, sprite));
}

/// Both are sized in logical pixels, so the grain stays fine in a large window.
fn cover_window(
    viewport: Res<Viewport>,
    mut layers: Query<(&mut Sprite, &mut Motion), With<Backdrop>>,
) {
    let size = viewport.rect.expand(MARGIN).size() * viewport.zoom;
    for (mut sprite, mut motion) in &mut layers {
        sprite.custom_size = Some(Vec2::new(size.x, size.y));
        *motion = Motion::at(Pose::new(viewport.rect.center(), viewport.zoom.recip()));
    }
}
