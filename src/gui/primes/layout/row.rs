//! A hand of cards, fanned.

use bevy_egui::egui::{Rect, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::primes::art::CARD;

/// From one card to the next where there is room to spare, in card widths.
const LOOSEST: f32 = 1.05;

/// Cards side by side, as large as `area` allows.
#[derive(Clone, Copy)]
pub struct Row {
    pub area: Rect,
    /// The least of each card that shows before the cards shrink rather than overlap further.
    showing: f32,
    /// The turn from one card to the next, in radians. The far side's is negative.
    fan: f32,
}

impl Row {
    fn new(area: Rect, showing: f32, fan: f32) -> Self {
        Self { area, showing, fan }
    }

    /// A hand held from below. It shrinks rather than cover a coin.
    pub(super) fn near(area: Rect) -> Self {
        Self::new(area, 0.95, 0.05)
    }

    /// A hand held from across the table.
    pub(super) fn far(area: Rect) -> Self {
        Self::new(area, 1.0, -0.04)
    }

    pub fn pose(self, index: usize, count: usize) -> Pose {
        let gaps = count.saturating_sub(1) as f32;
        let droop = |place: f32| place * place * self.fan * CARD.x / 2.0;
        let outermost = gaps / 2.0;
        let lean = (outermost * self.fan).abs();
        let spread = vec2(
            CARD.x * (1.0 + gaps * self.showing) + CARD.y * lean,
            CARD.y + CARD.x * lean / 2.0 + droop(outermost).abs(),
        );
        let scale = (self.area.size() / spread).min_elem();
        let rise = (droop(outermost) + CARD.x * outermost * self.fan / 2.0) / 2.0;
        let place = index as f32 - outermost;
        let spare = (self.area.width() / scale - spread.x) / gaps.max(1.0);
        let step = (CARD.x * self.showing + spare).min(CARD.x * LOOSEST);
        let offset = vec2(place * step, droop(place) - rise);
        Pose {
            angle: place * self.fan,
            ..Pose::new(self.area.center() + offset * scale, scale)
        }
    }
}
