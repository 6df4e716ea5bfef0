//! The ships of one class, in a line.

use std::ops::Range;

use bevy_egui::egui::{Pos2, Stroke, Ui, vec2};

use super::RED_INK;
use crate::gui::art::motion::Pose;
use crate::gui::kit::paint;
use crate::gui::sea::art::{CELL, Hull, Look, Piece};
use crate::present::sea::Class;
use crate::rules::sea::Rules;

/// Between one ship and the next, in squares.
const GAP: f32 = 0.3;
/// Rather than be drawn with smaller squares than this, one ship stands for its class.
pub const SMALLEST: f32 = 8.0;

/// The squares that `count` of the class take.
pub fn span(class: &Class, count: usize) -> f32 {
    count as f32 * (f32::from(class.vessel.length) + GAP) - GAP
}

/// Paints the ships with these `places` in the class, from `left`. Those afloat come first.
pub fn paint(ui: &Ui, left: Pos2, cell: f32, rules: Rules, class: &Class, places: Range<usize>) {
    let length = f32::from(class.vessel.length);
    for (step, index) in places.enumerate() {
        let stern = left + vec2(step as f32 * (length + GAP) * cell, 0.0);
        let along = |squares: f32| stern + vec2(squares * cell, 0.0);
        let is_afloat = index < class.afloat;
        let look = if is_afloat { Look::Dry } else { Look::DryWreck };
        let ship = Piece::Ship(Hull::of(rules, class.vessel), look).drawing();
        paint::picture(ui, &ship, Pose::new(along(length / 2.0), cell / CELL));
        if !is_afloat && cell < 20.0 {
            let slant = vec2(0.0, 0.3 * cell);
            let stroke = Stroke::new(2.0, RED_INK);
            ui.painter()
                .line_segment([stern + slant, along(length) - slant], stroke);
        }
        for &square in class.fires.get(index).into_iter().flatten() {
            let pose = Pose::new(along(square as f32 + 0.5), 0.95 * cell / CELL);
            paint::picture(ui, &Piece::Hit.drawing(), pose);
        }
    }
}
