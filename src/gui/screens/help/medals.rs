//! The help's medals, each with what it asks.

use bevy_egui::egui::{Align, Align2, Rect, Ui, vec2};

use crate::gui::kit::theme::{GAP, GOLD, sans, serif};
use crate::gui::kit::{HasPalette, paint};
use crate::gui::screens::folio::picture::paint_fitted;
use crate::gui::screens::folio::{cells, cut_left, cut_top};
use crate::gui::sea::medals::drawing;
use crate::present::help::MedalTerms;

/// In a narrower picture the medals lie one under another.
const SIDE_BY_SIDE: f32 = 500.0;

pub fn show(ui: &Ui, room: Rect, medals: &[MedalTerms; 3]) {
    let is_wide = room.width() >= SIDE_BY_SIDE;
    let (grid, largest) = match is_wide {
        true => ([3, 1], vec2(720.0, 300.0)),
        false => ([1, 3], vec2(230.0, 300.0)),
    };
    let block = Rect::from_center_size(room.center(), room.size().min(largest));
    for (cell, terms) in cells(block, grid, GAP / 2.0).zip(medals) {
        if is_wide {
            let (picture, words) = cut_top(cell, cell.height() - 92.0, GAP);
            paint_fitted(ui, picture, &drawing(terms.medal));
            write(ui, words, Align::Center, terms, 17.0);
        } else {
            let (picture, words) = cut_left(cell, 0.24 * cell.width(), GAP);
            paint_fitted(ui, picture, &drawing(terms.medal));
            write(ui, words, Align::Min, terms, 14.0);
        }
    }
}

fn write(ui: &Ui, room: Rect, across: Align, terms: &MedalTerms, size: f32) {
    let name_size = (1.5 * size).round();
    let height = name_size + 4.0 + 1.3 * size * terms.lines.len() as f32;
    let block = Rect::from_center_size(room.center(), vec2(room.width(), height));
    let (name, lines) = cut_top(block, name_size + 4.0, 0.0);
    let align = Align2([across, Align::Center]);
    paint::raised(ui, name, align, &terms.name, serif(name_size), GOLD);
    for (row, line) in cells(lines, [1, terms.lines.len()], 0.0).zip(&terms.lines) {
        paint::raised(ui, row, align, line, sans(size), ui.palette().text);
    }
}
