//! The coin toss.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, remap_clamp, vec2};

use super::art;
use super::layout::TableLayout;
use super::pace::{Pace, TOSS};
use crate::gui::art::Picture;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::frame::preferences::{Preferences, lively};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{colour_of, serif};
use crate::gui::kit::{HasPalette, Kit, paint};
use crate::play::primes::{Phase, wording};
use crate::rules::Side;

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
        remap_clamp(pace.elapsed, TOSS[0]..=TOSS[1], 0.0..=1.0)
    }
}

/// The share of the coin's face that shows: negative when the losing side is up.
fn facing(pace: &Pace) -> f32 {
    let Some((first, _)) = pace.opening else {
        return 1.0;
    };
    // It always leaves the hand with the anchor up, so the start gives nothing away.
    let half_turns = HALF_TURNS + f32::from(first == Side::Player);
    (PI * half_turns * (1.0 - flight(pace))).cos()
}

fn toss(
    coin: Single<(&mut Picture, &mut Motion), With<Coin>>,
    pace: Res<Pace>,
    layout: Res<TableLayout>,
    preferences: Res<Preferences>,
) {
    let Some((first, _)) = pace.opening else {
        return;
    };
    let (mut picture, mut motion) = coin.into_inner();
    picture.set_if_neq(Picture::new(art::coin(if facing(&pace) >= 0.0 {
        first
    } else {
        first.other()
    })));
    let oval = layout.oval.0;
    let height = 4.0 * flight(&pace) * (1.0 - flight(&pace));
    let at = oval.center() - vec2(0.0, oval.height() * (0.12 + 0.4 * height));
    *motion = Motion::at(
        Pose::new(at, (oval.height() / 220.0).min(1.1))
            .shown(pace.starter_known() || !preferences.is_still()),
    );
}

/// A pose cannot tilt out of the table, so the turning is applied after it.
fn foreshorten(mut coin: Single<&mut Transform, With<Coin>>, pace: Res<Pace>) {
    let nearness = 1.0 + 1.2 * flight(&pace) * (1.0 - flight(&pace));
    coin.scale *= Vec3::new(nearness, nearness * facing(&pace).abs().max(0.08), 1.0);
}

fn call_the_toss(mut kit: Kit, pace: Res<Pace>, layout: Res<TableLayout>) {
    let Some((first, tossed)) = pace.opening else {
        return;
    };
    let ui = kit.ui("toss");
    let (text, colour) = if pace.starter_known() {
        (wording::opening(first, tossed), colour_of(first))
    } else {
        ("Who starts?", ui.palette().note)
    };
    let (_, below) = layout
        .oval
        .0
        .shrink2(vec2(16.0, 8.0))
        .split_top_bottom_at_fraction(0.66);
    paint::text(
        &ui,
        below.with_max_y(below.top() + 40.0),
        Align2::CENTER_CENTER,
        text,
        serif(26.0),
        colour,
    );
}
