//! The help's six marks, each with what it does.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::gui::kit::theme::{GAP, sans};
use crate::gui::kit::{Plate, paint};
use crate::gui::primes::art::icon;
use crate::gui::screens::folio::picture::paint_fitted;
use crate::gui::screens::folio::{cells, cut_left};
use crate::rules::tiles::Mark;
use crate::words::marks::explanation;

pub fn show(ui: &Ui, room: Rect) {
    let (grid, largest, size) = match room.width() {
        600.0.. => ([2, 3], vec2(820.0, 280.0), 17.0),
        _ => ([1, 6], vec2(420.0, 400.0), 14.0),
    };
    let block = Rect::from_center_size(room.center(), room.size().min(largest));
    let gap = (block.height() / 20.0 - 8.0).clamp(1.0, GAP);
    for (cell, mark) in cells(block, grid, gap).zip(Mark::ALL) {
        Plate::Leather.paint(ui, cell);
        let inner = cell.shrink2(vec2(GAP, 1.0));
        let (picture, words) = cut_left(inner, 0.8 * inner.height(), GAP);
        paint_fitted(ui, picture, &icon(mark));
        let ink = Plate::Leather.ink(ui);
        paint::text(
            ui,
            words,
            Align2::LEFT_CENTER,
            &explanation(mark),
            sans(size),
            ink,
        );
    }
}
