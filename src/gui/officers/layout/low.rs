//! A phone on its side: the officer, the hands and the chest, from left to right.

use bevy_egui::egui::{Rect, vec2};

use super::Layout;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::screens::decor::felt_below;
use crate::gui::screens::folio::{cut_left, cut_top};

const MARGIN: f32 = 5.0;

pub fn lay_out(window: Rect) -> Layout {
    let (above, rail) = window.split_top_bottom_at_y(window.bottom() - TOUCH - 2.0 * MARGIN);
    let (bar, floor) = cut_top(above.shrink2(vec2(GAP, MARGIN)), TOUCH, 16.0);
    let (menu, bar) = cut_left(bar, 62.0, GAP);
    let (title, bar) = cut_left(bar, 118.0, 2.0);
    let (route, lanterns) = cut_left(bar, bar.width() - 88.0, 4.0);

    let (officer, story) = cut_left(floor, 0.28 * floor.width(), GAP);
    let (greeting, rest) = cut_top(officer, 0.4 * officer.height(), 6.0);
    let (medallion, speech) = cut_left(greeting, 0.27 * greeting.width(), 9.0);
    let (nameplate, plaque) = cut_top(rest, rest.height() - 42.0, 6.0);
    let (hands, chest) = cut_left(
        story,
        story.width() - (0.33 * story.width()).max(160.0),
        6.0,
    );
    let row = (hands.height() - 34.0) / 2.0 - 5.0;
    let (theirs, rest) = cut_top(hands, row, 4.0);
    let (own_plate, hand) = cut_top(rest, 34.0, 6.0);
    let (exhibits, sheet) = cut_top(story, 0.5 * story.height(), 6.0);

    let on_rail = rail.shrink2(vec2(GAP, MARGIN));
    let (advice, action) = cut_left(on_rail, on_rail.width() - 200.0, GAP);
    Layout {
        shape: Shape::Low,
        menu,
        title,
        route: route.expand2(vec2(0.0, 3.0)),
        lanterns,
        stock: None,
        felt: felt_below(window, floor.top() - MARGIN, 7.0),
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
