//! The Awards tab: every commendation, with a medal for each that the player has earned.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::leaf::Leaf;
use crate::gui::kit::{Plate, access, commendation};
use crate::gui::screens::folio::cut_left;
use crate::present::records::{Cabinet, Citation};
use crate::words::say;

/// The least width of a column.
const COLUMN: f32 = 225.0;

pub fn show(ui: &mut Ui, sheet: Rect, cabinet: &Cabinet, page: &mut usize) {
    let columns = ((sheet.width() / COLUMN) as usize).clamp(1, 4);
    let leaf = Leaf {
        heading: say!("commendations-title"),
        arrows: [say!("commendations-previous"), say!("commendations-next")],
        count: cabinet.citations.len(),
        columns,
        row_height: if columns > 2 { 84.0 } else { 58.0 },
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
    match citation.date {
        Some(_) => commendation::paint_medal(ui, medal, citation.commendation),
        None => commendation::paint_impression(ui, medal, citation.commendation),
    }
    commendation::paint_words(ui, words, citation, citation.date.as_deref(), Plate::Paper);
}
