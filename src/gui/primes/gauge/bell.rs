//! The ship's bell, which hangs on the gauge once the total is exactly the target.

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{self, vec2};

use super::swing::{RINGING, Swing};
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Step;
use crate::gui::primes::felt::Cloth;
use crate::play::Screen;
use crate::play::primes::Table;

/// From the gauge's centre to the hook, and from the hook to the bell's centre.
const HOOK: egui::Vec2 = vec2(-92.0, -156.0);
const DROP: egui::Vec2 = vec2(0.0, 57.0);
/// Its widest swing, in radians, and its pace, in radians a second.
const WIDEST: f32 = 0.55;
const PACE: f32 = 11.0;

#[derive(Component, Clone, Copy)]
enum Bell {
    /// The light and the sound around it.
    Peal,
    Body,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Primes), spawn_bell)
        .add_systems(
            Update,
            ring.in_set(Step::Arrange).run_if(in_state(Screen::Primes)),
        );
}

fn spawn_bell(mut commands: Commands) {
    for part in [Bell::Peal, Bell::Body] {
        commands.spawn((
            Name::new("Bell"),
            DespawnOnExit(Screen::Primes),
            part,
            Layer::Lifted(30 + part as usize),
            Picture::default(),
        ));
    }
}

pub fn bell() -> Drawing {
    Drawing::piece(include_str!("../../../../assets/primes/bell.svg"))
}

fn peal() -> Drawing {
    Drawing::piece(include_str!("../../../../assets/primes/peal.svg"))
}

fn ring(
    mut parts: Query<(&Bell, &mut Picture, &mut Motion)>,
    table: Table,
    cloth: Cloth,
    swing: Res<Swing>,
) {
    let gauge = cloth.layout.gauge;
    let is_exact = table.total() == table.target().get();
    let is_hung = is_exact && swing.counted() == table.total() && cloth.shows(cloth.layout.track);
    let seconds = swing.since_arrival().unwrap_or(RINGING);
    let vigour = 1.0 - seconds / RINGING;
    let angle = WIDEST * vigour * (PACE * seconds).sin();
    let hanging = |angle| {
        let at = gauge.at + (HOOK + Rot2::from_angle(angle) * DROP) * gauge.scale;
        Pose { at, angle, ..gauge }
    };

    for (part, mut picture, mut motion) in &mut parts {
        let (wanted, pose) = match part {
            Bell::Body => (Picture::new(bell()), hanging(angle)),
            Bell::Peal => (Picture::soft(peal()), hanging(0.0).shown(vigour > 0.2)),
        };
        if is_exact {
            picture.set_if_neq(wanted);
        }
        motion.fade(pose.shown(is_hung));
    }
}
