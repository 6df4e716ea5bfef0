//! The help's scraps of chart.

use bevy_egui::egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::kit::paint;
use crate::gui::sea::art::{CELL, Look, Piece};

const GRID: Color32 = Color32::from_rgb(0x3f, 0x73, 0x98);
const WATER: Color32 = Color32::from_rgb(0x17, 0x4e, 0x74);
const PICKED_OUT: Color32 = Color32::from_rgb(0x76, 0x80, 0x70);

/// `rows` has the marks of [`crate::present::help::Illustration::Chart`].
pub fn show(ui: &mut Ui, rows: &[&str]) {
    let squares = vec2(rows[0].len() as f32, rows.len() as f32);
    let cell = (ui.available_width() / squares.x).min(CELL);
    let (_, chart) = ui.allocate_space(squares * cell);
    ui.painter().rect_filled(chart, 4, GRID);
    for (y, marks) in rows.iter().enumerate() {
        let row = Row {
            left: chart.min + vec2(0.0, (y as f32 + 0.5) * cell),
            cell,
        };
        row.paint_water(ui, marks);
        row.paint_pieces(ui, marks);
    }
}

struct Row {
    /// The middle of its left edge.
    left: Pos2,
    cell: f32,
}

impl Row {
    /// The middle of `length` squares from column `x`.
    fn centre(&self, x: usize, length: usize) -> Pos2 {
        self.left + vec2((x as f32 + length as f32 / 2.0) * self.cell, 0.0)
    }

    fn paint_water(&self, ui: &Ui, marks: &str) {
        for (x, mark) in marks.chars().enumerate() {
            let square = Rect::from_center_size(self.centre(x, 1), Vec2::splat(self.cell - 1.0));
            let colour = if mark == '+' { PICKED_OUT } else { WATER };
            ui.painter().rect_filled(square, 0, colour);
        }
    }

    /// A run of one mark is one ship.
    fn paint_pieces(&self, ui: &Ui, marks: &str) {
        let put = |piece: Piece, centre| {
            paint::picture(ui, &piece.drawing(), Pose::new(centre, self.cell / CELL));
        };
        let mut start = 0;
        for run in marks.as_bytes().chunk_by(|left, right| left == right) {
            if let Some(look) = ship_of(run[0]) {
                put(
                    Piece::Ship(run.len() as u8, look),
                    self.centre(start, run.len()),
                );
            }
            if let Some(peg) = peg_of(run[0]) {
                (start..start + run.len()).for_each(|x| put(peg, self.centre(x, 1)));
            }
            start += run.len();
        }
    }
}

fn ship_of(mark: u8) -> Option<Look> {
    match mark {
        b'S' => Some(Look::Afloat),
        b'#' => Some(Look::Wreck),
        _ => None,
    }
}

fn peg_of(mark: u8) -> Option<Piece> {
    match mark {
        b'#' => Some(Piece::Cross),
        b'x' => Some(Piece::Hit),
        b'o' => Some(Piece::Miss),
        _ => None,
    }
}
