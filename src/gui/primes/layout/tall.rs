//! The table upright: strips, from the far side down to the near.

use bevy_egui::egui::{Rect, lerp, remap_clamp, vec2};

use super::{
    Extras, Row, TAG_HEIGHT, TRACK_HEIGHT, TableLayout, cut_bottom, cut_left, cut_right, cut_top,
    gauge_in,
};
use crate::gui::kit::theme::TOUCH;
use crate::present::BySide;

const RIM: f32 = 12.0;
/// Above the near hand, for a lifted card.
const HEADROOM: f32 = 10.0;
const LAYING_WIDTH: f32 = 64.0;

pub fn lay_out(window: Rect, extras: Extras) -> TableLayout {
    let tallness = remap_clamp(window.height(), 640.0..=844.0, 0.0..=1.0);
    let by_height = |short: f32, tall: f32| lerp(short..=tall, tallness);
    let gap = by_height(4.0, 7.0);
    let size = window.size().min(vec2(560.0, 940.0)) - vec2(16.0, 10.0);
    let mut room = Rect::from_center_size(window.center(), size);

    let mut title = cut_top(&mut room, TOUCH, gap);
    let buttons = cut_right(&mut title, 208.0, 6.0);
    let plaque_height = by_height(52.0, 64.0);
    let plaques = BySide {
        far: cut_top(&mut room, plaque_height, gap),
        near: cut_bottom(&mut room, plaque_height, gap),
    };
    let felt = Rect::from_x_y_ranges(
        room.x_range(),
        plaques.far.center().y..=plaques.near.center().y,
    );

    room = room.shrink2(vec2(6.0, 0.0));
    let speech = cut_top(&mut room, by_height(58.0, 66.0), gap);
    let habit = extras
        .has_habit
        .then(|| cut_top(&mut room, by_height(18.0, 20.0), gap));
    // The far cards are larger where there are marks to be read on them.
    let growth = if extras.has_laying { 10.0 } else { 0.0 };
    let mut far_hand = cut_top(&mut room, by_height(58.0, 78.0) + growth, gap);
    let laying = extras.has_laying.then(|| {
        let column = cut_left(&mut far_hand, LAYING_WIDTH, gap);
        Rect::from_center_size(column.center(), vec2(LAYING_WIDTH, TOUCH + 8.0))
    });
    let tray = cut_top(&mut room, by_height(80.0, 110.0), TAG_HEIGHT / 2.0 + gap);
    let tally = room;
    let near_hand = cut_bottom(&mut room, by_height(94.0, 122.0), gap + HEADROOM);
    let mut gauge_width = room.width() * by_height(0.5, 0.56);
    if extras.has_laying {
        // With no track under it, the gauge leaves the preview what it cannot fill.
        gauge_width = gauge_width.min(room.height() + gap);
    }
    let mut instruments = cut_right(&mut room, gauge_width, gap);
    let track_height = if extras.has_laying { 0.0 } else { TRACK_HEIGHT };
    let track = cut_bottom(&mut instruments, track_height, 0.0);
    TableLayout {
        is_for_play: true,
        plaques,
        hands: BySide {
            near: Row::near(near_hand),
            far: Row::far(far_hand),
        },
        tray,
        gauge: gauge_in(instruments),
        track,
        laying,
        speech,
        habit,
        prompt: None,
        ribbon: None,
        preview: room.shrink2(vec2(0.0, (room.height() - 176.0).max(0.0) / 2.0)),
        tally,
        result: felt.shrink(6.0),
        title: title.with_min_x(title.left() + 4.0),
        buttons,
        window,
        felt,
        rim: RIM,
        props: Vec::new(),
    }
}
