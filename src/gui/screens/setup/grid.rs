//! Rows of boxes or of cards.

use bevy_egui::egui::{Rect, Vec2, vec2};

/// How many boxes a shelf has room for, and how many cards leave room for the digest.
pub const PLACES: usize = 3;

/// Things of one size, row by row, evenly spaced about the middle of their room.
pub struct Grid {
    middle: Rect,
    step: Vec2,
    columns: usize,
}

impl Grid {
    fn new(room: Rect, columns: usize, rows: usize, gap: f32) -> Self {
        let gaps = Vec2::splat(gap);
        let step = (room.size() + gaps) / vec2(columns as f32, rows as f32);
        Self {
            middle: Rect::from_center_size(room.center(), step - gaps),
            step,
            columns,
        }
    }

    pub fn across(room: Rect, count: usize, gap: f32) -> Self {
        Self::new(room, count.max(PLACES), 1, gap)
    }

    pub fn down(room: Rect, count: usize, gap: f32) -> Self {
        Self::new(room, count.div_ceil(PLACES), PLACES, gap)
    }

    pub fn place(&self, index: usize, count: usize) -> Rect {
        let from_middle = |index: usize, count: usize| index as f32 - (count as f32 - 1.0) / 2.0;
        let steps = vec2(
            from_middle(index % self.columns, count.min(self.columns)),
            from_middle(index / self.columns, count.div_ceil(self.columns)),
        );
        self.middle.translate(self.step * steps)
    }
}
