//! An upright window: one thing under another.

use bevy_egui::egui::{Rect, lerp, remap_clamp, vec2};

use super::Layout;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::screens::decor::felt_below;
use crate::gui::screens::folio::{cut_left, cut_top};

const WIDEST: f32 = 480.0;

pub fn lay_out(window: Rect) -> Layout {
    let roominess = remap_clamp(window.height(), 640.0..=844.0, 0.0..=1.0);
    let by_height = |tight: f32, roomy: f32| lerp(tight..=roomy, roominess);
    let (above, rail) = window.split_top_bottom_at_y(window.bottom() - by_height(104.0, 120.0));
    let margin = vec2(((window.width() - WIDEST) / 2.0).max(GAP), 5.0);
    let gap = by_height(4.0, 8.0);

    let (bar, rest) = cut_top(above.shrink2(margin), TOUCH, gap);
    let (menu, bar) = cut_left(bar, 66.0, 10.0);
    let (title, lanterns) = cut_left(bar, bar.width() - 104.0, 0.0);
    let (route, floor) = cut_top(rest, by_height(42.0, 104.0), by_height(14.0, 22.0));

    let (greeting, rest) = cut_top(floor, by_height(44.0, 62.0), gap);
    let (medallion, speech) = cut_left(greeting, greeting.height() + 6.0, 12.0);
    let (plates, story) = cut_top(rest, by_height(56.0, 62.0), gap + 2.0);
    let (nameplate, plaque) = cut_left(plates, plates.width() - 104.0, 6.0);
    let row = by_height(85.0, 108.0);
    let (theirs, rest) = cut_top(story, row, gap);
    let (own_plate, rest) = cut_top(rest, by_height(32.0, 38.0), gap + 2.0);
    let (hand, chest) = cut_top(rest, row, gap);
    let (exhibits, sheet) = cut_top(story, by_height(126.0, 160.0), 2.0 * gap);

    let on_rail = rail.shrink2(margin);
    let (advice, action) = cut_top(
        on_rail,
        on_rail.height() - by_height(TOUCH, 52.0) - 2.0,
        2.0,
    );
    Layout {
        shape: Shape::Tall,
        menu,
        title,
        route,
        lanterns,
        stock: None,
        felt: felt_below(window, floor.top() - gap, by_height(8.0, 11.0)),
        floor,
        medallion,
        speech,
        nameplate,
        plaque,
        theirs,
        own_medallion: None,
        own_plate,
        hand,
        chest,
        exhibits,
        sheet,
        rail,
        advice,
        action,
    }
}
