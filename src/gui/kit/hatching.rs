//! The hatching of water in which no ship may lie.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, pos2};

use crate::gui::kit::HasPalette;

/// From one stripe to the next, along the top.
const PITCH: f32 = 13.0;
const SHADE: Color32 = Color32::from_rgba_premultiplied(2, 14, 30, 140);
const STRIPE: Color32 = Color32::from_rgba_premultiplied(58, 82, 100, 30);
const FOAM: Color32 = Color32::from_rgb(0xc4, 0xe2, 0xf2);

/// The stripes of neighbouring areas meet.
pub fn fill(ui: &Ui, area: Rect) {
    let painter = ui.painter();
    painter.rect_filled(area, 0, SHADE);
    let palette = ui.palette();
    let colour = if palette.is_plain {
        palette.sea_rule
    } else {
        STRIPE
    };
    // Along a stripe, x + y stays the same.
    let [first, last] = [area.min, area.max].map(|at| ((at.x + at.y) / PITCH).ceil() as i32);
    for stripe in first..last {
        let sum = stripe as f32 * PITCH;
        let ends = [
            (sum - area.bottom()).max(area.left()),
            (sum - area.top()).min(area.right()),
        ];
        painter.line_segment(ends.map(|x| pos2(x, sum - x)), Stroke::new(1.8, colour));
    }
}

pub fn edge(ui: &Ui, ends: [Pos2; 2]) {
    let dashes = Shape::dashed_line(&ends, Stroke::new(1.3, FOAM), 5.0, 4.0);
    ui.painter().extend(dashes);
}

pub fn outline(ui: &Ui, area: Rect) {
    sides(area).into_iter().for_each(|ends| edge(ui, ends));
}

/// The top, the right, the bottom and the left.
pub fn sides(area: Rect) -> [[Pos2; 2]; 4] {
    [
        [area.left_top(), area.right_top()],
        [area.right_top(), area.right_bottom()],
        [area.left_bottom(), area.right_bottom()],
        [area.left_top(), area.left_bottom()],
    ]
}
