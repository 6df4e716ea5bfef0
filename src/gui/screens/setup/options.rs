//! The rarer choices and the ranking: in brief on a sheet of paper, and in full in a dialog.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::Action;
use crate::gui::kit::standings::{Ruling, show_standings};
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{self, Button, Command, Dialog, HasPalette, Plate, ornament, paint};
use crate::gui::screens::decor::RULED;
use crate::play::Standings;
use crate::present::setup::{Control, Digest, Draft, Form, Number, Section, Switch, Tier};
use crate::words::say;

const ROW_HEIGHT: f32 = 23.0;

/// Paints `digest` on `sheet`, down to where its `button` is.
pub fn paint_digest(ui: &Ui, sheet: Rect, button: Rect, digest: &Digest) {
    let paper = Plate::Paper;
    ornament::sheet(ui, sheet);
    let inner = sheet
        .shrink2(vec2(16.0, 14.0))
        .with_max_y(button.top() - 6.0);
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
    for [name, value] in &digest.rows {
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

pub fn show_dialog(ui: &mut Ui, form: &Form, standings: &Standings) -> Option<Action> {
    let done = Button::new(say!("done"), Action::ShowOptions(false)).on(Command::Back);
    let dialog = Dialog {
        bounds: ui.max_rect(),
        width: 560.0,
        buttons: vec![done.primary()],
    };
    dialog.show_with_actions(ui, |ui| {
        if let Some(kind) = form.ranking {
            show_standings(ui, standings, kind, Ruling::COMPACT);
        }
        let mut changed = None;
        for section in form.sections_in(Tier::Rare) {
            changed = changed.or(show_section(ui, section));
        }
        changed.map(Action::Change)
    })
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
            // The cards and the rail have every choice among alternatives.
            Control::Choice(_) => None,
        });
    }
    for remark in &section.remarks {
        kit::remark(ui, remark, ui.palette().note);
    }
    changed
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
