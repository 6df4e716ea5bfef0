//! The coin toss.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, remap_clamp, vec2};

use super::art;
use super::layout::TableLayout;
use super::pace::{Opening, Pace, TOSS};
use crate::gui::art::Picture;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::frame::preferences::{Preferences, lively};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{colour_of, serif};
use crate::gui::kit::{HasPalette, Kit, paint};
use crate::play::primes::Phase;
use crate::present::Side;
use crate::present::primes::opening;
use crate::words::say;

/// How often the coin turns over in the air, at least.
const HALF_TURNS: f32 = 7.0;

#[derive(Component)]
struct Coin;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Opening), spawn_coin)
        .add_systems(
            Update,
            toss.in_set(Step::Arrange).run_if(in_state(Phase::Opening)),
        )
        .add_systems(
            Update,
            foreshorten
                .after(Step::Show)
                .run_if(in_state(Phase::Opening).and_then(lively)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            call_the_toss
                .in_set(Pane::Screen)
                .run_if(in_state(Phase::Opening)),
        );
}

fn spawn_coin(mut commands: Commands) {
    commands.spawn((
        Name::new("Coin"),
        DespawnOnExit(Phase::Opening),
        Coin,
        Layer::Lifted(30),
        Picture::default(),
    ));
}

/// How far the coin is through its flight, from 0 to 1.
fn flight(pace: &Pace) -> f32 {
    if pace.starter_known() {
        1.0
    } else {
        remap_clamp(pace.elapsed, TOSS, 0.0..=1.0)
    }
}

/// How high the coin is, from 0 on the table to 1 at the top of its flight.
fn height(pace: &Pace) -> f32 {
    4.0 * flight(pace) * (1.0 - flight(pace))
}

/// The share of the coin's face that shows: negative when the losing side is up.
fn facing(pace: &Pace) -> f32 {
    let Some(Opening { first, .. }) = pace.opening else {
        return 1.0;
    };
    // It always leaves the hand with the anchor up, so the start gives nothing away.
    let half_turns = HALF_TURNS + f32::from(first == Side::Near);
    (PI * half_turns * (1.0 - flight(pace))).cos()
}

fn toss(
    coin: Single<(&mut Picture, &mut Motion), With<Coin>>,
    pace: Res<Pace>,
    layout: Res<TableLayout>,
    preferences: Res<Preferences>,
) {
    let Some(Opening { first, .. }) = pace.opening else {
        return;
    };
    let (mut picture, mut motion) = coin.into_inner();
    let face = if facing(&pace) >= 0.0 {
        first
    } else {
        first.other()
    };
    picture.set_if_neq(Picture::new(art::coin(face)));

    let oval = layout.oval;
    let at = oval.center() - vec2(0.0, oval.height() * (0.12 + 0.4 * height(&pace)));
    let scale = (oval.height() / 220.0).min(1.1);
    let is_shown = pace.starter_known() || !preferences.is_still();
    *motion = Motion::at(Pose::new(at, scale).shown(is_shown));
}

/// A pose cannot tilt out of the table, so the turning is applied after it.
fn foreshorten(mut coin: Single<&mut Transform, With<Coin>>, pace: Res<Pace>) {
    let nearness = 1.0 + 0.3 * height(&pace);
    coin.scale *= Vec3::new(nearness, nearness * facing(&pace).abs().max(0.08), 1.0);
}

fn call_the_toss(mut kit: Kit, pace: Res<Pace>, layout: Res<TableLayout>) {
    let Some(Opening { first, tossed }) = pace.opening else {
        return;
    };
    let ui = kit.ui("toss");
    let (call, colour) = if pace.starter_known() {
        (opening(first, tossed), colour_of(first))
    } else {
        (say!("table-who-starts"), ui.palette().note)
    };
    let room = layout.oval.shrink2(vec2(16.0, 8.0));
    let (_, below) = room.split_top_bottom_at_fraction(0.66);
    let line = below.with_max_y(below.top() + 40.0);
    paint::text(&ui, line, Align2::CENTER_CENTER, &call, serif(26.0), colour);
}
