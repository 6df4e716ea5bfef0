//! Living water. It drifts for a few seconds after the player does anything, and then lies still.
//!
//! Every pool is a window on the same two images, and drifting only moves the windows.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui;

use super::art;
use crate::gui::art::Order;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::frame::preferences::{Preferences, lively};
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::input::gesture::Gestures;

/// The seconds for which the sea moves after input, in the last of which it slows to a stop.
const LIFE: f32 = 2.5;
/// The side of the images, in pixels.
const WATER_PIXELS: f32 = 720.0;
const SWELL_PIXELS: f32 = 200.0;
/// The share of an image that a pool shows. The rest is room to drift in.
const IN_SIGHT: f32 = 0.92;
/// A narrower pool shows less of the sea, so that its ripples stay large enough to see.
const WHOLE_SEA: f32 = 340.0;
/// What high contrast multiplies the water by.
const DARKENED: Color = Color::srgb(0.45, 0.45, 0.5);

/// Lights the water without greying it.
pub const SHEEN: egui::Color32 = egui::Color32::from_rgb(0x6c, 0xd8, 0xff);

/// Where there is water in this frame. Systems list it in [`Step::Arrange`].
#[derive(Resource, Default)]
pub struct Pools(Vec<egui::Rect>);

impl Pools {
    pub fn put(&mut self, rect: egui::Rect) {
        self.0.push(rect);
    }
}

/// The clock of all that moves only for show: water, flames and smoke.
#[derive(Resource, Default)]
pub struct Tide {
    /// In seconds. It stands still while the sea does.
    pub time: f32,
    seconds_left: f32,
}

/// The water of the pool with this place in [`Pools`].
#[derive(Component)]
struct Pool(usize);

#[derive(Component, Clone, Copy, PartialEq)]
enum Surface {
    Water,
    Swell,
}

impl Surface {
    /// The part of its image that a pool of this `size` shows at `time`.
    fn window(self, size: Vec2, time: f32) -> Rect {
        let (pixels, sway) = match self {
            Self::Water => (WATER_PIXELS, Vec2::from_angle(0.4 * time) * 0.5),
            Self::Swell => (SWELL_PIXELS, Vec2::from_angle(-0.9 * time)),
        };
        let centre = (Vec2::ONE + sway * (1.0 - IN_SIGHT)) / 2.0;
        let share = IN_SIGHT * size / size.max_element().max(WHOLE_SEA);
        Rect::from_center_size(centre * pixels, share * pixels)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pools>()
        .init_resource::<Tide>()
        .add_systems(
            Update,
            (
                turn_tide
                    .in_set(Step::React)
                    .run_if(any_with_component::<Pool>)
                    .run_if(lively.and_then(unobstructed)),
                (match_pools, fill_pools)
                    .chain()
                    .after(Step::Arrange)
                    .before(Step::Show),
            ),
        );
}

fn turn_tide(
    gestures: Res<Gestures>,
    mut keys: MessageReader<KeyboardInput>,
    mut tide: ResMut<Tide>,
    mut clock: ResMut<FrameClock>,
) {
    if keys.read().count() > 0 || !gestures.list.is_empty() {
        tide.seconds_left = LIFE;
    }
    if tide.seconds_left > 0.0 {
        let step = clock.tick();
        tide.time += step * tide.seconds_left.min(1.0);
        tide.seconds_left -= step;
    }
}

/// Makes the sprites as many as the pools. The images are drawn when first needed.
fn match_pools(
    pools: Res<Pools>,
    sprites: Query<(Entity, &Pool, &Surface)>,
    assets: Res<AssetServer>,
    mut drawn: Local<Option<[Handle<Image>; 2]>>,
    mut commands: Commands,
) {
    let mut count = 0;
    for (entity, pool, surface) in &sprites {
        if *surface == Surface::Water {
            count += 1;
            if pool.0 >= pools.0.len() {
                commands.entity(entity).despawn();
            }
        }
    }
    for index in count..pools.0.len() {
        let drawings = || [art::water(WATER_PIXELS), art::swell(SWELL_PIXELS)];
        let [water, swell] = drawn
            .get_or_insert_with(|| drawings().map(|drawing| drawing.order(1.0, &assets)))
            .clone();
        let layer = |surface: Surface, layer: Layer, image| {
            let motion = Motion::at(Pose::CENTRED);
            (Pool(index), surface, layer, motion, Order::of(image))
        };
        commands
            .spawn((
                Name::new("Pool"),
                layer(Surface::Water, Layer::Markings, water),
            ))
            .with_child(layer(Surface::Swell, Layer::Above, swell));
    }
}

fn fill_pools(
    mut pools: ResMut<Pools>,
    tide: Res<Tide>,
    preferences: Res<Preferences>,
    mut sprites: Query<(&Pool, &Surface, &mut Sprite, &mut Motion)>,
) {
    for (pool, surface, mut sprite, mut motion) in &mut sprites {
        let Some(rect) = pools.0.get(pool.0) else {
            continue;
        };
        let size = Vec2::new(rect.width(), rect.height());
        sprite.custom_size = Some(size);
        sprite.rect = Some(surface.window(size, tide.time));
        sprite.color = if preferences.high_contrast {
            DARKENED
        } else {
            Color::WHITE
        };
        if *surface == Surface::Water {
            *motion = Motion::at(Pose::new(rect.center(), 1.0));
        }
    }
    pools.0.clear();
}
