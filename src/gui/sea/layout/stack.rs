//! Shares out a rectangle, a slice at a time.

use bevy_egui::egui::Rect;

#[derive(Clone, Copy)]
pub struct Stack {
    /// What has not been taken.
    pub rest: Rect,
    /// Between one slice and the next.
    gap: f32,
}

impl Stack {
    pub fn new(rest: Rect, gap: f32) -> Self {
        Self { rest, gap }
    }

    pub fn top(&mut self, height: f32) -> Rect {
        let slice = self.rest.with_max_y(self.rest.top() + height);
        self.rest.min.y += height + self.gap;
        slice
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let slice = self.rest.with_min_y(self.rest.bottom() - height);
        self.rest.max.y -= height + self.gap;
        slice
    }

    pub fn left(&mut self, width: f32) -> Rect {
        let slice = self.rest.with_max_x(self.rest.left() + width);
        self.rest.min.x += width + self.gap;
        slice
    }

    pub fn right(&mut self, width: f32) -> Rect {
        let slice = self.rest.with_min_x(self.rest.right() - width);
        self.rest.max.x -= width + self.gap;
        slice
    }
}
