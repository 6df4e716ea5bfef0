//! The rarer choices and the ranking: in brief on a sheet of paper, and in full in a dialog.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::Action;
use crate::gui::kit::standings::{Ruling, show_standings};
use crate::gui::kit::theme::{TOUCH, sans, serif};
use crate::gui::kit::{self, Button, Command, Dialog, HasPalette, Plate, ornament, paint};
use crate::gui::screens::decor::RULED;
use crate::play::Standings;
use crate::present::setup::{
    Choice, Control, Digest, Draft, Form, Number, RulesText, Section, Switch, Tier,
};
use crate::words::say;

const ROW_HEIGHT: f32 = 23.0;
/// The width of a window whose dialog may have two columns.
const ROOM_FOR_TWO: f32 = 700.0;
const FAULT: Vec2 = vec2(620.0, 50.0);

/// Paints `digest` on `sheet`, with as many rows as fit above `bottom`.
pub fn paint_digest(ui: &Ui, sheet: Rect, bottom: f32, digest: &Digest) {
    let paper = Plate::Paper;
    ornament::sheet(ui, sheet);
    let inner = sheet.shrink2(vec2(16.0, 14.0)).with_max_y(bottom - 6.0);
    let (heading, mut rest) = inner.split_top_bottom_at_y(inner.top() + 32.0);
    let centred = Align2::CENTER_CENTER;
    paint::text(
        ui,
        heading,
        centred,
        &digest.heading,
        serif(23.0),
        paper.ink(ui),
    );
    let most = (rest.height() / ROW_HEIGHT) as usize;
    for [name, value] in digest.rows.iter().take(most) {
        let row;
        (row, rest) = rest.split_top_bottom_at_y(rest.top() + ROW_HEIGHT);
        paint_row(ui, row, name, value);
    }
    if let Some(remark) = &digest.remark {
        paint::text(ui, rest, centred, remark, sans(13.0), paper.note(ui));
    }
}

fn paint_row(ui: &Ui, row: Rect, name: &str, value: &str) {
    let paper = Plate::Paper;
    let font = sans(14.0);
    let painter = ui.painter();
    painter.hline(
        row.x_range(),
        row.top(),
        Stroke::new(1.0, RULED.gamma_multiply(0.5)),
    );
    let right = Align2::RIGHT_CENTER;
    let written = painter.text(
        row.right_center(),
        right,
        value,
        font.clone(),
        paper.ink(ui),
    );
    let left = row.with_max_x(written.left() - 6.0);
    paint::letters(ui, left, Align2::LEFT_CENTER, name, font, paper.note(ui));
    kit::access::label(ui, row, &say!("field-named", label = name, value));
}

/// Two sections stand side by side where there is room.
pub fn show_dialog(ui: &mut Ui, form: &Form, standings: &Standings) -> Option<Action> {
    let window = ui.max_rect();
    let sections: Vec<_> = form.sections_in(Tier::Rare).collect();
    let is_paired = sections.len() > 1 && window.width() >= ROOM_FOR_TWO;
    let columns = if is_paired { 2 } else { 1 };
    let done = Button::new(say!("done"), Action::ShowOptions(false)).on(Command::Back);
    let dialog = Dialog {
        bounds: window,
        width: if is_paired { 900.0 } else { 560.0 },
        buttons: vec![done.primary()],
    };
    let strip = Align2::CENTER_TOP.align_size_within_rect(FAULT, window.shrink(4.0));
    let strip = strip.intersect(window.shrink(4.0));
    let action = dialog.show_with_actions(ui, |ui| {
        if let Some(kind) = form.ranking {
            show_standings(ui, standings, kind, Ruling::COMPACT);
        }
        if let Some(rules) = form.rules {
            kit::title(ui, &RulesText::of(rules).title);
        }
        if let Some(fault) = form.fault() {
            kit::access::label(ui, strip, fault);
        }
        let mut changed = None;
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns(columns, |column_uis| {
            for (index, section) in sections.iter().enumerate() {
                let ui = &mut column_uis[index % columns];
                changed = show_section(ui, section).or(changed.take());
            }
        });
        changed.map(Action::Change)
    });
    if let Some(fault) = form.fault() {
        paint_fault(ui, strip, fault);
    }
    action
}

/// It lies over the dialog, so that it moves no button and cannot scroll out of sight.
fn paint_fault(ui: &Ui, strip: Rect, fault: &str) {
    Plate::Red.paint(ui, strip);
    let (room, ink) = (strip.shrink2(vec2(10.0, 3.0)), Plate::Red.ink(ui));
    paint::letters(ui, room, Align2::CENTER_CENTER, fault, sans(15.0), ink);
}

fn show_section(ui: &mut Ui, section: &Section) -> Option<Draft> {
    if let Some(heading) = &section.heading {
        kit::heading(ui, heading);
    }
    let mut changed = None;
    for field in &section.fields {
        changed = changed.or(match &field.control {
            Control::Number(number) => show_number(ui, number),
            Control::Switch(switch) => show_switch(ui, switch),
            Control::Choice(choice) => show_choice(ui, &field.prompt, choice),
        });
    }
    for remark in &section.remarks {
        kit::remark(ui, remark, ui.palette().note);
    }
    changed
}

/// Its label and what the chosen one is like, over a capsule of the alternatives.
fn show_choice(ui: &mut Ui, label: &str, choice: &Choice) -> Option<Draft> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 30.0 + TOUCH));
    let (line, capsule) = row.split_top_bottom_at_y(row.bottom() - TOUCH);
    let (left, right) = line.split_left_right_at_fraction(0.35);
    let palette = ui.palette();
    paint::text(
        ui,
        left,
        Align2::LEFT_CENTER,
        label,
        sans(16.0),
        palette.text,
    );
    let chosen = &choice.alternatives[choice.chosen].description;
    paint::text(
        ui,
        right,
        Align2::RIGHT_CENTER,
        chosen,
        sans(13.0),
        palette.note,
    );
    let buttons = choice.alternatives.iter().enumerate().map(|(index, each)| {
        Button::new(&each.label, index)
            .spoken(say!("field-named", label, value = each.label.as_str()))
            .selected(index == choice.chosen)
    });
    kit::segments(ui, capsule, buttons).map(|index| choice.set(index))
}

fn show_number(ui: &mut Ui, number: &Number) -> Option<Draft> {
    let range = number.range.clone();
    let shown = number.value.clamp(*range.start(), *range.end());
    let value = kit::stepper(ui, &number.label, &number.note, shown, range);
    number.set(value).filter(|_| value != number.value)
}

fn show_switch(ui: &mut Ui, switch: &Switch) -> Option<Draft> {
    let mut is_on = switch.is_on;
    kit::switch(ui, &switch.label, &switch.note, &mut is_on);
    (is_on != switch.is_on).then(|| switch.set(is_on))
}
