//! Where everything lies, for each shape of window.

mod low;
mod tall;
mod wide;

use bevy_egui::egui::{Rect, vec2};

use crate::gui::effects::Felt;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::primes::art::CARD;

/// The least space between two cards, at their natural size.
const CARD_GAP: f32 = 5.0;

pub struct Layout {
    pub shape: Shape,
    pub menu: Rect,
    pub title: Rect,
    pub route: Rect,
    pub lanterns: Rect,
    /// The lanterns and the hints in words, in a wide window.
    pub stock: Option<Rect>,
    pub felt: Felt,
    /// All of the felt that can be used.
    pub floor: Rect,
    pub medallion: Rect,
    pub speech: Rect,
    pub nameplate: Rect,
    pub plaque: Rect,
    /// The officer's cards.
    pub theirs: Rect,
    pub own_medallion: Option<Rect>,
    pub own_plate: Rect,
    pub hand: Rect,
    pub chest: Rect,
    /// After a setback these two take the place of the hands and the chest.
    pub exhibits: Rect,
    pub sheet: Rect,
    pub rail: Rect,
    pub advice: Rect,
    pub action: Rect,
}

impl Layout {
    pub fn of(viewport: &Viewport) -> Self {
        match viewport.shape {
            Shape::Wide => wide::lay_out(viewport.rect),
            Shape::Tall => tall::lay_out(viewport.rect),
            Shape::Low => low::lay_out(viewport.rect),
        }
    }
}

/// The places of `count` cards, centred in as many rows as lets them be largest. Each has a card's
/// proportions, and they lie up to `spacing` widths apart.
pub fn card_places(room: Rect, count: usize, most_rows: usize, spacing: f32) -> Vec<Rect> {
    let berth = CARD + vec2(CARD_GAP, CARD_GAP);
    let columns_in = |rows: usize| count.div_ceil(rows).max(1);
    let scale_in = |rows: usize| {
        let grid = vec2(columns_in(rows) as f32, rows as f32);
        (room.size() / (grid * berth)).min_elem()
    };
    let fewest_first = (1..=most_rows).rev();
    let rows = fewest_first.max_by(|a, b| scale_in(*a).total_cmp(&scale_in(*b)));
    let rows = rows.unwrap_or(1);
    let (columns, scale) = (columns_in(rows), scale_in(rows));
    let across = (room.width() / columns as f32).min(spacing * CARD.x * scale);
    let place = |index: usize| {
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        let x = (index % columns) as f32 - (in_row - 1) as f32 / 2.0;
        let y = row as f32 - (rows - 1) as f32 / 2.0;
        let centre = room.center() + vec2(x * across, y * berth.y * scale);
        Rect::from_center_size(centre, CARD * scale)
    };
    (0..count).map(place).collect()
}
