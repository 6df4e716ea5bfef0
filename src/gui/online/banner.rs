//! What is wrong with the connection, and the button that may mend it.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::gui::kit::punctuation::break_after_full_stops;
use crate::gui::kit::theme::{TOUCH, sans};
use crate::gui::kit::{Button, Plate, access, paint};
use crate::play::Request;
use crate::present::online::Trouble;

const MARGIN: f32 = 5.0;
const BUTTON_WIDTH: f32 = 104.0;
/// The width that the words need beside the button, and the height that they need above it.
const BESIDE_FITS: f32 = 290.0;
const ABOVE_FITS: f32 = 88.0;

pub fn show(ui: &mut Ui, rect: Rect, trouble: Trouble) -> Option<Request> {
    let Trouble {
        words,
        remedy,
        is_own,
    } = trouble;
    let plate = if is_own { Plate::Red } else { Plate::Leather };
    let paint_words = |ui: &Ui, room: Rect| {
        plate.paint(ui, rect);
        let lines = break_after_full_stops(&words);
        access::label(ui, room, &words);
        let room = room.shrink2(vec2(10.0, 3.0));
        paint::letters(
            ui,
            room,
            Align2::CENTER_CENTER,
            &lines,
            sans(15.0),
            plate.ink(ui),
        );
    };
    let Some(button) = remedy.map(Button::offer) else {
        paint_words(ui, rect);
        return None;
    };
    let Some((room, place)) = share(rect) else {
        access::label(ui, rect, &words);
        return button.detail(words).at(ui, rect);
    };
    paint_words(ui, room);
    button.at(ui, place)
}

/// The places of the words and of the button. A small banner is all button.
fn share(rect: Rect) -> Option<(Rect, Rect)> {
    let inner = rect.shrink(MARGIN);
    if rect.width() >= BESIDE_FITS {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(BUTTON_WIDTH, TOUCH), inner);
        return Some((rect.with_max_x(place.left()), place));
    }
    let place = inner.with_min_y(inner.bottom() - TOUCH);
    (rect.height() >= ABOVE_FITS).then_some((rect.with_max_y(place.top()), place))
}
