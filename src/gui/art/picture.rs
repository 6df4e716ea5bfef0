//! Keeps a sprite's image sharp for the size at which it will come to rest.

use std::convert::Infallible;

use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Drawing;
use super::motion::Motion;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Viewport;

/// When the cache outgrows this, it forgets the images that no sprite shows.
const CACHE_SIZE: usize = 96;

/// While the window is being resized, and for this many seconds after, images are only stretched.
const SETTLING: f32 = 0.15;
/// The resolution of an image that has been stretched.
const STALE: f32 = -1.0;

/// What a sprite shows.
#[derive(Component, Default, PartialEq)]
#[require(Sprite, Motion, Order)]
pub struct Picture {
    drawing: Drawing,
    soft: bool,
}

impl Picture {
    pub fn new(drawing: Drawing) -> Self {
        Self {
            drawing,
            soft: false,
        }
    }

    /// For shadows and glows, whose filters are slow and which look no better for more pixels.
    pub fn soft(drawing: Drawing) -> Self {
        Self {
            drawing,
            soft: true,
        }
    }

    #[cfg(test)]
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }
}

/// The image last asked for. It is made on another thread, and the sprite keeps its old one until
/// then.
#[derive(Component, Default)]
struct Order {
    /// Pixels to a point.
    resolution: f32,
    awaited: Option<Handle<Image>>,
}

pub fn plugin(app: &mut App) {
    // Collecting first lets a picture that changes every frame be seen, and collecting last shows a
    // cached one at once.
    app.add_systems(
        Update,
        (collect_images, order_images, collect_images)
            .chain()
            .in_set(Step::Show),
    );
}

fn order_images(
    mut pictures: Query<(
        Ref<Picture>,
        &Motion,
        Option<&ChildOf>,
        &mut Order,
        &mut Sprite,
    )>,
    parents: Query<&Motion>,
    (viewport, assets): (Res<Viewport>, Res<AssetServer>),
    mut clock: ResMut<FrameClock>,
    (mut cache, mut unsettled): (Local<HashMap<(String, u32), Handle<Image>>>, Local<f32>),
) {
    if viewport.is_changed() && !viewport.is_added() {
        *unsettled = SETTLING;
        cache.clear();
    } else if *unsettled > 0.0 {
        *unsettled -= clock.tick();
    }
    for (picture, motion, child_of, mut order, mut sprite) in &mut pictures {
        let parent = child_of.and_then(|child_of| parents.get(child_of.parent()).ok());
        let scale =
            motion.destination().scale * parent.map_or(1.0, |parent| parent.destination().scale);
        let Picture { drawing, soft } = &*picture;
        let resolution = if *soft {
            0.5
        } else {
            drawing.resolution(scale * viewport.density)
        };
        if drawing.svg.is_empty() || (order.resolution == resolution && !picture.is_changed()) {
            continue;
        }
        sprite.custom_size = Some(Vec2::new(drawing.size.x, drawing.size.y));
        if order.resolution == 0.0 {
            sprite.image = TRANSPARENT_IMAGE_HANDLE;
        } else if *unsettled > 0.0 {
            order.resolution = STALE;
            continue;
        }
        let image = cache
            .entry((drawing.svg.clone(), resolution.to_bits()))
            .or_insert_with(|| {
                let drawing = drawing.clone();
                assets.add_async(async move { Ok::<_, Infallible>(drawing.image(resolution)) })
            });
        *order = Order {
            resolution,
            awaited: Some(image.clone()),
        };
    }
    if cache.len() > CACHE_SIZE {
        cache.retain(|_, image| {
            pictures
                .iter()
                .any(|(.., order, sprite)| order.awaited.as_ref().unwrap_or(&sprite.image) == image)
        });
    }
}

fn collect_images(
    mut sprites: Query<(&mut Order, &mut Sprite)>,
    images: Res<Assets<Image>>,
    mut clock: ResMut<FrameClock>,
) {
    for (mut order, mut sprite) in sprites
        .iter_mut()
        .filter(|(order, _)| order.awaited.is_some())
    {
        clock.tick();
        if let Some(image) = order.awaited.take_if(|image| images.contains(&*image)) {
            sprite.image = image;
        }
    }
}

/// Waits for the other thread, so that a test's frames do not depend on the machine's speed.
#[cfg(test)]
pub fn await_images(world: &mut World) {
    let awaited: Vec<_> = world
        .query::<&Order>()
        .iter(world)
        .filter_map(|order| order.awaited.clone())
        .collect();
    for _ in 0..300_000 {
        if awaited
            .iter()
            .all(|image| world.resource::<Assets<Image>>().contains(image))
        {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
        bevy::asset::handle_internal_asset_events(world);
    }
    panic!("a picture was never drawn");
}
