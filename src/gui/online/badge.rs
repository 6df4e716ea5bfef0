//! A seat's connection, as a row of bars.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, pos2, vec2};

use crate::gui::kit::theme::{CORAL, GOLD};
use crate::gui::kit::{HasPalette, Plate, access};
use crate::play::Online;
use crate::present::Side;
use crate::present::online::Presence;

const BADGE: Vec2 = vec2(30.0, 22.0);
/// On a smaller medallion the badge shrinks.
const FULL_SIZE_FITS: f32 = 72.0;
const BARS: usize = 4;
const GREEN: Color32 = Color32::from_rgb(0x8f, 0xe0, 0xa0);

pub(super) fn paint(ui: &Ui, online: &Online, side: Side, medallion: Rect) {
    let size = BADGE * (medallion.width() / FULL_SIZE_FITS).clamp(0.8, 1.0);
    let badge = Rect::from_min_size(medallion.max - size, size);
    let presence = Presence::of(online, side);
    Plate::Leather.paint_rounded(ui, badge, 6.0);
    paint_bars(ui, badge.shrink2(size * 0.21), presence);
    access::label(ui, badge, &presence.spoken(online, side));
}

/// All are lit for a connection, and half while one is being made. They are struck out for none.
pub fn paint_bars(ui: &Ui, rect: Rect, presence: Presence) {
    let (lit, colour) = match presence {
        Presence::Connected => (BARS, GREEN),
        Presence::Connecting => (BARS / 2, GOLD),
        Presence::Away | Presence::Lost | Presence::Unknown => (0, CORAL),
    };
    let unlit = ui.palette().note.lerp_to_gamma(Color32::BLACK, 0.55);
    let pitch = rect.width() / (BARS as f32 - 0.3);
    for index in 0..BARS {
        let height = rect.height() * (index + 1) as f32 / BARS as f32;
        let corner = pos2(rect.left() + pitch * index as f32, rect.bottom() - height);
        let bar = Rect::from_min_size(corner, vec2(0.7 * pitch, height));
        ui.painter()
            .rect_filled(bar, 1, if index < lit { colour } else { unlit });
    }
    if matches!(presence, Presence::Away | Presence::Lost) {
        let stroke = Stroke::new(2.0, colour);
        ui.painter().line_segment([rect.min, rect.max], stroke);
    }
}
