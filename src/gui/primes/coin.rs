//! The coin toss.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, remap_clamp, vec2};

use super::art;
use super::layout::TableLayout;
use super::pace::{Opening, Pace, TOSS};
use crate::gui::art::Picture;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::preferences::{Preferences, lively};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::{Kit, ornament};
use crate::play::primes::{Phase, Rounds};
use crate::play::{Match, Viewer};
use crate::present::primes::opening;
use crate::present::{Audience, Side};
use crate::words::say;

/// How often the coin turns over in the air, at least.
const HALF_TURNS: f32 = 7.0;
const DIAMETER: f32 = 108.0;

#[derive(Component, Default)]
struct Coin {
    is_in_air: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Opening), spawn_coin)
        .add_systems(
            Update,
            (toss, ring_on_landing)
                .in_set(Step::Arrange)
                .run_if(in_state(Phase::Opening)),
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
        Coin::default(),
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

    let tray = layout.tray;
    let at = tray.center() - vec2(0.0, tray.height() * (0.08 + 0.5 * height(&pace)));
    let scale = tray.height() * 0.66 / DIAMETER;
    let is_shown = pace.starter_known() || !preferences.is_still();
    *motion = Motion::at(Pose::new(at, scale).shown(is_shown));
}

fn ring_on_landing(mut coin: Single<&mut Coin>, pace: Res<Pace>, mut cues: MessageWriter<Cue>) {
    let is_in_air = !pace.starter_known();
    if coin.is_in_air && !is_in_air {
        cues.write(Cue::Coin);
    }
    coin.is_in_air = is_in_air;
}

/// It tumbles away from the viewer and nears the lamp, which a pose cannot show.
fn foreshorten(mut coin: Single<&mut Transform, With<Coin>>, pace: Res<Pace>) {
    let nearness = 1.0 + 0.45 * height(&pace);
    coin.scale *= Vec3::new(nearness, nearness * facing(&pace).abs().max(0.08), 1.0);
}

fn call_the_toss(
    mut kit: Kit,
    pace: Res<Pace>,
    layout: Res<TableLayout>,
    rounds: Res<Rounds>,
    game: Res<Match>,
    viewer: Res<Viewer>,
) {
    let Some(Opening { first, tossed }) = pace.opening else {
        return;
    };
    let ui = kit.ui("toss");
    let call = if pace.starter_known() {
        opening(
            first,
            tossed,
            &rounds,
            &Audience::of(&game.record, **viewer),
        )
    } else {
        say!("table-who-starts")
    };
    let tray = layout.tray;
    let size = vec2(
        tray.width().min(440.0) - 8.0,
        (tray.height() * 0.24).max(30.0),
    );
    ornament::notched(
        &ui,
        Rect::from_center_size(tray.center_bottom(), size),
        &call,
    );
}
