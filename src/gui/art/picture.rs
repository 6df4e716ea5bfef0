//! Keeps a sprite's image sharp for the size at which it will come to rest.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Drawing;
use crate::gui::Step;
use crate::gui::motion::Motion;
use crate::gui::rest::Clock;
use crate::gui::viewport::Viewport;

/// When the cache outgrows this, it forgets the images that no sprite shows.
const CACHE_SIZE: usize = 96;

/// While the window is being resized, and for this many seconds after, images are only stretched.
const SETTLING: f32 = 0.15;
/// The resolution of an image that has been stretched.
const STALE: f32 = -1.0;

/// What a sprite shows.
#[derive(Component, Default, PartialEq)]
#[require(Sprite, Motion, Resolution)]
pub struct Picture {
    drawing: Drawing,
    soft: bool,
}

impl Picture {
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, soft: false }
    }

    /// For shadows and glows, whose filters are slow and which look no better for more pixels.
    pub fn soft(drawing: Drawing) -> Self {
        Self { drawing, soft: true }
    }
}

/// The pixels to a point of the sprite's present image.
#[derive(Component, Default)]
struct Resolution(f32);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, rasterise_pictures.in_set(Step::Show));
}

fn rasterise_pictures(
    mut pictures: Query<(Ref<Picture>, &Motion, Option<&ChildOf>, &mut Resolution, &mut Sprite)>,
    parents: Query<&Motion>,
    viewport: Res<Viewport>,
    mut images: ResMut<Assets<Image>>,
    mut clock: ResMut<Clock>,
    (mut cache, mut unsettled): (Local<HashMap<(String, u32), Handle<Image>>>, Local<f32>),
) {
    if viewport.is_changed() && !viewport.is_added() {
        *unsettled = SETTLING;
    } else if *unsettled > 0.0 {
        *unsettled -= clock.tick();
    }
    for (picture, motion, child_of, mut present, mut sprite) in &mut pictures {
        let parent = child_of.and_then(|child_of| parents.get(child_of.parent()).ok());
        let scale = motion.destination().scale * parent.map_or(1.0, |parent| parent.destination().scale);
        let Picture { drawing, soft } = &*picture;
        let resolution = if *soft { 0.5 } else { drawing.resolution(scale * viewport.density) };
        if drawing.svg.is_empty() || (present.0 == resolution && !picture.is_changed()) {
            continue;
        }
        sprite.custom_size = Some(Vec2::new(drawing.size.x, drawing.size.y));
        if *unsettled > 0.0 && present.0 != 0.0 {
            present.0 = STALE;
            continue;
        }
        present.0 = resolution;
        let key = (drawing.svg.clone(), resolution.to_bits());
        sprite.image = cache.entry(key).or_insert_with(|| images.add(drawing.image(resolution))).clone();
    }
    if cache.len() > CACHE_SIZE {
        cache.retain(|_, image| pictures.iter().any(|(.., sprite)| sprite.image == *image));
    }
}
