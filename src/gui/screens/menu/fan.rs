//! The fan of cards under the title.

use bevy::prelude::*;

use super::layout::MenuLayout;
use crate::gui::art::motion::{Easing, Layer, Motion};
use crate::gui::frame::Step;
use crate::gui::frame::viewport::Viewport;
use crate::gui::primes::art;
use crate::play::{CurrentPlayer, Saves, Screen};
use crate::present::menu::Menu;
use crate::rules::tiles::Tile;

/// A card of the fan, by its place from the middle.
#[derive(Component)]
struct Fanned(f32);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_fan)
        .add_systems(
            Update,
            spread_fan
                .in_set(Step::Arrange)
                .run_if(in_state(Screen::Menu)),
        );
}

fn spawn_fan(mut commands: Commands) {
    for (index, tile) in Tile::CLASSIC.into_iter().enumerate() {
        commands.spawn((
            Name::new("Menu card"),
            DespawnOnExit(Screen::Menu),
            Fanned(index as f32 - 2.0),
            Layer::Card(index),
            art::card_sprite(tile),
        ));
    }
}

fn spread_fan(
    viewport: Res<Viewport>,
    player: Res<CurrentPlayer>,
    saves: Res<Saves>,
    mut cards: Query<(Ref<Fanned>, &mut Motion)>,
) {
    let layout = MenuLayout::new(&viewport, Menu::of(&player, &saves).entries.len());
    for (place, mut motion) in &mut cards {
        if place.is_added() {
            *motion = Motion::at(layout.card(0.0));
        }
        motion.aim(layout.card(place.0), Easing::FLIGHT);
    }
}
