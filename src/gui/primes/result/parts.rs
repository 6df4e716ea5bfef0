//! Where the parts of the result go.

use bevy_egui::egui::{Rect, Vec2, lerp, remap_clamp, vec2};

use super::chips::CHIP;
use crate::gui::kit::theme::{GAP, TOUCH};

const HONOURS: f32 = 36.0;
const OCCASION: f32 = 22.0;
const EXTRA: Vec2 = vec2(244.0, 48.0);
/// A narrower row of buttons is split in two.
const ONE_ROW_FITS: f32 = 400.0;
/// In a lower result the extra button stands beside the rounds.
const OWN_ROW_FITS: f32 = 440.0;

/// What only some results have.
pub struct Contents {
    pub has_honours: bool,
    pub has_occasion: bool,
    pub has_extra: bool,
}

/// The parts of the result, from the top down.
pub struct Parts {
    pub panel: Rect,
    pub headline: Rect,
    pub crest: Rect,
    /// Which daily it is, and the run of days. Or else how two people stand.
    pub occasion: Rect,
    pub remark: Rect,
    pub rounds: Rect,
    pub honours: Rect,
    /// For the invitation to The Officers, or for copying a daily's result.
    pub extra: Rect,
    pub buttons: Rect,
}

impl Parts {
    /// The crest has whatever height is left.
    pub fn within(area: Rect, contents: Contents) -> Self {
        let is_upright = area.aspect_ratio() < 1.0;
        let has_own_row = contents.has_extra && (is_upright || area.height() >= OWN_ROW_FITS);
        let growth = if has_own_row { EXTRA.y + GAP } else { 0.0 };
        let usual = if is_upright { 560.0 } else { 510.0 };
        let height = area.height().min(usual + growth);
        let area = Rect::from_center_size(area.center(), vec2(area.width(), height));
        let roominess = remap_clamp(area.height(), 300.0..=450.0, 0.0..=1.0);
        let by_height = |tight: f32, roomy: f32| lerp(tight..=roomy, roominess);
        let gap = by_height(3.0, 10.0);
        let margin = (area.width() * 0.035).min(by_height(10.0, 24.0));
        let headline = area
            .with_max_y(area.top() + by_height(34.0, 56.0).min(area.width() * 0.135))
            .shrink2(vec2((area.width() - 460.0).max(24.0) / 2.0, 0.0));
        let panel = area.with_min_y(headline.center().y);

        let mut room = panel.shrink(margin).with_min_y(headline.bottom() + gap);
        let rows = if room.width() < ONE_ROW_FITS {
            2.0
        } else {
            1.0
        };
        let mut cut = |height: f32| {
            let strip = room.with_min_y(room.bottom() - height);
            room.max.y -= height + gap;
            strip
        };
        let buttons = cut(rows * (TOUCH + GAP) - GAP);
        let own_row = has_own_row.then(|| cut(EXTRA.y));
        let honours = cut(if contents.has_honours { HONOURS } else { 0.0 });
        let mut rounds = cut(CHIP.y);
        // A daily that earns honours has only a short remark.
        let is_brief = contents.has_occasion && contents.has_honours;
        let remark = cut(if is_brief {
            by_height(16.0, 24.0)
        } else {
            by_height(34.0, 52.0)
        });
        let occasion = contents.has_occasion.then(|| cut(OCCASION));
        let extra = match own_row {
            Some(row) => Rect::from_center_size(row.center(), EXTRA),
            None if contents.has_extra => take_end(&mut rounds),
            None => Rect::NOTHING,
        };
        Self {
            panel,
            headline,
            crest: room,
            occasion: occasion.unwrap_or(Rect::NOTHING),
            remark,
            rounds,
            honours,
            extra,
            buttons,
        }
    }
}

/// Cuts the place of the extra button from the right of `strip`.
fn take_end(strip: &mut Rect) -> Rect {
    let width = EXTRA.x.min(strip.width() * 0.4);
    let end = strip.with_min_x(strip.right() - width);
    strip.max.x = end.left() - GAP;
    Rect::from_center_size(end.center(), vec2(width, TOUCH))
}
