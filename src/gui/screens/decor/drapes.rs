//! A red curtain.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, lerp, vec2};

use crate::gui::art::Drawing;
use crate::gui::kit::theme::BRASS;
use crate::gui::kit::{HasPalette, paint};

const PLAIN_RED: Color32 = Color32::from_rgb(0x5a, 0x0a, 0x0e);

/// Fills `rect` with so many folds, no two neighbours of the same width.
pub fn paint_folds(ui: &Ui, rect: Rect, count: u16) {
    if ui.palette().is_plain {
        ui.painter().rect_filled(rect, 0, PLAIN_RED);
        return;
    }
    let cloth = Drawing::piece(include_str!("../../../../assets/room/curtain.svg"));
    let crease = |fold: u16| {
        let unevenness = if fold == count { 0.0 } else { 0.2 };
        let along = f32::from(fold) + unevenness * (2.4 * f32::from(fold)).sin();
        lerp(rect.x_range(), along / f32::from(count))
    };
    for fold in 0..count {
        let strip = rect
            .with_min_x(crease(fold) - 1.0)
            .with_max_x(crease(fold + 1) + 1.0);
        paint::surface(ui, strip, 0, &cloth, Color32::WHITE);
    }
}

/// Two halves under a valance, `drawn` from 0, at the sides of `window`, to 1, where they meet.
pub fn paint_curtain(ui: &Ui, window: Rect, drawn: f32) {
    const FOLD: f32 = 92.0;
    let half = window.width() / 2.0;
    let folds = (half / FOLD).ceil().max(3.0) as u16;
    let width = half * lerp(0.12..=1.0, drawn);
    let left = window.with_max_x(window.left() + width);
    let right = window.with_min_x(window.right() - width);
    for (cloth, hem) in [(left, left.right() - 3.0), (right, right.left() + 3.0)] {
        paint_folds(ui, cloth, folds);
        let braid = Stroke::new(3.0, BRASS.gamma_multiply(0.8));
        ui.painter().vline(hem, window.y_range(), braid);
    }
    if !ui.palette().is_plain {
        paint_valance(ui, window);
    }
}

fn paint_valance(ui: &Ui, window: Rect) {
    let swag = Drawing::piece(include_str!("../../../../assets/room/valance.svg"));
    let height = (window.height() * 0.15).min(swag.size.y);
    let count = (window.width() / (2.0 * height)).round().max(2.0);
    let size = vec2(window.width() / count, height);
    for index in 0..count as u16 {
        let corner = window.min + vec2(size.x * f32::from(index), 0.0);
        let rect = Rect::from_min_size(corner, size).expand(0.5);
        paint::surface(ui, rect, 0, &swag, Color32::WHITE);
    }
}
