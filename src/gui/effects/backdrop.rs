//! The room behind every screen: a wall or a deck, a card table, and the lamp's light on both.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::props::Prop;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture, Spread};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Viewport;

/// How far the room runs past the window's edge, so that a jolt shows no gap.
const MARGIN: f32 = 16.0;
/// In the table's drawing: the width of its rim, the same with its shadow, and its corners' size.
const RIM: f32 = 36.0;
const RIM_AND_SHADOW: f32 = 44.0;
const CORNER: f32 = 160.0;

/// How the room is laid out. It is cleared each frame, and a screen fills it in [`Step::Arrange`].
#[derive(Resource, Default)]
pub struct Setting {
    pub wall: Wall,
    pub felt: Option<Felt>,
    /// From the bottom up.
    pub props: Vec<(Prop, Pose)>,
}

#[derive(Clone, Copy, Default)]
pub enum Wall {
    #[default]
    Planks,
    Panels,
}

/// A card table. It may run off the window.
#[derive(Clone, Copy)]
pub struct Felt {
    pub rect: Rect,
    /// The width of the wood around it. The corners' radius is three times that.
    pub rim: f32,
}

#[derive(Component, Clone, Copy)]
enum Backdrop {
    Wall,
    Table,
}

#[derive(Component)]
struct Lamplight;

pub fn plugin(app: &mut App) {
    let clear = |mut setting: ResMut<Setting>| *setting = Setting::default();
    app.init_resource::<Setting>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_room)
        .add_systems(Update, clear.in_set(Step::Input))
        .add_systems(Update, (lay_room, hang_lamp).in_set(Step::Furnish));
}

fn spawn_room(mut commands: Commands) {
    let bare = || (Picture::default(), Spread::default());
    commands.spawn((Name::new("Wall"), Backdrop::Wall, Layer::Wall, bare()));
    commands.spawn((Name::new("Table"), Backdrop::Table, Layer::Table, bare()));
    let light = Drawing::piece(include_str!("../../../assets/room/light.svg"));
    commands.spawn((
        Name::new("Lamplight"),
        Lamplight,
        Layer::Light,
        Picture::soft(light),
    ));
}

fn lay_room(
    setting: Res<Setting>,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    mut parts: Query<(
        &Backdrop,
        &mut Picture,
        &mut Spread,
        &mut Motion,
        &mut Visibility,
    )>,
) {
    for (part, mut picture, mut spread, mut motion, mut visibility) in &mut parts {
        let cover = match part {
            Backdrop::Wall => Some(setting.wall.cover(viewport.rect)),
            Backdrop::Table => setting.felt.map(Felt::cover),
        };
        let Some(cover) = cover.filter(|_| !preferences.high_contrast) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        picture.set_if_neq(Picture::new(Drawing::piece(cover.svg)));
        spread.set_if_neq(Spread {
            size: cover.area.size() / cover.scale,
            border: cover.border,
        });
        *motion = Motion::at(Pose::new(cover.area.center(), cover.scale));
    }
}

/// One small image is stretched over the whole window.
fn hang_lamp(viewport: Res<Viewport>, lamp: Single<(&mut Sprite, &mut Motion), With<Lamplight>>) {
    let (mut sprite, mut motion) = lamp.into_inner();
    let Vec2 { x, y } = viewport.rect.expand(MARGIN).size();
    sprite.custom_size = Some([x, y].into());
    *motion = Motion::at(Pose::new(viewport.rect.center(), 1.0));
}

/// A drawing, and the area that it repeats over.
struct Cover {
    svg: &'static str,
    area: Rect,
    scale: f32,
    border: f32,
}

impl Wall {
    fn cover(self, window: Rect) -> Cover {
        let (svg, area) = match self {
            Self::Planks => (
                include_str!("../../../assets/room/planks.svg"),
                window.expand(MARGIN),
            ),
            Self::Panels => (
                include_str!("../../../assets/room/panels.svg"),
                centred_on_a_panel(window),
            ),
        };
        Cover {
            svg,
            area,
            scale: 1.0,
            border: 0.0,
        }
    }
}

/// Wide enough for a whole number of panels, so that the wall is the same on both sides.
fn centred_on_a_panel(window: Rect) -> Rect {
    const PANEL: f32 = 160.0;
    let width = (window.width() / PANEL).ceil() * PANEL;
    Rect::from_center_size(window.center(), vec2(width, window.height()))
}

impl Felt {
    fn cover(self) -> Cover {
        let scale = self.rim.max(1.0) / RIM;
        Cover {
            svg: include_str!("../../../assets/room/table.svg"),
            area: self.rect.expand(RIM_AND_SHADOW * scale),
            scale,
            border: CORNER,
        }
    }
}
