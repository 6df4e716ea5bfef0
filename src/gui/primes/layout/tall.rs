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
/// The height of each of two people's hands, in a short window and in a tall one.
const SHARED_HAND: (f32, f32) = (84.0, 110.0);

/// What lies between the far nameplate and the tray.
struct FarSide {
    hand: Rect,
    speech: Rect,
    habit: Option<Rect>,
    laying: Option<Rect>,
}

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
    let far = if extras.is_on_one_screen {
        FarSide::of_person(&mut room, extras, gap, by_height)
    } else {
        FarSide::of_computer(&mut room, extras, gap, by_height)
    };
    let tray = cut_top(&mut room, by_height(80.0, 110.0), TAG_HEIGHT / 2.0 + gap);
    let tally = room;
    let near_height = if extras.is_on_one_screen {
        by_height(SHARED_HAND.0, SHARED_HAND.1)
    } else {
        by_height(94.0, 122.0)
    };
    let near_hand = cut_bottom(&mut room, near_height, gap + HEADROOM);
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
            far: Row::far(far.hand),
        },
        tray,
        gauge: gauge_in(instruments),
        track,
        laying: far.laying,
        speech: far.speech,
        habit: far.habit,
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

impl FarSide {
    fn of_computer(
        room: &mut Rect,
        extras: Extras,
        gap: f32,
        by_height: impl Fn(f32, f32) -> f32,
    ) -> Self {
        let speech = cut_top(room, by_height(58.0, 66.0), gap);
        let habit = extras
            .has_habit
            .then(|| cut_top(room, by_height(18.0, 20.0), gap));
        // The far cards are larger where there are marks to be read on them.
        let growth = if extras.has_laying { 10.0 } else { 0.0 };
        let mut hand = cut_top(room, by_height(58.0, 78.0) + growth, gap);
        let laying = extras.has_laying.then(|| cut_laying(&mut hand, gap));
        Self {
            hand,
            speech,
            habit,
            laying,
        }
    }

    /// The hand has the whole width, next to its owner's name.
    fn of_person(
        room: &mut Rect,
        extras: Extras,
        gap: f32,
        by_height: impl Fn(f32, f32) -> f32,
    ) -> Self {
        let hand = cut_top(room, by_height(SHARED_HAND.0, SHARED_HAND.1), gap);
        let mut speech = cut_top(room, by_height(52.0, 60.0), gap);
        let laying = extras.has_laying.then(|| cut_laying(&mut speech, gap));
        Self {
            hand,
            speech,
            habit: None,
            laying,
        }
    }
}

/// Cuts the button to lay it out from the left of `strip`.
fn cut_laying(strip: &mut Rect, gap: f32) -> Rect {
    let column = cut_left(strip, LAYING_WIDTH, gap);
    Rect::from_center_size(column.center(), vec2(LAYING_WIDTH, TOUCH + 8.0))
}
