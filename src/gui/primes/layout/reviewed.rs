//! The table in a review, with no room for words, which the coach's panel has.

use bevy_egui::egui::{Rect, vec2};

use super::{
    Row, TAG_HEIGHT, TRACK_HEIGHT, TableLayout, cut_bottom, cut_left, cut_right, cut_top, gauge_in,
};
use crate::gui::kit::theme::GAP;
use crate::present::{BySide, Side};

pub fn lay_out(floor: Rect, window: Rect) -> TableLayout {
    let rim = (floor.size().min_elem() * 0.035).clamp(6.0, 22.0);
    let felt = floor.shrink(rim);
    let size = felt.shrink(rim * 0.6).size().min(vec2(900.0, 580.0));
    let mut room = Rect::from_center_size(floor.center(), size);

    let strip_height = (size.y * 0.24).min(size.x * 0.18).max(62.0);
    let mut hands = BySide {
        far: cut_top(&mut room, strip_height, GAP),
        near: cut_bottom(&mut room, strip_height, GAP),
    };
    let plaque_size = vec2(
        (size.x * 0.4).clamp(160.0, 320.0),
        (size.y * 0.17).clamp(58.0, strip_height),
    );
    let plaque = |strip: &mut Rect| {
        Rect::from_center_size(cut_left(strip, plaque_size.x, GAP).center(), plaque_size)
    };
    let plaques = BySide {
        far: plaque(&mut hands.far),
        near: plaque(&mut hands.near),
    };

    let [tray, gauge, track] = if room.height() > room.width() * 0.6 {
        gauge_below(room)
    } else {
        gauge_beside(room)
    };
    TableLayout {
        is_for_play: false,
        plaques,
        hands: BySide::from_fn(|side| match side {
            Side::Near => Row::near(hands.near),
            Side::Far => Row::far(hands.far),
        }),
        tray,
        gauge: gauge_in(gauge),
        track,
        laying: None,
        speech: Rect::NOTHING,
        habit: None,
        prompt: None,
        ribbon: None,
        preview: Rect::NOTHING,
        tally: Rect::NOTHING,
        result: Rect::NOTHING,
        title: Rect::NOTHING,
        buttons: Rect::NOTHING,
        window,
        felt,
        rim,
        props: Vec::new(),
    }
}

/// The places of the tray, the gauge and the track.
fn gauge_beside(mut room: Rect) -> [Rect; 3] {
    let gauge_width = (room.width() * 0.3).min(room.height());
    let gauge = cut_right(&mut room, gauge_width, GAP / 2.0);
    let spare = (room.height() - TRACK_HEIGHT - TAG_HEIGHT - room.width() * 0.32).max(0.0);
    room = room.shrink2(vec2(0.0, spare / 2.0));
    let track = cut_bottom(&mut room, TRACK_HEIGHT, TAG_HEIGHT / 2.0 + 4.0);
    [room, gauge, track]
}

/// The places of the tray, the gauge and the track.
fn gauge_below(mut room: Rect) -> [Rect; 3] {
    let tray_height = (room.height() * 0.4).min(room.width() * 0.32);
    let tray = cut_top(&mut room, tray_height, TAG_HEIGHT / 2.0 + 4.0);
    let gauge_width = (room.width() * 0.5).min(room.height());
    let gauge = cut_right(&mut room, gauge_width, GAP);
    let track = Rect::from_center_size(room.center(), vec2(room.width(), TRACK_HEIGHT));
    [tray, gauge, track]
}
