//! Pictures in their frames, and the grounds that figures are set out on.

use bevy_egui::egui::{Color32, Image, Rect, Stroke, StrokeKind, Ui, pos2};

use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::BRASS;
use crate::gui::kit::{HasPalette, Plate, paint};
use crate::gui::screens::decor::Vignette;
use crate::gui::sea::art::water;

const RADIUS: u8 = 4;
/// One texture of this size serves all water, whatever it is stretched over.
const WATER: f32 = 340.0;

/// A walnut frame. Returns the place for its picture.
pub fn paint_frame(ui: &Ui, rect: Rect) -> Rect {
    Plate::Walnut.paint_rounded(ui, rect, 12.0);
    let canvas = rect.shrink(8.0);
    paint_edge(ui, canvas);
    canvas
}

/// Inside a brass edge.
pub fn paint_vignette(ui: &Ui, rect: Rect, vignette: &Vignette) {
    vignette.paint(ui, rect, rect);
    paint_edge(ui, rect);
}

/// As large as fits in `rect`.
pub fn paint_fitted(ui: &Ui, rect: Rect, drawing: &Drawing) {
    let scale = (rect.size() / drawing.size).min_elem();
    paint::picture(ui, drawing, Pose::new(rect.center(), scale));
}

/// It is dark enough to write on.
pub fn paint_felt(ui: &Ui, rect: Rect) {
    let felt = Drawing::piece(include_str!("../../../../assets/menu/ground.svg"))
        .with("lit", "#1c6647")
        .with("middle", "#124a33")
        .with("shaded", "#07261b");
    paint::surface(ui, rect, RADIUS, &felt, dimming(ui));
}

/// As much of the sea as has the shape of `rect`.
pub fn paint_water(ui: &Ui, rect: Rect) {
    let part = Rect::from_center_size(pos2(0.5, 0.5), rect.size() / rect.size().max_elem());
    Image::new((water(WATER).texture(ui.ctx(), 1.0), rect.size()))
        .uv(part)
        .tint(dimming(ui))
        .corner_radius(RADIUS)
        .paint_at(ui, rect);
}

fn dimming(ui: &Ui) -> Color32 {
    Color32::from_gray(if ui.palette().is_plain { 90 } else { 255 })
}

fn paint_edge(ui: &Ui, rect: Rect) {
    let edge = Stroke::new(1.2, BRASS);
    ui.painter()
        .rect_stroke(rect, RADIUS, edge, StrokeKind::Outside);
}
