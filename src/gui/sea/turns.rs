//! Passes the chart from one person to the other, and shows which board is to be fired at.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::aim::Aim;
use super::chart::Chart;
use super::layout::LayOut;
use super::pace::Listen;
use super::shown::Shown;
use crate::gui::effects::Narration;
use crate::gui::effects::sound::Cue;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{HasPalette, Kit, Plate, paint};
use crate::play::{Match, Screen, Viewer};
use crate::present::Audience;
use crate::present::sea::{rules_title, stage};
use crate::rules::Seat;
use crate::words::say;

/// The seconds without a press that part one person's presses from the other's.
const LULL: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (await_lull, pass_chart)
            .chain()
            .in_set(Step::React)
            .after(Listen)
            .before(LayOut)
            .run_if(in_state(Screen::Sea)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        point_at_target
            .in_set(Pane::Screen)
            .run_if(super::under_way),
    );
}

/// "Ben, fire at Ann's waters."
pub fn call_to_fire(audience: &Audience) -> String {
    let (name, owner) = (
        audience.name(audience.viewer),
        audience.name(audience.viewer.other()),
    );
    say!("chart-named-turn", name, owner)
}

/// Nothing of one person's aim is left for the other. At the end the first seat's waters are on the
/// left, as they were in play.
fn pass_chart(
    (viewer, game): (Res<Viewer>, Res<Match>),
    (mut shown, mut aim): (ResMut<Shown>, ResMut<Aim>),
    (mut warning, mut narration): (ResMut<Warning>, ResMut<Narration>),
    mut cues: MessageWriter<Cue>,
) {
    if !shown.sea_game.is_on_one_screen {
        shown.viewer = **viewer;
        return;
    }
    let mover = shown.sea_game.turn();
    let next = mover.unwrap_or(Seat::Zero);
    if !shown.is_settled() || next == shown.viewer {
        return;
    }
    shown.viewer = next;
    *aim = default();
    warning.0 = None;
    if mover.is_some() && !shown.sea_game.moves.is_empty() {
        shown.lull = LULL;
        narration.say(call_to_fire(&Audience::of(&game.record, next)));
        cues.write(Cue::Place);
    }
}

/// Whoever is still pressing as the chart passes does not aim for the other person.
fn await_lull(
    gestures: Res<Gestures>,
    mut keys: MessageReader<KeyboardInput>,
    mut shown: ResMut<Shown>,
    mut clock: ResMut<FrameClock>,
) {
    let fires = |key: &&KeyboardInput| matches!(key.logical_key, Key::Enter | Key::Space);
    let is_keyed = keys.read().filter(fires).count() > 0;
    let is_pressed = gestures.list.iter().any(|&(it, _)| it == Gesture::Press);
    if shown.lull > 0.0 {
        let left = shown.lull - clock.tick();
        shown.lull = if is_keyed || is_pressed { LULL } else { left };
    }
}

/// Where two boards are the same size, the target is lit and the other lies in shade.
fn point_at_target(mut kit: Kit, chart: Chart) {
    let Some(place) = chart.layout.panels.and_then(|panels| panels.signpost) else {
        return;
    };
    let ui = kit.ui("signpost");
    let (sea_game, viewer) = (chart.sea_game(), chart.viewer());
    let (line, arrow) = place.split_top_bottom_at_y(place.top() + 32.0);
    let (first, second) = (stage(sea_game, viewer), rules_title(sea_game.rules));
    let (words, ink) = (say!("chart-detail-pair", first, second), ui.palette().text);
    paint::raised(&ui, line, Align2::CENTER_TOP, &words, sans(15.0), ink);
    if sea_game.turn().is_none() {
        return;
    }
    let target = chart.layout.target.frame();
    let edge = Stroke::new(3.0, GOLD);
    ui.painter()
        .rect_stroke(target.expand(2.0), 14, edge, StrokeKind::Outside);
    if let Some(own) = chart.layout.own {
        ui.painter()
            .rect_filled(own.grid, 0, Color32::from_black_alpha(130));
    }
    if sea_game.turn() == Some(viewer) {
        let owner = chart.audience().name(viewer.other()).to_owned();
        let way = (target.center().x - arrow.center().x).signum();
        paint_arrow(&ui, arrow, way, &say!("chart-fire-here", owner));
    }
}

/// It points to the right if `way` is 1, and to the left if it is −1.
fn paint_arrow(ui: &Ui, rect: Rect, way: f32, words: &str) {
    let half = rect.size() / 2.0;
    let point = half.y * 0.8;
    let outline = [
        (-half.x, -half.y),
        (half.x - point, -half.y),
        (half.x, 0.0),
        (half.x - point, half.y),
        (-half.x, half.y),
        (point / 2.0 - half.x, 0.0),
    ]
    .map(|(x, y)| rect.center() + vec2(way * x, y));
    paint::polygon(ui, &outline, Some(&Plate::Red.face()), Color32::WHITE);
    let edge = Shape::closed_line(outline.into(), Stroke::new(2.0, GOLD));
    ui.painter().add(edge);
    let (room, ink) = (rect.shrink2(vec2(point, 4.0)), Plate::Red.ink(ui));
    paint::raised(ui, room, Align2::CENTER_CENTER, words, serif(26.0), ink);
}
