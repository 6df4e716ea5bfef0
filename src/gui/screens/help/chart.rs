//! The help's scraps of chart, and its fleet.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::illustration::Spread;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{GOLD, sans, serif, wash};
use crate::gui::kit::{HasPalette, Plate, paint};
use crate::gui::screens::folio::cut_top;
use crate::gui::sea::art::{CELL, Hull, Look, Piece};
use crate::present::sea::ship_label;
use crate::rules::sea::{Line, Rules};

/// The room for the names of the rows and the columns.
const LABELS: f32 = 22.0;
const LARGEST_CELL: f32 = 64.0;

/// `rows` has the marks of [`crate::present::help::Illustration::Chart`].
pub fn show(ui: &Ui, room: Rect, rules: Rules, rows: &[&str], caption: &str) {
    let caption_height = if room.width() < 300.0 { 56.0 } else { 38.0 };
    let (sea, strip) = cut_top(room, room.height() - caption_height - 6.0, 6.0);
    Plate::Navy.paint_rounded(ui, strip, 6.0);
    let line = strip.shrink2(vec2(8.0, 2.0));
    let font = sans(if room.width() < 500.0 { 14.0 } else { 16.0 });
    paint::text(
        ui,
        line,
        Align2::CENTER_CENTER,
        caption,
        font,
        Plate::Navy.ink(ui),
    );

    let squares = vec2(rows[0].len() as f32, rows.len() as f32);
    let labels = Vec2::splat(LABELS);
    let cell = ((sea.size() - labels) / squares)
        .min_elem()
        .clamp(1.0, LARGEST_CELL);
    let scrap = Scrap {
        corner: sea.center() + (labels - squares * cell) / 2.0,
        cell,
    };
    for (y, marks) in rows.iter().enumerate() {
        scrap.paint_squares(ui, y, marks);
        scrap.paint_pieces(ui, y, marks);
    }
    scrap.paint_labels(ui, rules, [rows[0].len(), rows.len()]);
}

struct Scrap {
    corner: Pos2,
    cell: f32,
}

impl Scrap {
    fn square(&self, x: usize, y: usize) -> Rect {
        let corner = self.corner + vec2(x as f32, y as f32) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    fn paint_labels(&self, ui: &Ui, rules: Rules, [columns, rows]: [usize; 2]) {
        let away = (self.cell + LABELS) / 2.0;
        let label = |line: Line, square: Rect, towards: Vec2| {
            let place =
                Rect::from_center_size(square.center() + towards * away, Vec2::splat(LABELS));
            let (name, ink) = (rules.label(line), ui.palette().text);
            paint::embossed(ui, place, Align2::CENTER_CENTER, &name, serif(18.0), ink);
        };
        (0..columns).for_each(|x| label(Line::Column(x as u8), self.square(x, 0), Vec2::UP));
        (0..rows).for_each(|y| label(Line::Row(y as u8), self.square(0, y), Vec2::LEFT));
    }

    fn paint_squares(&self, ui: &Ui, y: usize, marks: &str) {
        let grid = Stroke::new(1.0, wash(Color32::WHITE, 0.1));
        for (x, mark) in marks.chars().enumerate() {
            let square = self.square(x, y);
            ui.painter()
                .rect_stroke(square, 0, grid, StrokeKind::Middle);
            if mark == '+' {
                let (fill, edge) = (wash(GOLD, 0.12), Stroke::new(2.0, GOLD));
                ui.painter()
                    .rect(square.shrink(2.0), 4, fill, edge, StrokeKind::Inside);
            }
        }
    }

    /// A run of one mark is one ship.
    fn paint_pieces(&self, ui: &Ui, y: usize, marks: &str) {
        let put = |piece: Piece, squares: Rect| {
            let pose = Pose::new(squares.center(), self.cell / CELL);
            paint::picture(ui, &piece.drawing(), pose);
        };
        let mut start = 0;
        for run in marks.as_bytes().chunk_by(|left, right| left == right) {
            let columns = start..start + run.len();
            let hull = self.square(start, y).union(self.square(columns.end - 1, y));
            start = columns.end;
            match run[0] {
                b'S' => put(
                    Piece::Ship(Hull::usual(run.len() as u8), Look::Afloat),
                    hull,
                ),
                b'#' => put(Piece::Ship(Hull::usual(run.len() as u8), Look::Wreck), hull),
                b'x' => columns.for_each(|x| put(Piece::Hit, self.square(x, y))),
                b'o' => columns.for_each(|x| put(Piece::Miss, self.square(x, y))),
                b'-' => columns.for_each(|x| put(Piece::Clear, self.square(x, y))),
                _ => {}
            }
        }
    }
}

/// Each ship, with its name.
pub fn show_fleet(ui: &Ui, room: Rect, rules: Rules) {
    const NAME: f32 = 18.0;
    let vessels = rules.vessels();
    let berth = vec2(6.3 * CELL, 1.3 * CELL);
    let Spread { scale, cells } = Spread::new(room, vessels.len(), berth, NAME, 1.5);
    for (cell, vessel) in cells.into_iter().zip(vessels) {
        let (water, line) = cut_top(cell, cell.height() - NAME, 0.0);
        let ship = Piece::Ship(Hull::of(rules, vessel), Look::Afloat).drawing();
        paint::picture(ui, &ship, Pose::new(water.center(), scale));
        let (name, ink) = (ship_label(rules, vessel), ui.palette().text);
        let font = sans(if scale > 0.8 { 16.0 } else { 13.0 });
        paint::raised(ui, line, Align2::CENTER_TOP, &name, font, ink);
    }
}
