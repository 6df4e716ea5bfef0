//! What a tab shows of a player who has no games yet: its picture, and the way to a first one.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::tabs::Tab;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{TOUCH, sans, serif};
use crate::gui::kit::{Button, Plate, ornament, paint};
use crate::gui::screens::folio::{Folio, cut_left, cut_top, picture};
use crate::play::{MenuEntry, Request};
use crate::words::say;

/// The height of the sheet that has the words and the button.
const SHEET: f32 = 196.0;

pub fn show(ui: &mut Ui, folio: &Folio, tab: Tab) -> Option<Request> {
    let page = folio.page;
    let (frame, sheet) = match folio.shape {
        Shape::Low => cut_left(page, 0.45 * page.width(), folio.gap),
        _ => cut_top(page, page.height() - SHEET - folio.gap, folio.gap),
    };
    let canvas = picture::paint_frame(ui, frame);
    tab.vignette()
        .paint(ui, canvas, canvas.scale_from_center(0.85));

    ornament::sheet(ui, sheet);
    let inner = sheet.shrink(18.0);
    let block = vec2(inner.width(), SHEET - 36.0);
    let block = Align2::CENTER_CENTER.align_size_within_rect(block, inner);
    let (heading, rest) = cut_top(block, 40.0, 0.0);
    let (text, row) = cut_top(rest, rest.height() - TOUCH - 6.0, 6.0);
    let (ink, note) = (Plate::Paper.ink(ui), Plate::Paper.note(ui));
    let centred = Align2::CENTER_CENTER;
    paint::text(
        ui,
        heading,
        centred,
        &say!("records-blank"),
        serif(32.0),
        ink,
    );
    paint::text(ui, text, centred, &invitation(tab), sans(16.0), note);

    let place = centred.align_size_within_rect(vec2(row.width().min(220.0), TOUCH), row);
    Button::new(say!("records-play"), Request::Choose(MenuEntry::Play))
        .primary()
        .show_key(folio.shape == Shape::Wide)
        .at(ui, place)
}

fn invitation(tab: Tab) -> String {
    match tab {
        Tab::Results => say!("records-no-results"),
        Tab::Progress => say!("records-no-progress"),
        Tab::Games | Tab::Rankings | Tab::Awards => say!("records-no-games"),
    }
}
