//! What passes over the whole window: the fade into a screen, and a win's confetti.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Shape, Stroke, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::sound::Cue;
use crate::gui::frame::preferences::lively;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::Kit;
use crate::gui::kit::theme::{BRASS, CORAL, GOLD, IVORY, SKY};
use crate::play::Screen;

/// In seconds.
const FADE: f32 = 0.22;
const SHOWER: f32 = 2.2;
const PIECES: usize = 90;

/// The seconds since each began. Neither holds up input.
#[derive(Resource)]
struct Flourishes {
    fade: f32,
    shower: f32,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Flourishes {
        fade: FADE,
        shower: SHOWER,
    })
    .add_systems(Update, keep_time.in_set(Step::Show).run_if(lively))
    .add_systems(
        EguiPrimaryContextPass,
        paint.in_set(Pane::Flourish).run_if(lively),
    );
}

fn keep_time(
    screen: Res<State<Screen>>,
    mut cues: MessageReader<Cue>,
    mut now: ResMut<Flourishes>,
    mut clock: ResMut<FrameClock>,
) {
    clock.run(&mut now.fade, FADE);
    clock.run(&mut now.shower, SHOWER);
    if cues.read().filter(|cue| **cue == Cue::Win).count() > 0 {
        now.shower = 0.0;
        clock.tick();
    }
    // The first screen is not kept waiting.
    if screen.is_changed() && !screen.is_added() {
        *now = Flourishes {
            fade: 0.0,
            shower: SHOWER,
        };
        clock.tick();
    }
}

fn paint(mut kit: Kit, now: Res<Flourishes>) {
    let ui = kit.top_ui("flourish");
    let window = kit.viewport.rect;
    if now.fade < FADE {
        ui.painter().rect_filled(
            window,
            0,
            Color32::from_black_alpha((235.0 * (1.0 - now.fade / FADE)) as u8),
        );
    }
    let time = now.shower;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for piece in (0..PIECES).filter(|_| time < SHOWER) {
        // Thrown up from the two lower corners, slowed by the air, and falling.
        let (corner, inwards) = if piece % 2 == 0 {
            (window.left_bottom(), 1.0)
        } else {
            (window.right_bottom(), -1.0)
        };
        let throw = vec2(
            inwards * rng.random_range(0.05..0.55),
            -rng.random_range(0.5..1.15),
        );
        let at = corner
            + (throw * (1.0 - (-3.5 * time).exp()) + vec2(0.0, 0.13 * time * time)) * window.size();
        let spin = time * rng.random_range(3.0..9.0) + piece as f32;
        let along = egui::Vec2::angled(spin * 0.4) * 7.0 * ((SHOWER - time) * 2.0).min(1.0);
        let across = along.rot90() * 0.55 * spin.cos().abs();
        let corners = vec![
            at - along - across,
            at - along + across,
            at + along + across,
            at + along - across,
        ];
        ui.painter().add(Shape::convex_polygon(
            corners,
            [GOLD, IVORY, BRASS, SKY, CORAL][piece % 5],
            Stroke::NONE,
        ));
    }
}
