//! The rail under the cards: the rounds, the level and Start.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::Action;
use super::layout::RailLayout;
use crate::gui::kit::theme::{GOLD, TOUCH, sans, serif};
use crate::gui::kit::{Button, Command, Feel, HasPalette, Plate, ornament, paint, segments};
use crate::gui::screens::decor::{RULED, paint_rail};
use crate::play::Request;
use crate::present::setup::{Choice, Form, Number};
use crate::words::say;

/// The height of a capsule of choices, and of the label over one.
const CAPSULE: f32 = 48.0;
const LABEL: f32 = 18.0;
/// A button shows its key only if it is wider than this.
const ROOM_FOR_KEY: f32 = 220.0;

pub fn show_rail(ui: &mut Ui, mut layout: RailLayout, form: &Form) -> Option<Action> {
    paint_rail(ui, layout.whole);
    let mut actions = Vec::new();
    if let Some(rounds) = form.typed_number() {
        let capsule = under_label(ui, layout.side, &rounds.label);
        let value = show_number(ui, capsule, rounds);
        actions.extend(
            value
                .and_then(|value| rounds.set(value))
                .map(Action::Change),
        );
    } else if let Some(button) = lesser_button(form, layout.side) {
        let size = vec2(layout.side.width().min(260.0), CAPSULE);
        let place = Align2::LEFT_CENTER.align_size_within_rect(size, layout.side);
        actions.extend(button.show_key(size.x > ROOM_FOR_KEY).at(ui, place));
    } else if form.levels().is_some() {
        write_about(ui, layout.side, form);
    } else {
        layout = layout.without_side();
    }
    match form.levels() {
        Some((label, levels)) => actions.extend(show_levels(ui, layout.middle, label, levels)),
        None => write_about(ui, layout.middle, form),
    }
    let start = Button::new(&form.start.label, Action::Start)
        .detail(form.summary.join(" · "))
        .primary()
        .large()
        .show_key(layout.start.height() > 70.0);
    actions.extend(start.at(ui, layout.start));
    actions.into_iter().next()
}

fn lesser_button(form: &Form, room: Rect) -> Option<Button<Action>> {
    if let Some(offer) = form.shortcut.clone() {
        return Some(Button::new(offer.label, Action::Send(offer.request)).on(Command::Classic));
    }
    let aside = form.aside.as_ref()?;
    let entry = &aside.entry;
    let label = if room.width() > ROOM_FOR_KEY {
        &entry.label
    } else {
        &aside.short_label
    };
    let choose = Action::Send(Request::Choose(entry.leads_to));
    Some(Button::new(label, choose).on(Command::Entry(entry.leads_to)))
}

fn write_about(ui: &Ui, rect: Rect, form: &Form) {
    let size = if rect.width() > 400.0 && rect.height() > 70.0 {
        16.0
    } else {
        14.0
    };
    let room = rect.shrink2(vec2(4.0, 0.0));
    let ink = ui.palette().text;
    paint::text(
        ui,
        room,
        Align2::LEFT_CENTER,
        &form.about(),
        sans(size),
        ink,
    );
}

/// Writes `label` if `room` is high enough, and returns the place for a capsule.
fn under_label(ui: &Ui, room: Rect, label: &str) -> Rect {
    let size = vec2(room.width(), CAPSULE);
    if room.height() < CAPSULE + LABEL {
        return Rect::from_center_size(room.center(), size);
    }
    let (above, capsule) = room.split_top_bottom_at_y(room.bottom() - CAPSULE);
    let line = above.shrink2(vec2(6.0, 0.0));
    paint::text(ui, line, Align2::LEFT_CENTER, label, sans(14.0), GOLD);
    capsule
}

fn show_levels(ui: &mut Ui, room: Rect, label: &str, levels: &Choice) -> Option<Action> {
    let capsule = under_label(ui, room, label);
    let alternatives = levels.alternatives.iter().enumerate();
    let buttons = alternatives
        .map(|(index, each)| Button::new(&each.label, index).selected(index == levels.chosen));
    segments(ui, capsule, buttons).map(|index| Action::Change(levels.set(index)))
}

/// A counter for each value where they all fit, and otherwise one between − and +.
fn show_number(ui: &mut Ui, capsule: Rect, number: &Number) -> Option<i32> {
    Plate::Well.paint_rounded(ui, capsule, CAPSULE / 2.0);
    let has_room = capsule.width() >= TOUCH * number.range.clone().count() as f32;
    let counters = if has_room {
        every_value(number)
    } else {
        neighbours(number)
    };
    let step = capsule.width() / counters.len() as f32;
    let mut first_pressed = None;
    for (counter, index) in counters.into_iter().zip(0u8..) {
        let corner = capsule.min + vec2(step * f32::from(index), 0.0);
        let place = Rect::from_min_size(corner, vec2(step, CAPSULE));
        first_pressed = first_pressed.or(counter.show(ui, place, number));
    }
    first_pressed
}

/// A round button that sets a number.
struct Counter {
    face: String,
    spoken: String,
    value: i32,
}

fn counter_for(number: &Number, value: i32) -> Counter {
    let face = value.to_string();
    let label = number.label.as_str();
    Counter {
        spoken: say!("field-named", label, value = face.as_str()),
        face,
        value,
    }
}

fn every_value(number: &Number) -> Vec<Counter> {
    let values = number.range.clone();
    values.map(|value| counter_for(number, value)).collect()
}

fn neighbours(number: &Number) -> Vec<Counter> {
    let label = number.label.as_str();
    let value = number.value;
    let less = Counter {
        face: "−".into(),
        spoken: say!("field-less", label, value),
        value: value - 1,
    };
    let more = Counter {
        face: "+".into(),
        spoken: say!("field-more", label, value),
        value: value + 1,
    };
    vec![less, counter_for(number, value), more]
}

impl Counter {
    fn show(&self, ui: &mut Ui, place: Rect, number: &Number) -> Option<i32> {
        let is_chosen = self.value == number.value;
        let is_possible = number.range.contains(&self.value);
        Button::new(&self.spoken, self.value)
            .selected(is_chosen)
            .enabled(is_possible)
            .painted(ui, place, |ui, feel| {
                if is_chosen {
                    self.paint_chosen(ui, place);
                } else if is_possible {
                    self.paint(ui, place, feel);
                }
            })
    }

    fn paint_chosen(&self, ui: &Ui, place: Rect) {
        let coin = Rect::from_center_size(place.center(), Vec2::splat(TOUCH));
        Plate::Brass.paint_rounded(ui, coin, TOUCH / 2.0);
        let milling = Stroke::new(1.0, RULED);
        ui.painter().circle_stroke(coin.center(), 18.0, milling);
        let ink = Plate::Brass.ink(ui);
        paint::letters(
            ui,
            coin,
            Align2::CENTER_CENTER,
            &self.face,
            serif(30.0),
            ink,
        );
    }

    fn paint(&self, ui: &Ui, place: Rect, feel: Feel) {
        const DIAMETER: f32 = 36.0;
        let disc = Rect::from_center_size(place.center(), Vec2::splat(DIAMETER));
        ornament::glow(ui, disc, DIAMETER / 2.0, 0.6 * feel.warmth);
        Plate::Walnut.paint_rounded(ui, disc, DIAMETER / 2.0);
        let ink = Plate::Walnut.ink(ui);
        paint::letters(
            ui,
            disc,
            Align2::CENTER_CENTER,
            &self.face,
            serif(22.0),
            ink,
        );
    }
}
