//! Where the parts of the menu go.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::TOUCH;

/// From the top of the list to its first entry.
const ENTRIES_TOP: f32 = 44.0;
/// The poster's height, over its width.
const POSTER_SHAPE: f32 = 0.8;

pub struct MenuLayout {
    /// The title, with the tagline under it.
    pub heading: Rect,
    fan: Rect,
    /// The greeting, the entries and a line for a warning.
    list: Rect,
    /// The last row of the list, or where that does not fit, under the fan.
    pub extras: Rect,
    /// From one entry to the next.
    pitch: f32,
}

impl MenuLayout {
    pub fn new(viewport: &Viewport, entries: usize) -> Self {
        let is_wide = viewport.shape == Shape::Wide;
        let is_low = viewport.shape == Shape::Low;
        let room = viewport.rect.shrink(if is_wide { 48.0 } else { 18.0 });
        let is_roomy = room.height() > if is_wide { 600.0 } else { 760.0 };
        let pitch = if is_roomy { 66.0 } else { TOUCH + 8.0 };

        let is_broad = viewport.rect.width() >= 1100.0 && !is_low;
        let rows = entries + usize::from(!is_low);
        let size = vec2(
            if is_broad { 380.0 } else { 300.0 },
            64.0 + pitch * rows as f32,
        );
        let (mut poster, beside) = if viewport.shape == Shape::Tall {
            room.split_top_bottom_at_y(room.bottom() - size.y - (room.height() - 600.0) * 0.1)
        } else {
            room.split_left_right_at_x(room.right() - (room.width() * 0.37).max(310.0))
        };
        let list = Rect::from_center_size(beside.center(), size);

        let extras_size = vec2(poster.width().min(size.x), button_height(pitch));
        let extras = if is_low {
            let centre = pos2(poster.center().x, room.bottom() - 30.0);
            Rect::from_center_size(centre, extras_size - vec2(20.0, 0.0))
        } else {
            let depth = ENTRIES_TOP + pitch * (entries as f32 + 0.41);
            Rect::from_center_size(list.center_top() + vec2(0.0, depth), extras_size)
        };
        if is_low {
            poster.max.y = extras.top();
        }

        let width = poster
            .width()
            .min(poster.height() / POSTER_SHAPE)
            .min(680.0);
        let poster = Rect::from_center_size(poster.center(), vec2(1.0, POSTER_SHAPE) * width);
        let (heading, fan) = poster.split_top_bottom_at_fraction(0.36);
        Self {
            heading,
            fan,
            list,
            extras,
            pitch,
        }
    }

    pub fn greeting(&self) -> Rect {
        self.band(0.0, 34.0)
    }

    pub fn entry(&self, index: usize) -> Rect {
        let top = ENTRIES_TOP + self.pitch * index as f32;
        self.band(top, button_height(self.pitch))
    }

    pub fn warning(&self) -> Rect {
        self.band(self.list.height() - 24.0, 22.0)
    }

    /// A card of the fan, by its place from the middle.
    pub fn card(&self, place: f32) -> Pose {
        let scale = self.fan.width() / 560.0;
        let angle = place * 0.185;
        let pivot = pos2(self.fan.center().x, self.fan.top() + 650.0 * scale);
        let centre = pivot + Vec2::angled(angle - FRAC_PI_2) * 540.0 * scale;
        Pose {
            angle,
            ..Pose::new(centre, scale)
        }
    }

    fn band(&self, top: f32, height: f32) -> Rect {
        Rect::from_min_size(
            self.list.min + vec2(0.0, top),
            vec2(self.list.width(), height),
        )
    }
}

fn button_height(pitch: f32) -> f32 {
    (pitch * 0.82).max(TOUCH)
}
