//! Keeps a sprite's image sharp for the size at which it will come to rest.

use std::convert::Infallible;

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::SystemParam;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui;

use super::motion::Motion;
use super::{Drawing, Studio};
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Viewport;
use crate::play::Screen;

/// When the cache outgrows this, or the screen changes, it forgets the images that no sprite shows.
const CACHE_SIZE: usize = 96;

/// Wood and cloth are large, and look no better for more pixels to a point than this.
const SPREAD_RESOLUTION: f32 = 2.0;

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

/// Makes a [`Picture`] cover a larger area by repeating, as a wall or a table does.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Spread {
    pub size: egui::Vec2,
    /// The width of the frame around the part that repeats. Its sides repeat along their length.
    pub border: f32,
}

/// The image last asked for. It is made on another thread, and the sprite keeps its old one until
/// then.
#[derive(Component, Default)]
pub struct Order {
    /// Pixels to a point.
    resolution: f32,
    awaited: Option<Handle<Image>>,
    /// The width in pixels of the image now shown.
    shown_width: u32,
}

impl Order {
    /// For a sprite that has no [`Picture`].
    pub fn of(image: Handle<Image>) -> impl Bundle {
        let order = Self {
            awaited: Some(image),
            ..default()
        };
        (order, Sprite::from_image(TRANSPARENT_IMAGE_HANDLE))
    }

    fn awaits_first_image(&self) -> bool {
        self.awaited.is_some() && self.shown_width == 0
    }
}

/// The pictures that are still being drawn.
#[derive(SystemParam)]
pub struct Easel<'w, 's> {
    orders: Query<'w, 's, &'static Order>,
    studio: Res<'w, Studio>,
}

impl Easel<'_, '_> {
    pub fn is_empty(&self) -> bool {
        self.studio.is_idle() && self.orders.iter().all(|order| order.awaited.is_none())
    }
}

impl Drawing {
    /// An image that another thread draws.
    pub fn order(self, resolution: f32, assets: &AssetServer) -> Handle<Image> {
        assets.add_async(async move { Ok::<_, Infallible>(self.image(resolution)) })
    }
}

pub fn plugin(app: &mut App) {
    // Collecting first lets a picture that changes every frame be seen, and collecting last shows a
    // cached one at once.
    app.add_systems(
        Update,
        (collect_images, order_images, collect_images, spread_images)
            .chain()
            .in_set(Step::Show),
    );
}

fn order_images(
    mut pictures: Query<(
        Ref<Picture>,
        &Motion,
        Option<&ChildOf>,
        Has<Spread>,
        &mut Order,
        &mut Sprite,
    )>,
    parents: Query<&Motion>,
    (viewport, assets, screen): (Res<Viewport>, Res<AssetServer>, Res<State<Screen>>),
    mut clock: ResMut<FrameClock>,
    (mut cache, mut unsettled): (Local<HashMap<(String, u32), Handle<Image>>>, Local<f32>),
) {
    if viewport.is_changed() && !viewport.is_added() {
        *unsettled = SETTLING;
        cache.clear();
    } else if *unsettled > 0.0 {
        *unsettled -= clock.tick();
    }
    for (picture, motion, child_of, is_spread, mut order, mut sprite) in &mut pictures {
        let parent = child_of.and_then(|child_of| parents.get(child_of.parent()).ok());
        let scale =
            motion.destination().scale * parent.map_or(1.0, |parent| parent.destination().scale);
        let Picture { drawing, soft } = &*picture;
        let sharp = drawing.resolution(scale * viewport.density);
        let resolution = if *soft {
            0.5
        } else if is_spread {
            sharp.min(SPREAD_RESOLUTION)
        } else {
            sharp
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
            .or_insert_with(|| drawing.clone().order(resolution, &assets));
        order.resolution = resolution;
        order.awaited = Some(image.clone());
    }
    if cache.len() > CACHE_SIZE || screen.is_changed() {
        cache.retain(|_, image| {
            pictures
                .iter()
                .any(|(.., order, sprite)| order.awaited.as_ref().unwrap_or(&sprite.image) == image)
        });
    }
}

/// A child waits for its parent's first image, or a shadow would be seen before its card.
fn collect_images(
    mut sprites: Query<(Entity, Option<&ChildOf>, &mut Order, &mut Sprite)>,
    images: Res<Assets<Image>>,
    mut clock: ResMut<FrameClock>,
) {
    let unseen: EntityHashSet = sprites
        .iter()
        .filter(|(.., order, _)| order.awaits_first_image())
        .map(|(entity, ..)| entity)
        .collect();
    for (_, child_of, mut order, mut sprite) in &mut sprites {
        if order.awaited.is_none() {
            continue;
        }
        clock.tick();
        if child_of.is_some_and(|child_of| unseen.contains(&child_of.parent())) {
            continue;
        }
        if let Some(image) = order.awaited.take_if(|image| images.contains(&*image)) {
            order.shown_width = images.get(&image).map_or(0, Image::width);
            sprite.image = image;
        }
    }
}

fn spread_images(
    mut sprites: Query<
        (&Picture, &Spread, &Order, &mut Sprite),
        Or<(Changed<Spread>, Changed<Order>)>,
    >,
) {
    for (picture, spread, order, mut sprite) in &mut sprites {
        if order.shown_width == 0 {
            continue;
        }
        let stretch_value = picture.drawing.size.x / order.shown_width as f32;
        sprite.custom_size = Some(Vec2::new(spread.size.x, spread.size.y));
        sprite.image_mode = if spread.border == 0.0 {
            SpriteImageMode::Tiled {
                tile_x: true,
                tile_y: true,
                stretch_value,
            }
        } else {
            SpriteImageMode::Sliced(TextureSlicer {
                border: BorderRect::all(spread.border / stretch_value),
                center_scale_mode: SliceScaleMode::Tile { stretch_value },
                sides_scale_mode: SliceScaleMode::Tile { stretch_value },
                max_corner_scale: stretch_value,
            })
        };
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
        if !world.resource::<Studio>().is_drawing()
            && awaited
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_is_not_seen_before_its_parent() {
        let mut images = Assets::<Image>::default();
        let (slow, quick) = (images.reserve_handle(), images.add(Image::default()));
        let mut app = App::new();
        app.insert_resource(images)
            .init_resource::<FrameClock>()
            .add_systems(Update, (collect_images, collect_images).chain());
        let card = app.world_mut().spawn(Order::of(slow.clone())).id();
        let shadow = (Order::of(quick.clone()), ChildOf(card));
        let shadow = app.world_mut().spawn(shadow).id();
        let shown = |app: &App, sprite| app.world().get::<Sprite>(sprite).unwrap().image.clone();

        app.update();
        assert_ne!(shown(&app, shadow), quick);

        let mut images = app.world_mut().resource_mut::<Assets<Image>>();
        images.insert(&slow, Image::default()).unwrap();
        app.update();
        assert_eq!([shown(&app, card), shown(&app, shadow)], [slow, quick]);
    }
}
