//! A round's tally, whose figures arrive line by line.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use crate::gui::kit::theme::{BRASS, CORAL, GOLD, colour_of, sans, serif};
use crate::gui::kit::{HasPalette, access, paint};
use crate::present::primes::{Figure, RoundReport, TALLY_LINES, TallyLine};
use crate::present::{BySide, Side};
use crate::words::say;

/// One row of the tally: its label, then a cell for each side.
pub struct Columns {
    label: Rect,
    pub cells: BySide<Rect>,
}

impl Columns {
    pub fn next_row(ui: &mut Ui, height: f32) -> Self {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        let label_width = (row.width() * 0.27).max(104.0);
        let (label, figures) = row.split_left_right_at_x(row.left() + label_width);
        let (near, far) = figures.split_left_right_at_fraction(0.5);
        Self {
            label,
            cells: BySide { near, far },
        }
    }

    fn whole(&self) -> Rect {
        self.label.union(self.cells.far)
    }
}

pub fn show_names(ui: &mut Ui, names: &BySide<String>, height: f32, size: f32) {
    let Columns { cells, .. } = Columns::next_row(ui, height);
    for side in Side::BOTH {
        let name = &names[side];
        let colour = colour_of(side);
        paint::letters(
            ui,
            cells[side],
            Align2::CENTER_CENTER,
            name,
            sans(size),
            colour,
        );
    }
}

/// `progress` is how many lines have had their time.
pub fn show_lines(ui: &mut Ui, report: &RoundReport, progress: f32, scale: f32) {
    for (index, line) in report.tally.iter().enumerate() {
        let lines_below = TALLY_LINES - 1 - index;
        let is_sum = lines_below == 0;
        let height = if is_sum {
            (76.0 * scale).max(40.0)
        } else {
            (45.0 * scale).max(29.0)
        };
        let row = Columns::next_row(ui, height);
        paint_label(ui, &row, line, &report.names);

        let size = if is_sum { 58.0 } else { 27.0 };
        let arrival = ((progress - index as f32 - 0.6) * 2.5).clamp(0.0, 1.0);
        paint_figures(ui, &row, line, (size * scale.max(0.66)).round(), arrival);

        let rule = match lines_below {
            0 => continue,
            1 => BRASS,
            _ => ui.palette().rule,
        };
        ui.painter().hline(
            row.whole().x_range(),
            row.label.bottom(),
            Stroke::new(1.0, rule),
        );
    }
}

/// A screen reader gets the whole line with its label.
fn paint_label(ui: &Ui, row: &Columns, line: &TallyLine, names: &BySide<String>) {
    let spoken = say!(
        "table-spoken-tally-line",
        label = line.label.as_str(),
        near = names.near.as_str(),
        near_figure = line.figures.near.to_string(),
        far = names.far.as_str(),
        far_figure = line.figures.far.to_string(),
    );
    access::label(ui, row.whole(), &spoken);
    let rect = row
        .label
        .shrink2(vec2(0.0, row.label.height() / 2.0 - 11.0));
    let colour = ui.palette().text;
    paint::letters(
        ui,
        rect,
        Align2::LEFT_CENTER,
        &line.label,
        sans(16.0),
        colour,
    );
}

/// They rise and fade in as `arrival` goes from 0 to 1.
fn paint_figures(ui: &Ui, row: &Columns, line: &TallyLine, size: f32, arrival: f32) {
    for side in Side::BOTH {
        let figure = line.figures[side];
        let cell = row.cells[side].translate(vec2(0.0, 10.0 * (1.0 - arrival)));
        let colour = figure_colour(ui, figure, side).gamma_multiply(arrival);
        let text = figure.to_string();
        paint::letters(ui, cell, Align2::CENTER_CENTER, &text, serif(size), colour);
    }
}

fn figure_colour(ui: &Ui, figure: Figure, side: Side) -> Color32 {
    match figure {
        Figure::Nothing => ui.palette().note,
        Figure::Points(_) => ui.palette().text,
        Figure::Penalty(_) => CORAL,
        Figure::Bonus(_) => GOLD,
        Figure::Sum(_) => colour_of(side),
    }
}
