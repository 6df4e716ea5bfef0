//! The Games tab: a line of the log for each past game, newest first, which opens its review.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, vec2};

use super::leaf::Leaf;
use crate::gui::kit::medal::{self, Device, Metal};
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Button, Feel, Plate, paint};
use crate::gui::screens::folio::{cut_left, entry};
use crate::play::Request;
use crate::present::records::{DOT, PastGame};
use crate::store::Entry;
use crate::words::{self, say};

/// The widths of a wide line's last two columns.
const DATE: f32 = 170.0;
const REVIEW: f32 = 104.0;

pub fn show(ui: &mut Ui, sheet: Rect, games: &[&Entry], page: &mut usize) -> Option<Request> {
    let leaf = Leaf {
        heading: say!("records-log"),
        arrows: [say!("records-previous-games"), say!("records-next-games")],
        count: games.len(),
        columns: 1,
        row_height: entry::height_on(sheet),
        most_rows: usize::MAX,
        footnote: None,
    };
    let rows = leaf.show(ui, sheet, page);
    let mut picked = None;
    for (game, row) in games[rows.indices].iter().zip(rows.places) {
        picked = show_game(ui, row, &PastGame::of(game)).or(picked);
    }
    picked
}

fn show_game(ui: &mut Ui, row: Rect, game: &PastGame) -> Option<Request> {
    let date = words::date_and_time(game.date);
    let label = [game.title.as_str(), &date].join(DOT);
    let detail = match game.review {
        Some(_) => [game.outcome.clone(), say!("records-review")].join(DOT),
        None => game.outcome.clone(),
    };
    Button::new(label, game.review.clone())
        .detail(detail)
        .enabled(game.review.is_some())
        .painted(ui, row, |ui, feel| paint_game(ui, row, game, &date, feel))
        .flatten()
}

fn paint_game(ui: &Ui, row: Rect, game: &PastGame, date: &str, feel: Feel) {
    let ink = Plate::Paper.ink(ui);
    let shade = Color32::from_black_alpha((50.0 * feel.warmth) as u8);
    ui.painter().rect_filled(row, 6, shade);
    if feel.is_focused {
        ui.painter()
            .rect_stroke(row, 6, (2.0, ink), StrokeKind::Inside);
    }
    let (picture, rest) = entry::paint_thumbnail(ui, row, game.kind);
    if game.is_won {
        let corner = picture.right_bottom() - vec2(2.0, 9.0);
        medal::paint(ui, corner, 27.0, Metal::Gold, Device::Star);
    }
    if !entry::is_wide(row) {
        let (words, arrow) = cut_left(rest, rest.width() - 18.0, 0.0);
        entry::paint_words(ui, words, &game.title, &format!("{}\n{date}", game.outcome));
        if game.review.is_some() {
            paint::letters(ui, arrow, Align2::RIGHT_CENTER, "→", sans(15.0), ink);
        }
        return;
    }
    let (words, columns) = cut_left(rest, rest.width() - DATE - REVIEW, 0.0);
    let (day, review) = cut_left(columns, DATE - 16.0, 16.0);
    entry::paint_words(ui, words, &game.title, &game.outcome);
    let note = Plate::Paper.note(ui);
    paint::letters(ui, day, Align2::RIGHT_CENTER, date, sans(14.0), note);
    if game.review.is_some() {
        let tag = Rect::from_center_size(review.center(), vec2(REVIEW, 34.0));
        let plate = if feel.warmth > 0.5 {
            Plate::Brass
        } else {
            Plate::Walnut
        };
        plate.paint_rounded(ui, tag, 8.0);
        let (label, ink) = (say!("records-review"), plate.ink(ui));
        paint::letters(
            ui,
            tag.shrink(3.0),
            Align2::CENTER_CENTER,
            &label,
            sans(14.0),
            ink,
        );
    }
}
