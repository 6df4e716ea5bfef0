//! Hangs new commendations in turn over the top of the window, until the player next does anything.

use bevy::input::ButtonState::Pressed;
use bevy::input::touch::TouchPhase;
use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use super::Narration;
use super::sound::Cue;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{GAP, sans};
use crate::gui::kit::{Kit, Plate, access, commendation, ornament, paint};
use crate::play::primes::Phase;
use crate::play::{Commendation, Honours};
use crate::present::records::Citation;
use crate::words::say;

const PLAQUE: Vec2 = vec2(330.0, 92.0);
const WIDEST: f32 = 420.0;
/// In seconds from the result: when they come, after any honours, and when they are in place.
const DUE: f32 = 2.2;
const HUNG: f32 = DUE + 0.35;
/// Until then no press takes them down, since it was meant for something else.
const SEEN: f32 = HUNG + 0.8;
/// How long each stays before the next takes its place.
const TURN: f32 = 2.6;

/// They stay though the player goes on to another screen, so that none is missed.
#[derive(Resource, Default)]
struct Fresh {
    /// The id of the last game that earned any.
    game: String,
    commendations: Vec<Commendation>,
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    let has_any = |fresh: Res<Fresh>| !fresh.commendations.is_empty();
    let steps = (
        collect.run_if(resource_changed::<Honours>),
        take_down,
        bring_in.run_if(has_any),
    );
    app.init_resource::<Fresh>()
        .add_systems(Update, steps.chain().in_set(Step::Arrange))
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pane::Flourish).run_if(has_any),
        );
}

fn collect(honours: Res<Honours>, mut fresh: ResMut<Fresh>) {
    if !honours.commendations.is_empty() && honours.game != fresh.game {
        fresh.game.clone_from(&honours.game);
        fresh.commendations.extend(&honours.commendations);
        fresh.seconds = 0.0;
    }
}

/// The last round's summary comes first.
fn bring_in(
    mut fresh: ResMut<Fresh>,
    honours: Res<Honours>,
    phase: Option<Res<State<Phase>>>,
    mut clock: ResMut<FrameClock>,
    mut cues: MessageWriter<Cue>,
    mut narration: ResMut<Narration>,
) {
    if honours.game == fresh.game && phase.is_some_and(|phase| *phase == Phase::Summary) {
        return;
    }
    let was_due = fresh.seconds > DUE;
    let turns = TURN * (fresh.commendations.len() - 1) as f32;
    clock.run(&mut fresh.seconds, SEEN + turns);
    if fresh.seconds > DUE && !was_due {
        cues.write(Cue::Honour);
        for &commendation in &fresh.commendations {
            narration.say(Citation::new(commendation).news());
        }
    }
}

fn take_down(mut events: MessageReader<WindowEvent>, mut fresh: ResMut<Fresh>) {
    let is_press = |event: &&WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => key.state == Pressed,
        WindowEvent::MouseButtonInput(button) => button.state == Pressed,
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    };
    if events.read().filter(is_press).count() > 0 && fresh.seconds >= SEEN {
        fresh.commendations.clear();
    }
}

fn show(mut kit: Kit, fresh: Res<Fresh>, preferences: Res<Preferences>) {
    if fresh.seconds <= DUE {
        return;
    }
    let arrival = match preferences.is_still() {
        true => 1.0,
        false => EaseFunction::CubicOut.sample_clamped((fresh.seconds - DUE) / (HUNG - DUE)),
    };
    let count = fresh.commendations.len();
    let index = (((fresh.seconds - DUE) / TURN) as usize).min(count - 1);
    let heading = match count {
        1 => say!("commendations-fresh"),
        _ => say!("commendations-fresh-of", number = (index + 1), count),
    };
    let place = place_in(&kit.viewport);
    let plaque = place.translate(vec2(0.0, (arrival - 1.0) * place.bottom()));
    let citation = Citation::new(fresh.commendations[index]);
    show_plaque(&kit.top_ui("commendations"), plaque, &heading, &citation);
}

/// On the side that a result leaves free.
fn place_in(viewport: &Viewport) -> Rect {
    let room = viewport.rect.shrink(GAP);
    let (corner, size) = match viewport.shape {
        Shape::Wide => (Align2::RIGHT_TOP, PLAQUE),
        Shape::Low => (Align2::LEFT_TOP, PLAQUE),
        Shape::Tall => (Align2::CENTER_TOP, vec2(room.width().min(WIDEST), PLAQUE.y)),
    };
    corner.align_size_within_rect(size, room)
}

/// It takes a press itself, so that the button under it does not.
fn show_plaque(ui: &Ui, plaque: Rect, heading: &str, citation: &Citation) {
    let id = ui.id().with(citation.commendation as usize);
    ui.interact(plaque, id, Sense::CLICK);
    access::piece(ui, id, plaque, false, || citation.news());
    ornament::glow(ui, plaque, 10.0, 1.0);
    Plate::Red.paint(ui, plaque);
    Plate::Paper.paint_rounded(ui, plaque.shrink(5.0), 6.0);
    let inner = plaque.shrink2(vec2(12.0, 7.0));
    let (medal, rest) = inner.split_left_right_at_x(inner.left() + 70.0);
    commendation::paint_medal(
        ui,
        medal.with_max_x(medal.right() - GAP),
        citation.commendation,
    );
    let (top, words) = rest.split_top_bottom_at_y(rest.top() + 22.0);
    let ink = Plate::Paper.note(ui);
    paint::letters(ui, top, Align2::LEFT_BOTTOM, heading, sans(13.0), ink);
    commendation::paint_words(ui, words, citation, Plate::Paper);
}
