//! Labelled controls for forms.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Ui, vec2};

use super::theme::{BRASS, GAP, GOLD, TOUCH, note, sans, serif};
use super::{Button, HasPalette, access, paint};
use crate::words::say;

const CONTROL_WIDTH: f32 = 3.0 * TOUCH + 2.0 * GAP;

/// Writes a label and a note on the left of a new row, and returns the room for its control.
pub fn labelled(ui: &mut Ui, label: &str, note: &str) -> Rect {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 6.0));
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

pub fn heading(ui: &mut Ui, text: &str) {
    let is_roomy = ui.ctx().content_rect().height() > 700.0;
    let height = if is_roomy { 36.0 } else { 22.0 };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    paint::text(ui, row, Align2::LEFT_BOTTOM, text, serif(22.0), BRASS);
}

/// A line or two of small print, set to the left.
pub fn remark(ui: &mut Ui, text: &str, colour: Color32) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.label(note(text).color(colour))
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
    if let Some(position) = Button::across(ui, control, buttons) {
        *is_on = position;
    }
}

/// A row with a button for each option.
pub fn choices<T: Copy + PartialEq + Display>(ui: &mut Ui, options: &[T], chosen: &mut T) {
    let is_crowded = options.len() > 3 && ui.available_width() / (options.len() as f32) < 104.0;
    let per_row = if is_crowded { 2 } else { options.len() };
    for options in options.chunks(per_row) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let buttons = options
            .iter()
            .map(|&option| Button::new(option.to_string(), option).selected(option == *chosen));
        if let Some(option) = Button::across(ui, row, buttons) {
            *chosen = option;
        }
    }
}

/// One of `count` things at a time, between arrows that go round them. `name` says which.
/// A screen reader calls the arrows `previous` and `next`.
pub fn pager(
    ui: &mut Ui,
    [previous, next]: [String; 2],
    index: &mut usize,
    count: usize,
    name: impl Fn(usize) -> String,
) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    if count > 1 {
        let back = Button::new("←", count - 1).spoken(previous);
        let on = Button::new("→", 1).spoken(next);
        *index += at_ends(ui, row, back, on).unwrap_or(0);
    }
    *index %= count.max(1);
    let middle = row.shrink2(vec2(TOUCH + GAP, 8.0));
    let name = name(*index);
    paint::text(ui, middle, Align2::CENTER_CENTER, &name, serif(24.0), BRASS);
}

/// Two columns of small print.
pub fn pairs(ui: &mut Ui, rows: &[[impl AsRef<str>; 2]]) {
    for row in rows {
        let [term, meaning] = row.each_ref().map(AsRef::<str>::as_ref);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let (left, right) = row.split_left_right_at_fraction(0.42);
        access::label(ui, row, &say!("field-named", label = term, value = meaning));
        let ink = ui.palette().text;
        paint::letters(ui, left, Align2::LEFT_CENTER, term, sans(14.0), GOLD);
        paint::letters(ui, right, Align2::LEFT_CENTER, meaning, sans(14.0), ink);
    }
}
