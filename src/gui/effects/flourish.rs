//! The fade into a screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Shape};

use crate::gui::art::{Easel, Studio};
use crate::gui::frame::preferences::lively;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::Kit;
use crate::play::Screen;

/// In seconds.
const FADE: f32 = 0.22;
/// The most seconds for which the fade waits for a screen's pictures, so that they appear together.
const PATIENCE: f32 = 0.7;

/// It does not hold up input.
#[derive(Resource, Default)]
struct Fade {
    waited: f32,
    seconds: f32,
}

impl Fade {
    const OVER: Self = Self {
        waited: PATIENCE,
        seconds: FADE,
    };
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Fade::OVER)
        .add_systems(Update, keep_time.in_set(Step::Show).run_if(lively))
        .add_systems(
            EguiPrimaryContextPass,
            paint.in_set(Pane::Flourish).run_if(lively),
        );
}

fn keep_time(
    screen: Res<State<Screen>>,
    easel: Easel,
    mut fade: ResMut<Fade>,
    mut clock: ResMut<FrameClock>,
) {
    if easel.is_empty() {
        fade.waited = PATIENCE;
    }
    if clock.run(&mut fade.waited, PATIENCE) {
        clock.run(&mut fade.seconds, FADE);
    }
    // The first screen is not kept waiting.
    if screen.is_changed() && !screen.is_added() {
        *fade = Fade::default();
        clock.tick();
    }
}

fn paint(mut kit: Kit, fade: Res<Fade>, mut studio: ResMut<Studio>) {
    if fade.seconds < FADE {
        let shade = Color32::from_black_alpha((235.0 * (1.0 - fade.seconds / FADE)) as u8);
        let shade = Shape::rect_filled(kit.viewport.rect, 0, shade);
        if fade.seconds == 0.0 {
            studio.show_meanwhile(shade.clone());
        }
        kit.top_ui("fade").painter().add(shade);
    }
}
