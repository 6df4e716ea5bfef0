//! Where each thing lies on a nameplate, whatever its size.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::primes::art::length;
use crate::gui::primes::tokens::PIP;
use crate::words::say;

/// A plate at least this high has three lines rather than two.
const THREE_LINES: f32 = 76.0;
/// The most and the least from one round's pip to the next.
const PIP_PITCH: f32 = 21.0;
const LEAST_PIP_PITCH: f32 = 11.0;
/// The width of the seal or the pennant, and of the last tile.
pub const ICON: f32 = 22.0;
/// The room that the 5's words need.
pub const FIVE_WORDS: f32 = 64.0;
/// About the width of a letter of small print.
const LETTER: f32 = 7.0;
/// The room that a table's sum needs, with its caption.
const SUM_WORDS: f32 = 54.0;

pub struct Places {
    pub medallion: Rect,
    /// The plate itself, which starts under the medallion.
    pub plate: Rect,
    pub name: Rect,
    pub rounds: Rect,
    /// The 5 on the left, and the last tile on the right.
    pub tiles: Rect,
    pub points: Rect,
}

impl Places {
    pub fn within(rect: Rect) -> Self {
        let diameter = rect.height().min(rect.width() * 0.24 + rect.height() * 0.1);
        let centre = rect.left_center() + vec2(diameter / 2.0, 0.0);
        let medallion = Rect::from_center_size(centre, Vec2::splat(diameter));
        let plate = rect.with_min_x(centre.x);
        let inner = plate.shrink((rect.height() * 0.1).min(9.0));
        let points_width = (inner.height() * 0.8).max(40.0).min(rect.width() * 0.2);
        let points = inner.with_min_x(inner.right() - points_width);
        let gap = (rect.width() * 0.025).min(10.0);
        let body = inner
            .with_min_x(medallion.right() + gap)
            .with_max_x(points.left() - gap);

        let (name, rounds, tiles);
        if rect.height() >= THREE_LINES {
            let lower;
            (name, lower) = body.split_top_bottom_at_fraction(0.37);
            (rounds, tiles) = lower.split_top_bottom_at_fraction(0.48);
        } else {
            let lower;
            (name, lower) = body.split_top_bottom_at_fraction(0.5);
            let rounds_width = (lower.width() * 0.3).max(36.0);
            let (left, right) = lower.split_left_right_at_x(lower.right() - rounds_width);
            (tiles, rounds) = (left.with_max_x(left.right() - gap), right);
        }
        Self {
            medallion,
            plate,
            name,
            rounds,
            tiles,
            points,
        }
    }

    /// Whether the points have room for a caption, and the lead for a tag.
    pub fn is_roomy(&self) -> bool {
        self.plate.height() >= THREE_LINES
    }

    /// A table's sum needs a caption, so on a narrow plate it takes the last tile's place.
    pub fn with_room_for_sum(mut self) -> Self {
        if self.rounds.width() < SUM_WORDS {
            self.rounds.min.x = self.rounds.right() - SUM_WORDS;
            self.tiles.max.x = self.rounds.left() - 2.0;
        }
        self
    }

    pub fn pennant(&self) -> Pose {
        let scale = (self.tiles.height() / 28.0).clamp(0.85, 1.0);
        Pose::new(self.tiles.left_center() + vec2(ICON / 2.0, 0.0), scale)
    }

    /// The room between the 5's icon and the last tile, less the last tile's caption.
    pub fn five_words(&self) -> Rect {
        let room = self.between_icons();
        let caption = self.last_caption();
        caption.map_or(room, |caption| room.with_max_x(caption.left() - 2.0))
    }

    /// The room for the word "Last".
    pub fn last_caption(&self) -> Option<Rect> {
        let room = self.between_icons();
        let width = 1.0 + LETTER * length(&say!("table-plate-last"));
        let fits = room.width() >= FIVE_WORDS + width + 7.0;
        fits.then(|| room.with_min_x(room.right() - width))
    }

    fn between_icons(&self) -> Rect {
        let room = self.tiles.shrink2(vec2(ICON + 1.0, 0.0));
        room.with_min_x(room.left() + 4.0)
    }

    /// The room for the word "Rounds", before so many pips.
    pub fn rounds_caption(&self, count: usize) -> Option<Rect> {
        const WIDTH: f32 = 54.0;
        let fits = self.is_roomy() && self.rounds.width() >= WIDTH + 16.0 * count as f32;
        fits.then(|| self.rounds.with_max_x(self.rounds.left() + WIDTH))
    }

    /// Whether each of so many rounds can have its own pip. If not, one pip stands for them all.
    pub fn holds_pips(&self, count: usize) -> bool {
        self.rounds.width() >= LEAST_PIP_PITCH * count as f32
    }

    pub fn pip(&self, index: usize, count: usize) -> Pose {
        if !self.holds_pips(count) {
            return Pose::new(self.rounds.left_center() + vec2(PIP * 0.45, 0.0), 0.9);
        }
        let caption = self.rounds_caption(count);
        let left = caption.map_or(self.rounds.left(), |caption| caption.right());
        let pitch = ((self.rounds.right() - left) / count as f32).min(PIP_PITCH);
        let centre = pos2(left + pitch * (index as f32 + 0.5), self.rounds.center().y);
        Pose::new(centre, pitch / PIP_PITCH)
    }
}
