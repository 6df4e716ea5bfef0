//! A room's code, a letter to a tile.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use crate::gui::kit::theme::serif;
use crate::gui::kit::{Plate, ornament, paint};
use crate::protocol::Code;

/// A tile's width, and the gaps, as shares of its height.
const WIDTH: f32 = 0.84;
const GAP: f32 = 0.1;
const MIDDLE_GAP: f32 = 0.14;
const ROW: f32 = Code::LENGTH as f32 * (WIDTH + GAP) - GAP + MIDDLE_GAP;

pub struct Letters<'a> {
    /// As many as are known.
    pub letters: &'a [char],
    pub plate: Plate,
    /// Whether the next letter is being typed.
    pub has_caret: bool,
}

impl Letters<'_> {
    /// The largest row of tiles that fits in `room`.
    pub fn fit(room: Rect, align: Align2) -> Rect {
        let height = room.height().min(room.width() / ROW);
        align.align_size_within_rect(vec2(ROW * height, height), room)
    }

    /// In two groups of three, which fill a `row` from [`Self::fit`].
    pub fn paint(&self, ui: &Ui, row: Rect) {
        let height = row.height();
        for place in 0..Code::LENGTH {
            let second_half = if place >= Code::LENGTH / 2 {
                MIDDLE_GAP
            } else {
                0.0
            };
            let left = (place as f32 * (WIDTH + GAP) + second_half) * height;
            let tile = Rect::from_min_size(row.min + vec2(left, 0.0), vec2(WIDTH * height, height));
            self.paint_tile(ui, tile, place);
        }
    }

    fn paint_tile(&self, ui: &Ui, tile: Rect, place: usize) {
        let (height, ink) = (tile.height(), self.plate.ink(ui));
        let is_next = self.has_caret && place == self.letters.len();
        ornament::glow(ui, tile, 0.1 * height, f32::from(is_next));
        self.plate.paint_rounded(ui, tile, 0.1 * height);
        let line = Stroke::new((height / 30.0).max(1.0), ink);
        match self.letters.get(place) {
            Some(letter) => {
                let font = serif((0.72 * height).round());
                paint::letters(
                    ui,
                    tile,
                    Align2::CENTER_CENTER,
                    &letter.to_string(),
                    font,
                    ink,
                );
            }
            None if is_next => {
                let span = tile.y_range().shrink(0.22 * height);
                ui.painter().vline(tile.center().x, span, line);
            }
            None => {
                let span = tile.x_range().shrink(0.22 * height);
                ui.painter()
                    .hline(span, tile.bottom() - 0.24 * height, line);
            }
        }
    }
}
