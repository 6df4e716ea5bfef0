//! The stamp on a class that is sunk.

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Color32, Rect, Shape, Stroke, Ui, vec2};

use super::RED_INK;
use crate::gui::kit::theme::sans;
use crate::words::say;

const TILT: f32 = -0.12;

/// In the first of these `spaces` that has room for it, so that it covers nothing. Failing that
/// it lies across the end of the `wrecks`.
pub fn paint(ui: &Ui, spaces: [Option<Rect>; 2], wrecks: Rect) {
    const GAP: f32 = 6.0;
    let painter = ui.painter();
    let word = painter.layout_no_wrap(say!("chart-stamp-sunk"), sans(13.0), RED_INK);
    let size = word.size() + vec2(12.0, 3.0);
    let mut spaces = spaces.into_iter().flatten();
    let free = spaces.find(|space| space.width() >= GAP + size.x);
    let space = free.unwrap_or(wrecks.with_min_x(wrecks.right() - GAP - size.x));
    let centre = space.left_center() + vec2(GAP + size.x / 2.0, 0.0);
    let turned = |offset| centre + Rot2::from_angle(TILT) * offset;
    let corners = [
        vec2(-1.0, -1.0),
        vec2(1.0, -1.0),
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
    ];
    let outline = corners.map(|corner| turned(corner * size / 2.0)).into();
    let paper = Color32::from_rgb(0xf6, 0xea, 0xca);
    painter.add(Shape::convex_polygon(
        outline,
        paper,
        Stroke::new(1.8, RED_INK),
    ));
    let corner = turned(-word.size() / 2.0);
    painter.add(TextShape::new(corner, word, RED_INK).with_angle(TILT));
}
