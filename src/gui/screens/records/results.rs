//! The Results tab: a player's totals, and a line for each game and level.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::leaf::Leaf;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::medal::{self, Device, Metal};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Emblem, Plate, access, ornament, paint};
use crate::gui::screens::folio::{Folio, cells, cut_left, cut_top, entry};
use crate::play::Records;
use crate::present::records::{DOT, Results, Total};
use crate::words::{percent, say};

/// The width of a wide line's bar of wins, with its figure.
const BAR: f32 = 230.0;

pub fn show(
    ui: &mut Ui,
    folio: &Folio,
    records: &Records,
    player: &Option<String>,
    page: &mut usize,
) {
    let (plates, sheet, grid) = match folio.shape {
        Shape::Low => {
            let (plates, sheet) = cut_left(folio.page, 104.0, folio.gap);
            (plates, sheet, [1, 3])
        }
        _ => {
            let height = (0.16 * folio.page.height()).min(92.0);
            let (plates, sheet) = cut_top(folio.page, height, folio.gap);
            (plates, sheet, [3, 1])
        }
    };
    let devices = [Device::Cup, Device::Star, Device::Chevrons];
    let totals = Total::all(records, player).into_iter().zip(devices);
    for (plate, (total, device)) in cells(plates, grid, folio.gap).zip(totals) {
        show_total(ui, plate, &total, device);
    }

    let results = Results::of(records, player);
    let leaf = Leaf {
        heading: say!("results-title"),
        arrows: [say!("results-previous"), say!("results-next")],
        count: results.len(),
        columns: 1,
        row_height: entry::height_on(sheet),
        most_rows: usize::MAX,
        footnote: Some(say!("results-streak-rule")),
    };
    let rows = leaf.show(ui, sheet, page);
    for (results, row) in results[rows.indices].iter().zip(rows.places) {
        show_results(ui, row, results);
    }
}

fn show_total(ui: &Ui, rect: Rect, total: &Total, device: Device) {
    let (label, figure) = (total.label.as_str(), total.figure);
    access::label(ui, rect, &say!("results-total-spoken", label, figure));
    Plate::Navy.paint(ui, rect);
    let mut room = rect.shrink(6.0);
    let mut size = 13.0;
    if rect.width() > 180.0 {
        let badge;
        (badge, room) = cut_left(room, room.height() + 8.0, 0.0);
        medal::paint(
            ui,
            badge.center(),
            0.85 * badge.height(),
            Metal::Gold,
            device,
        );
        size = 16.0;
    }
    let (upper, lower) = cut_top(room, room.height() - size - 8.0, 0.0);
    let figures = serif(upper.height().min(50.0).round());
    paint::embossed(
        ui,
        upper,
        Align2::CENTER_CENTER,
        &figure.to_string(),
        figures,
        GOLD,
    );
    paint::letters(
        ui,
        lower,
        Align2::CENTER_TOP,
        label,
        sans(size),
        Plate::Navy.ink(ui),
    );
}

fn show_results(ui: &Ui, row: Rect, results: &Results) {
    let (counts, form) = (results.counts.as_str(), results.form.as_str());
    let (title, figures) = row.split_top_bottom_at_fraction(0.5);
    access::label(ui, title, &results.title);
    access::label(ui, figures, &say!("results-spoken", counts, form));

    let (picture, mut words) = entry::paint_thumbnail(ui, row, results.kind);
    if let Some(level) = results.level {
        let corner = picture.right_bottom() - vec2(3.0, 10.0);
        ornament::medallion(ui, corner, 28.0, Emblem::Computer(level));
    }
    let mut details = format!("{counts}\n{form}");
    if entry::is_wide(row) {
        let bar;
        (words, bar) = cut_left(words, words.width() - BAR - 8.0, 8.0);
        details = [counts, form].join(DOT);
        if let Some(share) = results.share_won {
            paint_share_won(ui, bar, share);
        }
    }
    entry::paint_words(ui, words, &results.title, &details);
}

fn paint_share_won(ui: &Ui, room: Rect, share: f32) {
    let (left, right) = cut_left(room, room.width() - 92.0, 0.0);
    let well = Rect::from_center_size(left.center(), vec2(left.width(), 16.0));
    Plate::Navy.paint_rounded(ui, well, 8.0);
    if share > 0.0 {
        let length = (share * well.width()).max(well.height());
        Plate::Brass.paint_rounded(ui, well.with_max_x(well.left() + length), 8.0);
    }
    let words = say!("results-share-won", share = percent(share.into()));
    let ink = Plate::Paper.ink(ui);
    paint::letters(ui, right, Align2::RIGHT_CENTER, &words, serif(19.0), ink);
}
