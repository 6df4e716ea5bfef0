//! The table on a phone on its side: words on the left, cards in the middle, and the gauge on the
//! right.

use bevy_egui::egui::{Rect, lerp, remap_clamp, vec2};

use super::{
    Extras, Row, TAG_HEIGHT, TableLayout, cut_bottom, cut_left, cut_right, cut_top, gauge_in,
};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::present::BySide;

const RIM: f32 = 10.0;
const BUTTONS_WIDTH: f32 = 200.0;
/// At an officer's table Hint counts those that are left.
const OFFICERS_BUTTONS_WIDTH: f32 = 210.0;
const RESULT_WIDTH: f32 = 580.0;

pub fn lay_out(window: Rect, extras: Extras) -> TableLayout {
    let wideness = remap_clamp(window.width(), 640.0..=844.0, 0.0..=1.0);
    let by_width = |narrow: f32, wide: f32| lerp(narrow..=wide, wideness);
    let gap = by_width(6.0, 10.0);
    let size = window.size().min(vec2(1000.0, 480.0)) - vec2(12.0, 12.0);
    let table = Rect::from_center_size(window.center(), size);
    let felt = table.shrink(RIM - 4.0);
    let mut room = table;

    let mut words = cut_left(&mut room, by_width(190.0, 236.0), gap);
    let plaque_height = size.y * 0.17;
    let plaques = BySide {
        far: cut_top(&mut words, plaque_height, 6.0),
        near: cut_bottom(&mut words, plaque_height, 6.0),
    };
    let preview = cut_bottom(&mut words, size.y * 0.27, 6.0);
    let habit = extras.has_habit.then(|| cut_bottom(&mut words, 34.0, 4.0));
    let beside_words = room;

    let mut instruments = cut_right(&mut room, by_width(166.0, 200.0), gap);
    let buttons = cut_top(&mut instruments, TOUCH, GAP);
    let width = if extras.has_habit {
        OFFICERS_BUTTONS_WIDTH
    } else if extras.is_on_one_screen {
        buttons.width()
    } else {
        BUTTONS_WIDTH
    };
    let buttons = buttons.with_min_x(buttons.right() - width);
    let title = cut_top(&mut instruments, TOUCH, GAP);
    instruments.max -= vec2(RIM, RIM + GAP);
    let track = cut_bottom(&mut instruments, extras.foot(), GAP);

    room = room.shrink2(vec2(0.0, 4.0));
    let far_share = if extras.is_on_one_screen { 0.29 } else { 0.25 };
    let far_hand = cut_top(&mut room, size.y * far_share, GAP);
    let far_hand = far_hand.with_max_x(buttons.left() - gap);
    let tray = cut_top(&mut room, size.y * 0.29, TAG_HEIGHT / 2.0 + 2.0 * GAP);
    let tally = beside_words.with_min_y(far_hand.top() + tray.height() + TAG_HEIGHT / 2.0 + 4.0);
    TableLayout {
        is_for_play: true,
        plaques,
        hands: BySide {
            near: Row::near(room),
            far: Row::far(far_hand),
        },
        tray,
        gauge: gauge_in(instruments),
        track,
        laying: extras.has_laying.then_some(track),
        speech: words,
        habit,
        prompt: None,
        ribbon: None,
        preview,
        tally,
        result: felt.shrink2(vec2((felt.width() - RESULT_WIDTH).max(0.0) / 2.0, 4.0)),
        title,
        buttons,
        window,
        felt,
        rim: RIM,
        props: Vec::new(),
    }
}

/// The played cards move up over the tally, and both hands go under it, to be cleared away.
pub fn make_room_for_tally(layout: &mut TableLayout) {
    let rise = layout.tray.top() - layout.hands.far.area.top();
    let right = layout.tray.right().min(layout.buttons.left() - GAP);
    layout.tray = layout.tray.translate(vec2(0.0, -rise)).with_max_x(right);
    layout.hands.far = layout.hands.near;
}
