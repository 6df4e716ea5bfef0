//! A heat map. The likelier a square, the brighter; and each has its figure, so colour is not needed.

use bevy_egui::egui::{Align2, Ui};

use super::board::Board;
use crate::ai::sea::Chances;
use crate::gui::kit::HasPalette;
use crate::gui::kit::theme::{GOLD, UMBER, sans, wash};
use crate::rules::sea::Squares;
use crate::words;

/// A smaller square has no room for a per cent sign.
const SIGNED_CELL: f32 = 38.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Figures {
    Percent,
    /// From 0 to 100, for a map whose caption gives the unit.
    Bare,
}

pub fn paint(ui: &Ui, board: Board, squares: Squares, chances: &Chances, figures: Figures) {
    let most = squares
        .iter()
        .map(|square| chances.of(square))
        .fold(f64::EPSILON, f64::max);
    let font = sans((board.cell() * 0.28).max(13.0).round());
    for square in squares.iter().filter(|&square| chances.of(square) >= 0.005) {
        let rect = board.rect(square).shrink(board.cell() * 0.06);
        let chance = chances.of(square);
        let heat = (chance / most) as f32;
        // There is no middle brightness, against which neither ink could be read.
        let (fill, ink) = if heat > 0.85 {
            (0.6 + 2.5 * (heat - 0.85), UMBER)
        } else {
            (0.17 * heat * heat, ui.palette().text)
        };
        let figure = if figures == Figures::Percent && board.cell() >= SIGNED_CELL {
            words::percent(chance)
        } else {
            format!("{:.0}", 100.0 * chance)
        };
        let painter = ui.painter();
        painter.rect_filled(rect, 3, wash(GOLD, fill));
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            figure,
            font.clone(),
            ink,
        );
    }
}
