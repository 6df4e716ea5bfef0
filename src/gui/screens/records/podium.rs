//! The first three of a ranking, each on a step. A screen reader has them from the list.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use crate::gui::kit::standings::paint_place;
use crate::gui::kit::theme::{BRASS, sans, serif};
use crate::gui::kit::{Emblem, HasPalette, Plate, ornament, paint};
use crate::gui::screens::decor::keepsakes::trophy;
use crate::gui::screens::folio::picture::paint_fitted;
use crate::gui::screens::folio::{cells, cut_top};
use crate::present::standings::Line;
use crate::words::say;

/// The places from left to right, and each one's step as a share of the highest.
const STEPS: [(usize, f32); 3] = [(2, 0.8), (1, 1.0), (3, 0.66)];
/// The height of a name over its step.
const NAME: f32 = 24.0;
/// On a higher podium each step has its score.
const ROOM_FOR_SCORES: f32 = 84.0;

pub fn paint(ui: &Ui, room: Rect, first_three: &[Line]) {
    let diameter = (0.24 * room.width()).min(0.34 * room.height());
    let highest = (room.height() - diameter - NAME - 4.0).min(0.42 * room.width());
    let (above, _) = cut_top(room, room.height() - highest - NAME - diameter, 0.0);
    if above.height() > 70.0 {
        paint_fitted(ui, above.shrink(8.0), &trophy());
    }
    for (column, (place, share)) in cells(room, [3, 1], 4.0).zip(STEPS) {
        let step = column.with_min_y(column.bottom() - share * highest);
        let holder = first_three.iter().find(|line| line.place == place);
        paint_step(ui, step, place, holder, highest > ROOM_FOR_SCORES);
        let name = step
            .translate(vec2(0.0, -NAME))
            .with_max_y(step.top() - 2.0);
        paint_holder(ui, name, diameter, holder);
    }
}

fn paint_step(ui: &Ui, step: Rect, place: usize, holder: Option<&Line>, has_score: bool) {
    Plate::Walnut.paint_rounded(ui, step, 5.0);
    let inner = step.shrink(4.0);
    let score_height = if has_score { 0.4 * inner.height() } else { 0.0 };
    let (upper, lower) = cut_top(inner, inner.height() - score_height, 0.0);
    paint_place(ui, upper.center(), upper.size().min_elem().min(54.0), place);
    if let Some(line) = holder.filter(|_| has_score) {
        let font = sans(if inner.width() > 100.0 { 16.0 } else { 13.0 });
        paint::letters(
            ui,
            lower,
            Align2::CENTER_TOP,
            &line.score,
            font,
            ui.palette().text,
        );
    }
}

/// A medallion over a name, or an empty ring for a place that is free.
fn paint_holder(ui: &Ui, line: Rect, diameter: f32, holder: Option<&Line>) {
    let centre = line.center_top() - vec2(0.0, diameter / 2.0);
    let ink = ui.palette().text;
    let name = holder.map_or_else(|| say!("ranking-free"), |line| line.name.clone());
    paint::embossed(ui, line, Align2::CENTER_CENTER, &name, serif(19.0), ink);
    if holder.is_some() {
        ornament::medallion(ui, centre, diameter, Emblem::Initial(&name));
        return;
    }
    let ring = Stroke::new(1.5, BRASS);
    ui.painter()
        .circle(centre, 0.45 * diameter, ui.palette().inset, ring);
    let inside = Rect::from_center_size(centre, vec2(diameter, diameter));
    let font = serif((0.55 * diameter).round());
    paint::letters(ui, inside, Align2::CENTER_CENTER, "?", font, BRASS);
}
