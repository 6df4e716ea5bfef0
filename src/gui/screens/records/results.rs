//! The Results tab: a plaque for each game and level.

use bevy_egui::egui::{Align2, Stroke, Ui, vec2};

use crate::gui::kit::theme::{GOLD, sans};
use crate::gui::kit::{self, HasPalette, access, paint};
use crate::play::Records;
use crate::present::records::Results;
use crate::words::say;

pub fn show(ui: &mut Ui, records: &Records, player: &Option<String>) {
    for results in Results::of(records, player) {
        show_plaque(ui, &results);
    }
    kit::remark(ui, &say!("results-streak-rule"), ui.palette().note);
}

fn show_plaque(ui: &mut Ui, results: &Results) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 66.0));
    paint::plaque(ui, row, Stroke::new(1.0, ui.palette().rule));
    let inner = row.shrink2(vec2(12.0, 5.0));
    let (top, figures) = inner.split_top_bottom_at_y(inner.top() + 20.0);

    let title = results.title.as_str();
    paint::text(ui, top, Align2::LEFT_CENTER, title, sans(16.0), GOLD);

    let counts = results.counts.as_str();
    let form = results.form.as_str();
    access::label(ui, figures, &say!("results-spoken", counts, form));
    paint::two_lines(ui, figures, [counts, form], ui.palette().text);
}
