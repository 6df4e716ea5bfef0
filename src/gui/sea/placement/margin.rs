//! The water around the ships, where they may not touch.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use crate::gui::kit::theme::sans;
use crate::gui::kit::{hatching, paint};
use crate::gui::sea::art::Piece;
use crate::gui::sea::board::Board;
use crate::play::sea::Placement;
use crate::rules::sea::Squares;

/// To the squares beyond [`hatching::sides`].
const STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// It is hatched and dotted, and dashed where it meets open water. A `lifted` ship has none.
pub fn paint_margin(ui: &Ui, board: Board, placement: &Placement, lifted: Option<usize>) {
    let margin = placement.margin(lifted);
    let resting = (0..placement.ships.len()).filter(|&index| Some(index) != lifted);
    let ships: Squares = resting
        .filter_map(|index| placement.ships[index].1)
        .collect();
    let open = Squares::board(board.side) - margin - ships;
    let dot = Piece::Clear.drawing();
    for square in margin.iter() {
        let rect = board.rect(square);
        hatching::fill(ui, rect);
        for (step, side) in STEPS.into_iter().zip(hatching::sides(rect)) {
            let beyond = square.step(board.side, step);
            if beyond.is_some_and(|beyond| open.meets(beyond.into())) {
                hatching::edge(ui, side);
            }
        }
    }
    // Together, so that they are drawn in one batch.
    for square in margin.iter() {
        paint::picture(ui, &dot, board.on(square));
    }
}

/// A sample of the hatching, and the `rule` that it stands for.
pub fn paint_key(ui: &Ui, line: Rect, rule: &str, ink: Color32) {
    let sample = Rect::from_center_size(line.left_center() + vec2(9.0, 0.0), Vec2::splat(16.0));
    ui.painter()
        .rect_filled(sample, 0, Color32::from_rgb(0x2f, 0x86, 0xb4));
    hatching::fill(ui, sample);
    hatching::outline(ui, sample);
    let words = line.with_min_x(sample.right() + 8.0);
    paint::text(ui, words, Align2::LEFT_CENTER, rule, sans(14.0), ink);
}
