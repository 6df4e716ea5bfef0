//! The ribbon that says which of two people is to play.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::layout::TableLayout;
use crate::gui::kit::theme::GOLD;
use crate::gui::kit::{Plate, ornament, paint};
use crate::present::Side;
use crate::words::say;

const SIZE: Vec2 = vec2(230.0, 32.0);
const POINTER: f32 = 9.0;

/// It lies by that person's nameplate. With no room there it takes the place of the speech, and
/// points to their side.
pub fn paint(ui: &Ui, layout: &TableLayout, side: Side, name: &str) {
    let place = match (layout.ribbon, side) {
        (Some(ribbon), Side::Near) => Align2::LEFT_BOTTOM.anchor_size(ribbon.left_bottom(), SIZE),
        (Some(ribbon), Side::Far) => {
            Rect::from_min_size(pos2(ribbon.left(), layout.plaques.far.bottom() + 6.0), SIZE)
        }
        (None, _) => Rect::from_center_size(layout.speech.center(), SIZE.min(layout.speech.size())),
    };
    ornament::ribbon(ui, place, &say!("table-named-turn", name), Plate::Brass);
    if layout.ribbon.is_none() {
        paint_pointer(ui, place, side);
    }
}

fn paint_pointer(ui: &Ui, ribbon: Rect, side: Side) {
    let (edge, away) = match side {
        Side::Near => (ribbon.center_bottom(), Vec2::DOWN),
        Side::Far => (ribbon.center_top(), Vec2::UP),
    };
    let (base, across) = (edge + 2.0 * away, vec2(1.4 * POINTER, 0.0));
    let corners = [base - across, base + POINTER * away, base + across];
    paint::polygon(ui, &corners, None, GOLD);
}
