//! One coordinate system for sprites and egui.
//!
//! A *point* is a logical pixel, enlarged on big windows so that the room fills them. `(0, 0)` is
//! the top left and y runs down, as in egui; the world has the same units with y negated.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, pos2, vec2};
use bevy_egui::{EguiContext, EguiPreUpdateSet, PrimaryEguiContext};

use super::Step;
use super::preferences::Preferences;
use super::rest::FrameClock;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The whole window, in points. In one too small for any layout, it runs past the right and the
    /// bottom.
    pub rect: Rect,
    /// The middle of the window itself.
    centre: Pos2,
    pub shape: Shape,
    /// Logical pixels to a point.
    pub zoom: f32,
    /// Physical pixels to a point.
    pub density: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A desktop, or a tablet on its side.
    Wide,
    /// Upright.
    Tall,
    /// A phone on its side.
    Low,
}

impl Shape {
    fn smallest_and_usual(self) -> [egui::Vec2; 2] {
        match self {
            Self::Tall => [vec2(360.0, 640.0), vec2(400.0, 844.0)],
            Self::Low => [vec2(640.0, 360.0), vec2(700.0, 430.0)],
            Self::Wide => [vec2(900.0, 560.0), vec2(1280.0, 720.0)],
        }
    }
}

impl Viewport {
    pub fn new(width: f32, height: f32, scale_factor: f32) -> Self {
        Self::magnified(vec2(width, height), scale_factor, 1.0)
    }

    /// With the interface `factor` times its usual size, as far as the window has room for that.
    fn magnified(size: egui::Vec2, scale_factor: f32, factor: f32) -> Self {
        let size = size.max(vec2(1.0, 1.0));
        // Each shape grows beyond its usual size, and shrinks only below its smallest.
        let fit = |shape: Shape| {
            shape
                .smallest_and_usual()
                .map(|needed| (size / needed).min_elem())
        };
        let natural = match size {
            _ if size.x < 1.15 * size.y => Shape::Tall,
            _ if fit(Shape::Wide)[0] < 1.0 => Shape::Low,
            _ => Shape::Wide,
        };
        let wanted = fit(natural)[1].max(1.0) * factor;
        let shape = if natural == Shape::Wide && wanted > fit(natural)[0] {
            Shape::Low
        } else {
            natural
        };
        // In steps, so that resizing the window seldom makes egui draw its letters again.
        let zoom = ((wanted.min(fit(shape)[0]) * 20.0 + 0.001).floor() / 20.0).max(0.25);
        let room = (size / zoom).max(shape.smallest_and_usual()[0]);
        let centre = (size / zoom / 2.0).to_pos2();
        Self {
            rect: Rect::from_min_size(Pos2::ZERO, room),
            centre,
            shape,
            zoom,
            density: zoom * scale_factor,
        }
    }

    /// The point under a position in the window's logical pixels.
    pub fn point(&self, position: Vec2) -> Pos2 {
        pos2(position.x, position.y) / self.zoom
    }
}

/// Shakes the table.
#[derive(Message)]
pub struct Jolt;

pub fn plugin(app: &mut App) {
    app.insert_resource(Viewport::new(1280.0, 720.0, 1.0))
        .add_message::<Jolt>()
        .add_systems(
            PreStartup,
            spawn_camera.before(bevy_egui::EguiStartupSet::InitContexts),
        )
        .add_systems(
            PreUpdate,
            follow_window
                .after(EguiPreUpdateSet::InitContexts)
                .before(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(Update, aim_camera.in_set(Step::Show));
}

fn spawn_camera(mut commands: Commands) {
    // The art is already smooth, and multisampling is slow without a GPU.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

fn follow_window(
    window: Single<&Window>,
    mut egui: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut viewport: ResMut<Viewport>,
    mut clock: ResMut<FrameClock>,
    preferences: Res<Preferences>,
) {
    let size = vec2(window.width(), window.height());
    if viewport.set_if_neq(Viewport::magnified(
        size,
        window.scale_factor(),
        preferences.size as f32 / 100.0,
    )) {
        clock.tick();
    }
    egui.get_mut()
        .options_mut(|options| options.zoom_factor = viewport.zoom);
}

fn aim_camera(
    camera: Single<(&mut Transform, &mut Projection)>,
    (viewport, preferences): (Res<Viewport>, Res<Preferences>),
    mut jolts: MessageReader<Jolt>,
    mut clock: ResMut<FrameClock>,
    mut seconds_left: Local<f32>,
) {
    if jolts.read().count() > 0 && !preferences.is_still() {
        *seconds_left = 0.45;
    } else if *seconds_left > 0.0 {
        *seconds_left = (*seconds_left - clock.tick()).max(0.0);
    }
    let shake = 22.0
        * *seconds_left
        * Vec2::new(
            (*seconds_left * 55.0).sin(),
            0.4 * (*seconds_left * 41.0).sin(),
        );
    let centre = viewport.centre;
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = (Vec2::new(centre.x, -centre.y) + shake).extend(0.0);
    if viewport.is_changed()
        && let Projection::Orthographic(projection) = &mut *projection
    {
        projection.scale = viewport.zoom.recip();
    }
}
