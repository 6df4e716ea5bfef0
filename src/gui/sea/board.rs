//! Where a board's squares and its frame are on screen.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use super::art::CELL;
use crate::gui::art::motion::Pose;
use crate::rules::sea::{Rules, Ship, Square, Squares};

/// The room that the labels take, above and to the left.
pub const LABELS: f32 = 24.0;

/// The breadth of a frame's rails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// Of the top rail and the left one, which bear the labels.
    pub labels: f32,
    right: f32,
    /// Of the bottom rail, without its caption.
    bottom: f32,
    caption: f32,
}

impl Trim {
    /// Broad all round, with a caption.
    pub const BROAD: Self = Self {
        labels: 34.0,
        right: 34.0,
        bottom: 0.0,
        caption: 34.0,
    };
    pub const CAPTIONED: Self = Self {
        labels: 28.0,
        right: 10.0,
        ..Self::BROAD
    };
    /// The labels, and no more.
    pub const SLIM: Self = Self {
        labels: LABELS,
        right: 7.0,
        bottom: 7.0,
        caption: 0.0,
    };

    /// With room for a drone's count to the right of its row or under its column, if the rules
    /// have drones.
    pub fn for_rules(self, rules: Rules) -> Self {
        let counts = if rules.has_powers() { 26.0 } else { 0.0 };
        Self {
            right: self.right.max(counts),
            bottom: self.bottom.max(counts),
            ..self
        }
    }

    /// What the frame adds to the size of the grid.
    pub fn size(self) -> Vec2 {
        Vec2::splat(self.labels) + vec2(self.right, self.bottom + self.caption)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    /// The squares, without the frame.
    pub grid: Rect,
    pub side: u8,
    pub trim: Trim,
}

impl Board {
    pub fn new(corner: Pos2, size: f32, rules: Rules) -> Self {
        Self {
            grid: Rect::from_min_size(corner, Vec2::splat(size)),
            side: rules.side,
            trim: Trim::SLIM,
        }
    }

    /// The largest whose frame fits in `room`, in the middle of it. It lies on whole points.
    pub fn within(room: Rect, rules: Rules, trim: Trim) -> Self {
        let size = (room.size() - trim.size()).min_elem().floor();
        let frame = Rect::from_center_size(room.center(), Vec2::splat(size) + trim.size());
        let corner = frame.min.round() + Vec2::splat(trim.labels);
        Self {
            trim,
            ..Self::new(corner, size, rules)
        }
    }

    /// The outer edge of the frame.
    pub fn frame(self) -> Rect {
        let corner = self.grid.min - Vec2::splat(self.trim.labels);
        Rect::from_min_size(corner, self.grid.size() + self.trim.size())
    }

    /// The line for words on the bottom rail, if its trim has one.
    pub fn caption(self) -> Option<Rect> {
        let bottom = self.frame().bottom() - 6.0;
        let line = Rect::from_x_y_ranges(self.grid.x_range(), bottom - 22.0..=bottom);
        (self.trim.caption > 0.0).then_some(line)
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

    pub fn on(self, square: Square) -> Pose {
        self.pose(self.rect(square).center())
    }

    pub fn berth(self, ship: Ship) -> Pose {
        Pose {
            angle: if ship.across() { 0.0 } else { FRAC_PI_2 },
            ..self.pose(self.rect(ship).center())
        }
    }
}
