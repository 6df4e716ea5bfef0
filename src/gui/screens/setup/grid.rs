//! Rows of boxes or of cards.

use bevy_egui::egui::{Rect, Vec2, vec2};

/// How many boxes a shelf has room for, and how many cards leave room for the digest.
pub const PLACES: usize = 3;

/// In a room lower than this, many cards have two rows rather than three.
const LOW: f32 = 300.0;

/// Things of one size, row by row, evenly spaced about the middle of their room.
pub struct Grid {
    pub room: Rect,
    middle: Rect,
    step: Vec2,
    columns: usize,
}

impl Grid {
    pub fn new(room: Rect, columns: usize, rows: usize, gap: f32) -> Self {
        let gaps = Vec2::splat(gap);
        let step = (room.size() + gaps) / vec2(columns as f32, rows as f32);
        Self {
            room,
            middle: Rect::from_center_size(room.center(), step - gaps),
            step,
            columns,
        }
    }

    pub fn across(room: Rect, count: usize, gap: f32) -> Self {
        Self::new(room, count.max(PLACES), 1, gap)
    }

    pub fn down(room: Rect, count: usize, gap: f32) -> Self {
        let most_rows = if room.height() < LOW { 2 } else { PLACES };
        let (columns, rows) = match count > 2 * PLACES {
            true => (count.div_ceil(most_rows), most_rows),
            false if count > PLACES => (2, count.div_ceil(2)),
            false => (1, PLACES),
        };
        Self::new(room, columns, rows, gap)
    }

    pub fn place(&self, index: usize, count: usize) -> Rect {
        let from_middle = |index: usize, count: usize| index as f32 - (count as f32 - 1.0) / 2.0;
        let row = index / self.columns;
        let abreast = (count - row * self.columns).min(self.columns);
        let steps = vec2(
            from_middle(index % self.columns, abreast),
            from_middle(row, count.div_ceil(self.columns)),
        );
        self.middle.translate(self.step * steps)
    }
}
