//! The button that fires. For a salvo it fills by a share for each shot that is aimed.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::aim::{Aim, Tool};
use super::art::{CELL, Piece};
use super::guns::{Guns, Hold};
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{BRASS, GOLD, sans, serif};
use crate::gui::kit::{Button, Feel, Plate, ornament, paint};
use crate::rules::sea::{Action, SeaGame};
use crate::words::say;

/// The part of a salvo's button that has yet to fill.
const UNFILLED: Color32 = Color32::from_rgb(0x2e, 0x0e, 0x0c);

/// Returns what is to be fired, if the button is pressed.
pub fn show_fire(ui: &mut Ui, rect: Rect, guns: &Guns) -> Option<Action> {
    if let Some(words) = excuse(guns) {
        return show_idle(ui, rect, words);
    }
    if guns.fire_salvos() {
        return match guns.salvo() {
            Some(salvo) => show_ready(ui, rect, say!("chart-fire"), salvo),
            None => show_filling(ui, rect, guns.aim.salvo.len(), guns.salvo_size()),
        };
    }
    let untried = guns.sea.view(guns.shown.viewer).untried();
    let is_legal = |action: &Action| action.squares().iter().all(|&it| untried.contains(it));
    match guns.aim.action().filter(is_legal) {
        Some(action) if guns.are_manned() => {
            show_ready(ui, rect, label(&guns.sea, &guns.aim), action)
        }
        _ => show_idle(ui, rect, say!("chart-aim-first")),
    }
}

/// What the button says while the guns are held.
fn excuse(guns: &Guns) -> Option<String> {
    Some(match guns.hold()? {
        Hold::Friend(name) if !guns.shown.is_firing() => say!("chart-fire-awaits-friend", name),
        Hold::Friend(_) | Hold::Sent => say!("chart-fire-sent"),
    })
}

fn show_idle(ui: &mut Ui, rect: Rect, words: String) -> Option<Action> {
    Button::new(words, None)
        .enabled(false)
        .at(ui, rect)
        .flatten()
}

fn label(sea_game: &SeaGame, aim: &Aim) -> String {
    match (aim.tool, aim.square) {
        (Tool::Shot | Tool::Missile, Some(square)) => {
            say!("chart-fire-at", square = sea_game.rules.name(square))
        }
        (Tool::Shot | Tool::Missile, None) => say!("chart-fire"),
        (Tool::DroneRow | Tool::DroneColumn, _) => say!("chart-fly-drone"),
        (Tool::Coordinates, _) => say!("chart-use-coordinates"),
    }
}

fn show_ready(ui: &mut Ui, rect: Rect, label: String, action: Action) -> Option<Action> {
    Button::new(label.clone(), action).painted(ui, rect, |ui, feel| {
        paint_label(ui, paint_face(ui, rect, Plate::Red, feel), &label);
    })
}

fn show_filling(ui: &mut Ui, rect: Rect, aimed: usize, size: usize) -> Option<Action> {
    let count = size.saturating_sub(aimed);
    let task = match aimed {
        0 => say!("salvo-aim-all", count),
        _ => say!("salvo-aim-more", count),
    };
    let brim = rect.left() + rect.width() * aimed as f32 / size.max(1) as f32;
    ui.painter().rect_filled(rect, 10, UNFILLED);
    if aimed > 0 {
        let mut filled = ui.new_child(UiBuilder::new());
        filled.set_clip_rect(rect.with_max_x(brim));
        Plate::Red.paint(&filled, rect);
        for y in [rect.top(), rect.bottom() - 7.0] {
            ui.painter()
                .vline(brim, y..=y + 7.0, Stroke::new(2.0, GOLD));
        }
    }
    let edge = Stroke::new(1.5, BRASS);
    ui.painter().rect_stroke(rect, 10, edge, StrokeKind::Inside);
    let spoken = say!("salvo-fire-waiting", task = task.as_str());
    let button = Button::new(spoken, None).enabled(false);
    let pressed = button.painted(ui, rect, |ui, _| {
        let (title, note) = rect.split_left_right_at_fraction(0.6);
        paint_label(ui, title, &say!("chart-fire"));
        let (room, ink) = (note.shrink(5.0), Plate::Red.ink(ui));
        paint::letters(ui, room, Align2::CENTER_CENTER, &task, sans(14.0), ink);
    });
    pressed.flatten()
}

/// With a reticle before it.
fn paint_label(ui: &Ui, rect: Rect, label: &str) {
    let inner = rect.shrink(7.0);
    let height = inner.height().min(38.0);
    let font = serif((height * 0.8).round());
    let width = height + 16.0 + paint::width(ui, label, font.clone());
    let pair = Rect::from_center_size(inner.center(), inner.size().min(vec2(width, height)));
    let (icon, words) = pair.split_left_right_at_x(pair.left() + pair.height());
    let pose = Pose::new(icon.center(), icon.height() / CELL);
    paint::picture(ui, &Piece::Reticle.drawing(), pose);
    let ink = Plate::Red.ink(ui);
    paint::embossed(ui, words, Align2::CENTER_CENTER, label, font, ink);
}

/// Paints a button's plate as it is being handled, and returns where that is.
pub fn paint_face(ui: &Ui, rect: Rect, plate: Plate, feel: Feel) -> Rect {
    let rect = rect.translate(vec2(0.0, if feel.is_held { 1.5 } else { 0.0 }));
    ornament::glow(ui, rect, 10.0, 0.5 * feel.warmth);
    plate.paint(ui, rect);
    rect
}
