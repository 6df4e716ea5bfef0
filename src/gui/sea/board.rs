//! Where a board's squares are on screen.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};

use super::art::CELL;
use crate::gui::art::motion::Pose;
use crate::gui::kit::HasPalette;
use crate::gui::kit::theme::sans;
use crate::rules::sea::{Line, Rules, Ship, Square, Squares};

/// The room that the labels take, above and to the left.
pub const LABELS: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Board {
    /// The squares, without the frame or the labels.
    pub grid: Rect,
    pub side: u8,
}

impl Board {
    pub fn new(corner: Pos2, size: f32, rules: Rules) -> Self {
        Self {
            grid: Rect::from_min_size(corner, Vec2::splat(size)),
            side: rules.side,
        }
    }

    pub fn cell(self) -> f32 {
        self.grid.width() / f32::from(self.side)
    }

    /// `point` in squares from the top left corner, on the board or off it.
    pub fn locate(self, point: Pos2) -> Vec2 {
        (point - self.grid.min) / self.cell()
    }

    pub fn square_at(self, point: Pos2) -> Option<Square> {
        let place = self.locate(point).floor();
        Square::on(self.side, place.x as i32, place.y as i32)
    }

    /// The smallest rectangle around some squares.
    pub fn rect(self, squares: impl Into<Squares>) -> Rect {
        let one = |square: Square| {
            Rect::from_min_size(
                self.grid.min + vec2(square.x() as f32, square.y() as f32) * self.cell(),
                Vec2::splat(self.cell()),
            )
        };
        squares
            .into()
            .iter()
            .map(one)
            .fold(Rect::NOTHING, Rect::union)
    }

    /// For a piece drawn to the board's scale.
    pub fn pose(self, at: Pos2) -> Pose {
        Pose::new(at, self.cell() / CELL)
    }

    /// For the drawing of the board itself.
    pub fn whole(self) -> Pose {
        self.pose(self.grid.center())
    }

    pub fn on(self, square: Square) -> Pose {
        self.pose(self.rect(square).center())
    }

    pub fn berth(self, ship: Ship) -> Pose {
        Pose {
            angle: if ship.across() { 0.0 } else { FRAC_PI_2 },
            ..self.pose(self.rect(ship).center())
        }
    }

    /// A board too small to aim at goes without.
    pub fn paint_labels(self, ui: &Ui, rules: Rules) {
        for index in (0..self.side).filter(|_| self.cell() > 19.0) {
            let along = self.cell() * (f32::from(index) + 0.5);
            let away = -9.0 - self.cell() * 0.17;
            for (line, offset) in [
                (Line::Column(index), vec2(along, away)),
                (Line::Row(index), vec2(away, along)),
            ] {
                ui.painter().text(
                    self.grid.min + offset,
                    Align2::CENTER_CENTER,
                    rules.label(line),
                    sans(13.0),
                    ui.palette().sea_note,
                );
            }
        }
    }
}
