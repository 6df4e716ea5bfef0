//! A desktop: the chest stands open beside the two hands.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::Layout;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::screens::decor::felt_below;

/// What lies above the rail is designed at this size, and stretched to the window.
const DESIGN: Vec2 = vec2(1280.0, 654.0);
const RAIL: f32 = 66.0;
/// How much more it may be stretched across than down.
const MOST_STRETCH: f32 = 1.12;

pub fn lay_out(window: Rect) -> Layout {
    let (above, rail) = window.split_top_bottom_at_y(window.bottom() - RAIL);
    let mut scale = above.size() / DESIGN;
    scale.x = scale.x.min(MOST_STRETCH * scale.y);
    let stage = Rect::from_center_size(above.center(), DESIGN * scale);
    let at = |left: f32, top: f32, right: f32, bottom: f32| {
        let corner = |x, y| stage.min + vec2(x, y) * scale;
        Rect::from_min_max(corner(left, top), corner(right, bottom))
    };
    let on_rail = Rect::from_x_y_ranges(stage.x_range(), rail.y_range()).shrink2(vec2(24.0, 7.0));
    let (advice, action) =
        on_rail.split_left_right_at_x(on_rail.right() - 330.0 * scale.x.max(0.85));
    let floor = at(16.0, 228.0, 1264.0, 646.0);
    Layout {
        shape: Shape::Wide,
        menu: Rect::from_min_size(pos2(stage.left() + 14.0, 12.0), vec2(104.0, TOUCH)),
        title: at(16.0, 80.0, 170.0, 186.0),
        route: at(176.0, 5.0, 1046.0, 192.0),
        lanterns: at(1062.0, 22.0, 1266.0, 132.0),
        stock: Some(at(1062.0, 140.0, 1266.0, 190.0)),
        felt: felt_below(window, floor.top() - 10.0 * scale.y, 20.0 * scale.y),
        floor,
        medallion: at(40.0, 232.0, 176.0, 352.0),
        speech: at(212.0, 230.0, 812.0, 282.0),
        nameplate: at(16.0, 356.0, 200.0, 464.0),
        plaque: at(826.0, 234.0, 990.0, 278.0),
        theirs: at(210.0, 294.0, 814.0, 460.0),
        own_medallion: Some(at(60.0, 480.0, 156.0, 552.0)),
        own_plate: at(16.0, 556.0, 200.0, 646.0),
        hand: at(210.0, 482.0, 814.0, 648.0),
        chest: at(826.0, 290.0, 1272.0, 648.0),
        exhibits: at(210.0, 294.0, 1000.0, 484.0),
        sheet: at(210.0, 498.0, 1250.0, 642.0),
        rail,
        advice: advice.with_max_x(advice.right() - 2.0 * GAP),
        action: action.translate(vec2(0.0, 1.0)),
    }
}
