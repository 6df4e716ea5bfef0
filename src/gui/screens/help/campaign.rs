//! The help's eight officers, with their habits where there is room.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2};

use super::illustration::Spread;
use crate::gui::kit::theme::{GAP, GOLD, sans, serif};
use crate::gui::kit::{Emblem, HasPalette, ornament, paint};
use crate::gui::screens::folio::{cells, cut_left, cut_top};
use crate::rules::tiles::Rank;
use crate::rules::tiles::campaign::Officer;

/// A narrower picture has only their names.
const WIDE: f32 = 820.0;
/// A medallion and the space around it.
const BERTH: Vec2 = Vec2::new(116.0, 104.0);
const NAME: f32 = 24.0;

pub fn show_officers(ui: &Ui, room: Rect) {
    if room.width() >= WIDE {
        let block = room.shrink2(Vec2::new(GAP, (room.height() - 260.0).max(0.0) / 2.0));
        for (cell, officer) in cells(block, [4, 2], GAP).zip(Officer::ALL) {
            show_with_habit(ui, cell, officer);
        }
        return;
    }
    let Spread { scale, cells } = Spread::new(room, Officer::ALL.len(), BERTH, NAME, 1.0);
    for (cell, officer) in cells.into_iter().zip(Officer::ALL) {
        let (picture, line) = cut_top(cell, cell.height() - NAME, 0.0);
        ornament::medallion(ui, picture.center(), 96.0 * scale, Emblem::Officer(officer));
        paint::raised(
            ui,
            line,
            Align2::CENTER_TOP,
            &officer.to_string(),
            serif(17.0),
            GOLD,
        );
    }
}

fn show_with_habit(ui: &Ui, cell: Rect, officer: Officer) {
    let diameter = (0.36 * cell.width()).min(cell.height());
    let (picture, words) = cut_left(cell, diameter, GAP);
    ornament::medallion(ui, picture.center(), diameter, Emblem::Officer(officer));
    let (name, habit) = words.split_top_bottom_at_fraction(0.42);
    paint::raised(
        ui,
        name,
        Align2::LEFT_BOTTOM,
        &officer.to_string(),
        serif(23.0),
        GOLD,
    );
    let words = officer.habit(Rank::FIRST).to_string();
    paint::raised(
        ui,
        habit,
        Align2::LEFT_TOP,
        &words,
        sans(14.0),
        ui.palette().text,
    );
}
