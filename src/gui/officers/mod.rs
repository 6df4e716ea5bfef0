//! A campaign between its rounds: the route along the wall, and on the felt the officer, both
//! hands and the chest.

mod bench;
mod chest;
mod debrief;
mod ending;
mod handling;
mod header;
mod layout;
mod plates;
mod rail;
mod route;
mod spoken;
mod sprites;
mod tableau;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::bench::Bench;
use self::layout::Layout;
use crate::gui::art::motion::Pose;
use crate::gui::effects::{Prop, Setting, Wall};
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Viewport;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::Command;
use crate::gui::kit::key_lists::{self, Row, arrows, row};
use crate::play::primes::Table;
use crate::play::{Activity, Screen};
use crate::rules::tiles::campaign::Stage;
use crate::words::say;

/// How long a stage takes to come in, in seconds.
const ENTRANCE: f32 = 0.9;

/// How far the stage has come in, from 0 to 1.
#[derive(Resource, Default, Deref)]
struct Entrance(f32);

pub fn plugin(app: &mut App) {
    let is_seated = resource_exists::<Bench>;
    let leave = |mut commands: Commands| commands.remove_resource::<Bench>();
    key_lists::add(app, Screen::Officers, keys);
    app.init_resource::<Entrance>()
        .add_plugins((tableau::plugin, sprites::plugin, spoken::plugin))
        .add_systems(OnExit(Screen::Officers), leave)
        .add_systems(
            Update,
            (
                follow_campaign
                    .in_set(Step::React)
                    .run_if(in_state(Screen::Officers)),
                (furnish, keep_time).in_set(Step::Arrange).run_if(is_seated),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                plates::show.run_if(not(at(Stage::Over))),
                debrief::show.run_if(at(Stage::Setback)),
                handling::show,
                rail::show.run_if(not(at(Stage::Over))),
                ending::show.run_if(at(Stage::Over)),
                header::show,
            )
                .chain()
                .distributive_run_if(is_seated)
                .in_set(Pane::Screen),
        );
}

fn at(stage: Stage) -> impl Fn(Option<Res<Bench>>) -> bool + Clone {
    move |bench| bench.is_some_and(|bench| bench.campaign.stage == stage)
}

/// Each step of the campaign clears the bench.
fn follow_campaign(
    table: Table,
    bench: Option<Res<Bench>>,
    mut entrance: ResMut<Entrance>,
    mut commands: Commands,
) {
    let Some(campaign) = table.campaign().filter(|it| it.stage != Stage::Playing) else {
        return;
    };
    if bench.is_none_or(|bench| bench.campaign != *campaign) {
        commands.insert_resource(Bench::new(campaign.clone()));
        entrance.0 = 0.0;
    }
}

fn keep_time(
    preferences: Res<Preferences>,
    mut entrance: ResMut<Entrance>,
    mut clock: ResMut<FrameClock>,
) {
    if preferences.is_still() {
        entrance.0 = 1.0;
    } else if entrance.0 < 1.0 {
        entrance.0 = (entrance.0 + clock.tick() / ENTRANCE).min(1.0);
    }
}

/// A setback clears the player's corner of a wide table, and a cup stands there instead.
fn furnish(viewport: Res<Viewport>, bench: Res<Bench>, mut setting: ResMut<Setting>) {
    let layout = Layout::of(&viewport);
    setting.wall = Wall::Panels;
    setting.felt = Some(layout.felt);
    if let (Some(place), Stage::Setback) = (layout.own_medallion, bench.campaign.stage) {
        let corner = place.union(layout.own_plate);
        let scale = corner.height() / 170.0;
        setting.props = vec![(Prop::Cup, Pose::new(corner.center(), scale))];
    }
}

fn keys(_: Activity) -> Vec<Row> {
    let reaching =
        arrows(Command::Left, Command::Right) + " " + &arrows(Command::Up, Command::Down);
    vec![
        [reaching, say!("campaign-keys-reach")],
        row(&[Command::Select], say!("campaign-keys-pick")),
    ]
}
