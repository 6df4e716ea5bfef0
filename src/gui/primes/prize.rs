//! The star or the seal of a solved puzzle, stamped on a plate beside the hand.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, lerp, remap_clamp, vec2};

use super::layout::TableLayout;
use super::pace::Pace;
use super::study::Study;
use super::tokens::paint_ripple;
use crate::gui::frame::Pane;
use crate::gui::frame::preferences::Preferences;
use crate::gui::kit::theme::{GAP, GOLD, sans, serif};
use crate::gui::kit::{Kit, Plate, medal, ornament, paint};
use crate::play::{CurrentPlayer, Puzzles, Screen};
use crate::present::lesson::Prize;
use crate::present::puzzles::PuzzleList;

const RADIUS: f32 = 12.0;
/// The share of the pause after the last tile that the award takes to fall.
const FALL: f32 = 0.5;
const HEADLINE_HEIGHT: f32 = 28.0;
const TALLY_HEIGHT: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_prize
            .in_set(Pane::Dialog)
            .run_if(in_state(Screen::Primes)),
    );
}

fn show_prize(
    mut kit: Kit,
    study: Study,
    (puzzles, player): (Res<Puzzles>, Res<CurrentPlayer>),
    layout: Res<TableLayout>,
    (pace, preferences): (Res<Pace>, Res<Preferences>),
) {
    let Some(lesson) = study.lesson().filter(|lesson| lesson.is_over()) else {
        return;
    };
    let Some(prize) = Prize::of(lesson, &PuzzleList::of(&puzzles, &player)) else {
        return;
    };
    let arrival = if preferences.is_still() {
        1.0
    } else {
        pace.share_done()
    };
    paint_prize(&kit.ui("prize"), layout.preview, &prize, arrival);
}

/// `arrival` runs from 0 to 1.
fn paint_prize(ui: &Ui, rect: Rect, prize: &Prize, arrival: f32) {
    let plate = Plate::Navy;
    ornament::glow(ui, rect, RADIUS, arrival);
    plate.paint_rounded(ui, rect, RADIUS);
    let inner = rect.shrink2(vec2(GAP, (rect.height() * 0.06).min(GAP)));
    let (rest, tally) = inner.split_top_bottom_at_y(inner.bottom() - TALLY_HEIGHT);
    let (stage, headline) = rest.split_top_bottom_at_y(rest.bottom() - HEADLINE_HEIGHT);
    let centred = Align2::CENTER_CENTER;
    paint::raised(ui, headline, centred, &prize.headline, serif(24.0), GOLD);
    paint::text(ui, tally, centred, &prize.tally, sans(13.0), plate.ink(ui));

    let fallen = remap_clamp(arrival, 0.0..=FALL, 0.0..=1.0);
    let diameter = stage.size().min_elem() * lerp(2.2..=1.0, fallen.powi(3));
    medal::paint_award(ui, stage.center(), diameter, prize.award);
    let settling = remap_clamp(arrival, FALL..=1.0, 0.0..=1.0);
    paint_ripple(ui, stage.center(), settling, GOLD);
}
