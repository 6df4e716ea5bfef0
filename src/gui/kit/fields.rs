//! Labelled controls for forms.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Stroke, Ui, vec2};

use super::theme::{self, BRASS, GAP, GOLD, TOUCH, note, sans, serif};
use super::{Button, HasPalette, access, lines, paint, segments};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::words::say;

const CONTROL_WIDTH: f32 = 3.0 * TOUCH + 2.0 * GAP;

/// Writes a label and a note on the left of a new row, and returns the room for its control.
pub fn labelled(ui: &mut Ui, label: &str, note: &str) -> Rect {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 6.0));
    let rule = Stroke::new(1.0, ui.palette().rule);
    ui.painter().hline(row.x_range(), row.bottom() + 1.0, rule);
    let (words, control) = row.split_left_right_at_x(row.right() - CONTROL_WIDTH);
    let (upper, lower) = words
        .with_max_x(words.right() - GAP)
        .split_top_bottom_at_y(row.top() + 22.0);
    paint::text(
        ui,
        upper,
        Align2::LEFT_BOTTOM,
        label,
        sans(16.0),
        ui.palette().text,
    );
    paint::text(
        ui,
        lower.translate(vec2(0.0, 2.0)),
        Align2::LEFT_TOP,
        note,
        sans(13.0),
        ui.palette().note,
    );
    control.with_max_y(control.top() + TOUCH)
}

/// The title of a dialog, with a flourish under it where there is room.
pub fn title(ui: &mut Ui, text: &str) {
    let is_roomy = ui.ctx().content_rect().height() > 500.0;
    lines::label(ui, theme::title(text, if is_roomy { 34.0 } else { 26.0 }));
    if is_roomy {
        let flourish = Drawing::piece(include_str!("../../../assets/room/flourish.svg"));
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 10.0));
        paint::picture(ui, &flourish, Pose::new(row.center() - vec2(0.0, 4.0), 1.0));
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    let is_roomy = ui.ctx().content_rect().height() > 700.0;
    let height = if is_roomy { 36.0 } else { 22.0 };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    paint::text(ui, row, Align2::LEFT_BOTTOM, text, serif(22.0), BRASS);
}

/// A line or two of small print, set to the left.
pub fn remark(ui: &mut Ui, text: &str, colour: Color32) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        lines::label(ui, note(text).color(colour));
    });
}

/// Puts one button at each end of `row`.
fn at_ends<A>(ui: &mut Ui, row: Rect, left: Button<A>, right: Button<A>) -> Option<A> {
    let end = |align: Align2| align.align_size_within_rect(vec2(TOUCH, TOUCH), row);
    let left = left.at(ui, end(Align2::LEFT_CENTER));
    let right = right.at(ui, end(Align2::RIGHT_CENTER));
    left.or(right)
}

/// A number between − and +, which lead to its neighbours. Returns the new value.
fn steps<T: Copy + Display>(
    ui: &mut Ui,
    label: &str,
    note: &str,
    value: T,
    [below, above]: [Option<T>; 2],
) -> T {
    let control = labelled(ui, label, note);
    let shown = value.to_string();
    paint::text(
        ui,
        control,
        Align2::CENTER_CENTER,
        &shown,
        serif(30.0),
        GOLD,
    );
    let less = Button::new("−", below)
        .spoken(say!("field-less", label, value = shown.as_str()))
        .enabled(below.is_some());
    let more = Button::new("+", above)
        .spoken(say!("field-more", label, value = shown.as_str()))
        .enabled(above.is_some());
    at_ends(ui, control, less, more).flatten().unwrap_or(value)
}

/// Returns the new value.
pub fn stepper(
    ui: &mut Ui,
    label: &str,
    note: &str,
    value: i32,
    range: RangeInclusive<i32>,
) -> i32 {
    let neighbours = [value - 1, value + 1].map(|next| range.contains(&next).then_some(next));
    steps(ui, label, note, value, neighbours)
}

/// A stepper over `rungs`, which rise.
pub fn ladder(ui: &mut Ui, label: &str, note: &str, value: &mut u32, rungs: &[u32]) {
    let below = rungs.iter().copied().rfind(|rung| rung < value);
    let above = rungs.iter().copied().find(|rung| rung > value);
    *value = steps(ui, label, note, *value, [below, above]);
}

pub fn switch(ui: &mut Ui, label: &str, note: &str, is_on: &mut bool) {
    let control = labelled(ui, label, note);
    let positions = [(say!("field-off"), false), (say!("field-on"), true)];
    let buttons = positions.map(|(word, position)| {
        Button::new(&word, position)
            .spoken(say!("field-named", label, value = word.as_str()))
            .selected(position == *is_on)
    });
    if let Some(position) = segments(ui, control, buttons) {
        *is_on = position;
    }
}

/// Two columns of small print.
pub fn pairs(ui: &mut Ui, rows: &[[impl AsRef<str>; 2]]) {
    const TERM: f32 = 0.42;
    for row in rows {
        let [term, meaning] = row.each_ref().map(AsRef::<str>::as_ref);
        let width = ui.available_width();
        let is_long = paint::width(ui, meaning, sans(12.0)) > (1.0 - TERM) * width;
        let (_, row) = ui.allocate_space(vec2(width, if is_long { 36.0 } else { 18.0 }));
        let (left, right) = row.split_left_right_at_fraction(TERM);
        access::label(ui, row, &say!("field-named", label = term, value = meaning));
        let ink = ui.palette().text;
        paint::letters(ui, left, Align2::LEFT_CENTER, term, sans(14.0), GOLD);
        paint::letters(ui, right, Align2::LEFT_CENTER, meaning, sans(14.0), ink);
    }
}
