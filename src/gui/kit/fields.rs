//! Labelled controls for forms.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Ui, vec2};

use super::theme::{BRASS, GAP, GOLD, TOUCH, note, sans, serif};
use super::{Button, HasPalette, access, paint};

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
    let (_, row) = ui.allocate_space(vec2(
        ui.available_width(),
        if ui.ctx().content_rect().height() > 700.0 {
            36.0
        } else {
            22.0
        },
    ));
    paint::text(ui, row, Align2::LEFT_BOTTOM, text, serif(22.0), BRASS);
}

/// A line or two of small print, set to the left.
pub fn remark(ui: &mut Ui, text: &str, colour: Color32) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.label(note(text).color(colour))
    });
}

/// A number between − and +, each of which may be `possible`. Returns the step taken: −1, 0 or 1.
fn steps(
    ui: &mut Ui,
    label: &str,
    note: &str,
    value: impl Display,
    possible: impl Fn(i32) -> bool,
) -> i32 {
    let control = labelled(ui, label, note);
    paint::text(
        ui,
        control,
        Align2::CENTER_CENTER,
        &value.to_string(),
        serif(30.0),
        GOLD,
    );
    let sides = [
        ("−", "less", -1, Align2::LEFT_CENTER),
        ("+", "more", 1, Align2::RIGHT_CENTER),
    ];
    let taken = sides.into_iter().filter(|&(sign, word, step, side)| {
        let button = Button::new(sign)
            .spoken(format!("{label}, {value}: {word}"))
            .enabled(possible(step));
        button.at(ui, side.align_size_within_rect(vec2(TOUCH, TOUCH), control))
    });
    taken.map(|(.., step, _)| step).sum()
}

/// Returns the new value.
pub fn stepper(
    ui: &mut Ui,
    label: &str,
    note: &str,
    value: i32,
    range: RangeInclusive<i32>,
) -> i32 {
    value
        + steps(ui, label, note, value, |step| {
            range.contains(&(value + step))
        })
}

/// A stepper over `rungs`, which rise.
pub fn ladder(ui: &mut Ui, label: &str, note: &str, value: &mut u32, rungs: &[u32]) {
    let now = *value;
    let next = |step: i32| match step {
        ..0 => rungs.iter().rfind(|&&rung| rung < now),
        0 => None,
        1.. => rungs.iter().find(|&&rung| rung > now),
    };
    *value = next(steps(ui, label, note, now, |step| next(step).is_some()))
        .copied()
        .unwrap_or(now);
}

pub fn switch(ui: &mut Ui, label: &str, note: &str, on: &mut bool) {
    let control = labelled(ui, label, note);
    let buttons = [("Off", !*on), ("On", *on)].map(|(word, chosen)| {
        Button::new(word)
            .spoken(format!("{label}: {word}"))
            .selected(chosen)
    });
    if let Some(index) = Button::across(ui, control, buttons) {
        *on = index == 1;
    }
}

/// A row with a button for each option.
pub fn choices<T: Copy + PartialEq + Display>(ui: &mut Ui, options: &[T], chosen: &mut T) {
    // Two to a row where a row of all would crowd their labels.
    let per_row = if ui.available_width() / (options.len() as f32) < 104.0 && options.len() > 3 {
        2
    } else {
        options.len()
    };
    for options in options.chunks(per_row) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let buttons = options
            .iter()
            .map(|option| Button::new(option.to_string()).selected(option == chosen));
        if let Some(index) = Button::across(ui, row, buttons) {
            *chosen = options[index];
        }
    }
}

/// One of `count` things at a time, between arrows that go round them. `name` says which, and `what` names them all.
pub fn pager(
    ui: &mut Ui,
    what: &str,
    index: &mut usize,
    count: usize,
    name: impl Fn(usize) -> String,
) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    let sides = [
        (
            "←",
            "Previous",
            count.saturating_sub(1),
            Align2::LEFT_CENTER,
        ),
        ("→", "Next", 1, Align2::RIGHT_CENTER),
    ];
    for (sign, word, step, side) in sides {
        if count > 1
            && Button::new(sign)
                .spoken(format!("{word} {what}"))
                .at(ui, side.align_size_within_rect(vec2(TOUCH, TOUCH), row))
        {
            *index += step;
        }
    }
    *index %= count.max(1);
    paint::text(
        ui,
        row.shrink2(vec2(TOUCH + GAP, 8.0)),
        Align2::CENTER_CENTER,
        &name(*index),
        serif(24.0),
        BRASS,
    );
}

/// Two columns of small print.
pub fn pairs(ui: &mut Ui, rows: &[[&str; 2]]) {
    for [term, meaning] in rows {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let (left, right) = row.split_left_right_at_fraction(0.42);
        access::label(ui, row, &format!("{term}: {meaning}"));
        paint::letters(ui, left, Align2::LEFT_CENTER, term, sans(14.0), GOLD);
        paint::letters(
            ui,
            right,
            Align2::LEFT_CENTER,
            meaning,
            sans(14.0),
            ui.palette().text,
        );
    }
}
