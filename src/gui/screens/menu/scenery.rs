//! The menu's sprites: the sign and its ropes, the portholes and the fan of cards.
//!
//! The screens that are nothing but a dialog stand in the same room, without the sign.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::layout::MenuLayout;
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture};
use crate::gui::effects::{Setting, Wall};
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Viewport;
use crate::gui::primes::art;
use crate::play::{Saves, Screen};
use crate::rules::tiles::Tile;

const SCREENS: [Screen; 4] = [
    Screen::Menu,
    Screen::Register,
    Screen::Saves,
    Screen::Farewell,
];
/// The natural length of a rope.
const ROPE: f32 = 600.0;

/// Something on the wall. Where there are several, each has its index in the layout.
#[derive(Component, Clone, Copy)]
enum Fixture {
    Sign,
    Rope(usize),
    Porthole(usize),
}

/// A card of the fan, by its place from the middle.
#[derive(Component)]
struct Fanned(f32);

pub fn plugin(app: &mut App) {
    for screen in SCREENS {
        app.add_systems(OnEnter(screen), (spawn_fixtures, spawn_fan));
    }
    let is_here = |screen: Res<State<Screen>>| SCREENS.contains(screen.get());
    app.add_systems(
        Update,
        (set_scene, hang_fixtures, spread_fan)
            .in_set(Step::Arrange)
            .run_if(is_here),
    );
}

fn spawn_fixtures(mut commands: Commands, screen: Res<State<Screen>>) {
    let mut hang = |fixture: Fixture, layer: Layer, drawing: Drawing| {
        let sprite = (fixture, layer, Picture::new(drawing));
        commands.spawn((Name::new("Fixture"), DespawnOnExit(**screen), sprite));
    };
    if **screen == Screen::Menu {
        let sign = Drawing::piece(include_str!("../../../../assets/menu/sign.svg"));
        hang(Fixture::Sign, Layer::Figures, sign);
        for index in 0..4 {
            let rope = Drawing::piece(include_str!("../../../../assets/menu/rope.svg"));
            hang(Fixture::Rope(index), Layer::Markings, rope);
        }
    }
    let views = [
        include_str!("../../../../assets/menu/moon.svg"),
        include_str!("../../../../assets/menu/sail.svg"),
    ];
    for (index, view) in views.into_iter().enumerate() {
        let porthole = Drawing::piece(include_str!("../../../../assets/menu/porthole.svg"))
            .under(&Drawing::piece(view), Pose::CENTRED);
        hang(Fixture::Porthole(index), Layer::Markings, porthole);
    }
}

fn spawn_fan(mut commands: Commands, screen: Res<State<Screen>>) {
    for (index, tile) in Tile::CLASSIC.into_iter().enumerate() {
        commands.spawn((
            Name::new("Menu card"),
            DespawnOnExit(**screen),
            Fanned(index as f32 - 2.0),
            Layer::Card(index),
            art::card_sprite(tile),
        ));
    }
}

fn layout(viewport: &Viewport, saves: &Saves) -> MenuLayout {
    MenuLayout::new(viewport, !saves.places().is_empty())
}

fn set_scene(viewport: Res<Viewport>, saves: Res<Saves>, mut setting: ResMut<Setting>) {
    let layout = layout(&viewport, &saves);
    setting.wall = Wall::Panels;
    setting.felt = Some(layout.felt);
    setting.props = layout.props;
}

/// High contrast keeps only the sign.
fn hang_fixtures(
    viewport: Res<Viewport>,
    saves: Res<Saves>,
    preferences: Res<Preferences>,
    mut fixtures: Query<(&Fixture, &mut Motion)>,
) {
    let layout = layout(&viewport, &saves);
    for (fixture, mut motion) in &mut fixtures {
        let pose = match *fixture {
            Fixture::Sign => Some(layout.sign),
            _ if preferences.high_contrast => None,
            Fixture::Porthole(index) => layout.portholes[index],
            Fixture::Rope(index) => layout.rope_ends()[index].map(|end| {
                let scale = (end.y / ROPE).max(0.85);
                Pose::new(end - vec2(0.0, ROPE * scale / 2.0), scale)
            }),
        };
        *motion = pose.map_or_else(Motion::default, Motion::at);
    }
}

fn spread_fan(
    viewport: Res<Viewport>,
    saves: Res<Saves>,
    mut cards: Query<(Ref<Fanned>, &mut Motion, &mut Visibility)>,
) {
    let layout = layout(&viewport, &saves);
    for (place, mut motion, mut visibility) in &mut cards {
        let Some((closed, open)) = layout.card(0.0).zip(layout.card(place.0)) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        if place.is_added() {
            *motion = Motion::at(closed);
        }
        motion.aim(open, Easing::FLIGHT);
    }
}
