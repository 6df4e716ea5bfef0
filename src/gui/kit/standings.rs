//! A ranking, as a table on paper.

use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::medal::{self, Device, Metal};
use super::theme::{UMBER, sans, serif};
use super::{Plate, access, ornament, paint};
use crate::play::Standings;
use crate::present::standings::{Line, PLACES, complaints, is_ranked, lines, list_title};
use crate::rules::Kind;
use crate::words::say;

const MARGIN: Vec2 = vec2(14.0, 12.0);
const HEADING: f32 = 32.0;
const ROW: f32 = 28.0;
const REMARK: f32 = 36.0;
/// A narrower line that is tall enough has its name and date under its score.
const ONE_LINE: f32 = 400.0;

/// The rows of a sheet.
#[derive(Clone, Copy)]
pub struct Ruling {
    /// A shorter list is made up to this many with vacant places.
    pub least_rows: usize,
    pub row_height: f32,
}

impl Ruling {
    pub const COMPACT: Self = Self {
        least_rows: 0,
        row_height: ROW,
    };
}

/// A sheet with the first places, and the game just finished wherever it came. Returns where it is.
pub fn show_standings(ui: &mut Ui, standings: &Standings, kind: Kind, ruling: Ruling) -> Rect {
    let lines = lines(standings, kind, ..PLACES);
    let count = standings.length(kind);
    let mut remarks = complaints(standings, kind);
    remarks.extend((count == 0).then(|| absence(kind)));
    remarks.extend((count > PLACES).then(|| say!("ranking-more-in-records", count)));

    let rows = lines.len().max(ruling.least_rows);
    let height = HEADING + ruling.row_height * rows as f32 + REMARK * remarks.len() as f32;
    let (_, sheet) = ui.allocate_space(vec2(ui.available_width(), height + 2.0 * MARGIN.y));
    ornament::sheet(ui, sheet);
    let mut rest = sheet.shrink2(MARGIN);
    let mut next = |height: f32| {
        let row;
        (row, rest) = rest.split_top_bottom_at_y(rest.top() + height);
        row
    };
    let (ink, note) = (Plate::Paper.ink(ui), Plate::Paper.note(ui));
    let title = list_title(kind);
    paint::text(
        ui,
        next(HEADING),
        Align2::LEFT_CENTER,
        &title,
        serif(23.0),
        ink,
    );
    for index in 0..rows {
        let row = next(ruling.row_height);
        let rule = Stroke::new(1.0, note.gamma_multiply(0.3));
        ui.painter().hline(row.x_range(), row.top(), rule);
        match lines.get(index) {
            Some(line) => show_line(ui, row, line),
            None if !is_ranked(kind) => {}
            None => paint_vacancy(ui, row, index + 1),
        }
    }
    for remark in &remarks {
        paint::text(
            ui,
            next(REMARK),
            Align2::LEFT_CENTER,
            remark,
            sans(14.0),
            note,
        );
    }
    sheet
}

/// What stands in for a list that is empty.
pub fn absence(kind: Kind) -> String {
    if is_ranked(kind) {
        say!("ranking-no-wins")
    } else {
        say!("ranking-no-tries")
    }
}

/// The game just finished is on brass, behind an arrow.
pub fn show_line(ui: &Ui, row: Rect, line: &Line) {
    access::label(ui, row, &line.sentence());
    let (ink, note) = (Plate::Paper.ink(ui), Plate::Paper.note(ui));
    let (place, mut words) = row.split_left_right_at_x(row.left() + row.height() + 6.0);
    if line.is_latest {
        Plate::Brass.paint_rounded(ui, row.shrink2(vec2(0.0, 1.0)), 5.0);
        let arrow;
        (words, arrow) = words.split_left_right_at_x(words.right() - 36.0);
        paint::letters(ui, arrow, Align2::CENTER_CENTER, "←", sans(14.0), ink);
    }
    if line.is_ranked {
        paint_place(
            ui,
            place.center(),
            (row.height() - 3.0).min(36.0),
            line.place,
        );
    } else {
        words.min.x = row.left() + 6.0;
    }
    words.max.x -= 4.0;

    let (left, right) = (Align2::LEFT_CENTER, Align2::RIGHT_CENTER);
    if row.width() < ONE_LINE && row.height() > ROW {
        let (upper, lower) = words.split_top_bottom_at_fraction(0.54);
        let (name, date) = lower.split_left_right_at_fraction(0.45);
        paint::letters(ui, upper, left, &line.score, serif(18.0), ink);
        paint::letters(ui, name, left, &line.name, sans(13.0), ink);
        paint::letters(ui, date, right, &line.date, sans(13.0), note);
        return;
    }
    let (score, others) = words.split_left_right_at_fraction(0.4);
    let (name, date) = others.split_left_right_at_fraction(0.45);
    let size = if row.height() > ROW { 15.0 } else { 13.0 };
    paint::letters(ui, score, left, &line.score, serif(size + 4.0), ink);
    paint::letters(ui, name, left, &line.name, sans(size), ink);
    paint::letters(ui, date, right, &line.date, sans(13.0), note);
}

/// The number of a place that nobody holds.
pub fn paint_vacancy(ui: &Ui, row: Rect, place: usize) {
    let room = row.with_max_x(row.left() + row.height() + 6.0);
    let (number, note) = (place.to_string(), Plate::Paper.note(ui));
    paint::letters(ui, room, Align2::CENTER_CENTER, &number, serif(18.0), note);
}

/// Its number, on a medal if it is one of the first three.
pub fn paint_place(ui: &Ui, centre: Pos2, diameter: f32, place: usize) {
    if let Some(&metal) = Metal::PODIUM.get(place - 1) {
        medal::paint(ui, centre, diameter, metal, Device::Blank);
    }
    let room = Rect::from_center_size(centre, vec2(diameter + 8.0, diameter));
    let font = serif((0.52 * diameter).round().max(15.0));
    paint::letters(
        ui,
        room,
        Align2::CENTER_CENTER,
        &place.to_string(),
        font,
        UMBER,
    );
}
