//! How a line in a list of games begins: a game's picture, its name, and small print.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::picture::paint_vignette;
use super::{cut_left, cut_top};
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, paint};
use crate::gui::screens::decor::Vignette;
use crate::rules::Kind;

/// A narrower line has no columns at its right, and says it all in the small print.
const WIDE: f32 = 560.0;

pub fn is_wide(row: Rect) -> bool {
    row.width() >= WIDE
}

/// The least height of a line on `sheet`. A narrow one has two lines of small print.
pub fn height_on(sheet: Rect) -> f32 {
    if is_wide(sheet.shrink(26.0)) {
        56.0
    } else {
        60.0
    }
}

/// Paints the picture, and returns it and the room beside it.
pub fn paint_thumbnail(ui: &Ui, row: Rect, kind: Kind) -> (Rect, Rect) {
    let width = if is_wide(row) { 72.0 } else { 52.0 };
    let (left, rest) = cut_left(row.shrink2(vec2(4.0, 0.0)), width, 14.0);
    let picture = Rect::from_center_size(left.center(), vec2(width, 46.0));
    paint_vignette(ui, picture, &Vignette::of_kind(kind));
    (picture, rest)
}

pub fn paint_words(ui: &Ui, room: Rect, title: &str, detail: &str) {
    const TITLE: f32 = 22.0;
    let (ink, note) = (Plate::Paper.ink(ui), Plate::Paper.note(ui));
    let (title_size, size) = if room.width() > 330.0 {
        (21.0, 14.0)
    } else {
        (18.0, 13.0)
    };
    let small_print = ui
        .painter()
        .layout(detail.into(), sans(size), note, room.width());
    let height = (TITLE + small_print.size().y + 0.5).min(room.height());
    let block = Rect::from_center_size(room.center(), vec2(room.width(), height));
    let (upper, lower) = cut_top(block, TITLE, 0.0);
    paint::letters(
        ui,
        upper,
        Align2::LEFT_CENTER,
        title,
        serif(title_size),
        ink,
    );
    paint::letters(ui, lower, Align2::LEFT_TOP, detail, sans(size), note);
}
