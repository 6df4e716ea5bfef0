//! The Awards tab: every commendation, with a medal for each that the player has earned.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::leaf::Leaf;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Plate, access, commendation, paint};
use crate::gui::screens::decor::RED_INK;
use crate::gui::screens::folio::{cut_left, cut_top};
use crate::present::records::{Cabinet, Citation};
use crate::words::say;

/// The least width of a column.
const COLUMN: f32 = 225.0;
/// The height of the line that has the date.
const DATE: f32 = 19.0;

pub fn show(ui: &mut Ui, sheet: Rect, cabinet: &Cabinet, page: &mut usize) {
    let columns = ((sheet.width() / COLUMN) as usize).clamp(1, 4);
    let leaf = Leaf {
        heading: say!("commendations-title"),
        arrows: [say!("commendations-previous"), say!("commendations-next")],
        count: cabinet.citations.len(),
        columns,
        row_height: if columns > 2 { 84.0 } else { 76.0 },
        most_rows: cabinet.citations.len().div_ceil(columns),
        footnote: Some(say!("commendations-rule", count = cabinet.count.as_str())),
    };
    let rows = leaf.show(ui, sheet, page);
    for (citation, place) in cabinet.citations[rows.indices].iter().zip(rows.places) {
        show_citation(ui, place, citation);
    }
}

fn show_citation(ui: &Ui, place: Rect, citation: &Citation) {
    access::label(ui, place, &citation.sentence());
    let (left, words) = cut_left(place.shrink2(vec2(3.0, 1.0)), 54.0, 6.0);
    let medal = left.shrink2(vec2(0.0, (left.height() - 72.0).max(4.0) / 2.0));
    let Some(date) = &citation.date else {
        commendation::paint_impression(ui, medal, citation.commendation);
        return commendation::paint_words(ui, words, citation, Plate::Paper);
    };
    commendation::paint_medal(ui, medal, citation.commendation);
    let (words, foot) = cut_top(words, words.height() - DATE, 0.0);
    commendation::paint_words(ui, words, citation, Plate::Paper);
    paint::letters(ui, foot, Align2::LEFT_TOP, date, sans(13.0), RED_INK);
}
