//! The Rankings tab: one ranking at a time, with its first three on a podium.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::leaf::{Leaf, show_arrows};
use super::podium;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::standings::{absence, paint_vacancy, show_line};
use crate::gui::kit::theme::{GAP, GOLD, TOUCH, sans, serif};
use crate::gui::kit::{Plate, paint};
use crate::gui::screens::decor::keepsakes::logbook;
use crate::gui::screens::folio::picture::paint_fitted;
use crate::gui::screens::folio::{Folio, cut_left, cut_top};
use crate::play::Standings;
use crate::present::standings::{PLACES, complaints, is_ranked, lines, list_title};
use crate::rules::Kind;
use crate::words::{say, sentences};

/// `ranking` is an index into [`Standings::KINDS`].
pub fn show(
    ui: &mut Ui,
    folio: &Folio,
    standings: &Standings,
    ranking: &mut usize,
    page: &mut usize,
) {
    let whole = folio.page;
    let (frame, sheet) = match folio.shape {
        Shape::Tall => cut_top(whole, (0.38 * whole.height()).max(204.0), folio.gap),
        Shape::Wide | Shape::Low => cut_left(whole, 0.42 * whole.width(), folio.gap),
    };
    Plate::Navy.paint(ui, frame);
    let (top, stage) = cut_top(frame.shrink(12.0), TOUCH, GAP / 2.0);
    let before = *ranking;
    let arrows = [say!("ranking-previous"), say!("ranking-next")];
    let middle = show_arrows(ui, top, arrows, ranking, Standings::KINDS.len());
    if *ranking != before {
        *page = 0;
    }
    let kind = Standings::KINDS[*ranking];
    paint::raised(
        ui,
        middle,
        Align2::CENTER_CENTER,
        &list_title(kind),
        serif(26.0),
        GOLD,
    );
    paint_stage(ui, stage, standings, kind);
    show_list(ui, sheet, standings, kind, page);
}

/// The podium, or a picture in its place.
pub fn paint_stage(ui: &Ui, stage: Rect, standings: &Standings, kind: Kind) {
    if is_ranked(kind) {
        podium::paint(ui, stage, &lines(standings, kind, ..3));
    } else {
        paint_fitted(ui, stage.scale_from_center(0.9), &logbook());
    }
}

fn show_list(ui: &mut Ui, sheet: Rect, standings: &Standings, kind: Kind, page: &mut usize) {
    let complaints = complaints(standings, kind);
    let leaf = Leaf {
        heading: match is_ranked(kind) {
            true => say!("ranking-places"),
            false => say!("ranking-tries"),
        },
        arrows: [say!("ranking-previous-places"), say!("ranking-next-places")],
        count: standings.length(kind),
        columns: 1,
        row_height: 40.0,
        most_rows: PLACES,
        footnote: (!complaints.is_empty()).then(|| sentences(complaints)),
    };
    let rows = leaf.show(ui, sheet, page);
    if rows.indices.is_empty() {
        let (room, note) = (rows.room.shrink(GAP), Plate::Paper.note(ui));
        paint::text(
            ui,
            room,
            Align2::CENTER_CENTER,
            &absence(kind),
            sans(17.0),
            note,
        );
    }
    let mut places = rows.places.into_iter();
    for (line, row) in lines(standings, kind, rows.indices.clone())
        .iter()
        .zip(&mut places)
    {
        show_line(ui, row, line);
    }
    if is_ranked(kind) && !rows.indices.is_empty() {
        for (row, place) in places.zip(rows.indices.end + 1..) {
            paint_vacancy(ui, row, place);
        }
    }
}
