//! The coach's note, on a sheet of paper.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::ai::coach::Grade;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{BRASS, GAP, UMBER, sans, serif};
use crate::gui::kit::{Plate, ornament, paint};
use crate::gui::primes::art::{self, CARD};
use crate::play::Review;
use crate::present::graph::Mark;
use crate::present::review::{self, Compared};

/// A sheet this tall has larger print.
const ROOMY_HEIGHT: f32 = 215.0;
/// A sheet this tall also shows the tiles that its note compares.
const HEIGHT_FOR_TILES: f32 = 290.0;
const TILES_HEIGHT: f32 = 76.0;
const TAG_HEIGHT: f32 = 24.0;
const STAMP_WIDTH: f32 = 100.0;
const RIBBON_WIDTH: f32 = 150.0;

struct Print {
    margin: f32,
    heading: f32,
    comment: f32,
}

const LARGE: Print = Print {
    margin: 18.0,
    heading: 28.0,
    comment: 16.0,
};

const SMALL: Print = Print {
    margin: 12.0,
    heading: 22.0,
    comment: 15.0,
};

pub fn show(ui: &Ui, sheet: Rect, review: &Review) {
    ornament::sheet(ui, sheet);
    let print = if sheet.height() >= ROOMY_HEIGHT {
        LARGE
    } else {
        SMALL
    };
    let mut rest = sheet.shrink2(vec2(print.margin + 2.0, print.margin));
    let mut next_line = |height: f32| {
        let line;
        (line, rest) = rest.split_top_bottom_at_y(rest.top() + height);
        line
    };
    if review.note().is_some() {
        show_tags(ui, next_line(TAG_HEIGHT + 2.0), review);
    }
    show_heading(ui, next_line(print.heading * 1.4), review, print.heading);

    let mut body = rest.with_min_y(rest.top() + print.margin / 3.0);
    let tiles = review::compared(review);
    if sheet.height() >= HEIGHT_FOR_TILES && !tiles.is_empty() {
        let foot;
        (body, foot) = body.split_top_bottom_at_y(body.bottom() - TILES_HEIGHT);
        show_tiles(ui, foot, &tiles);
    }
    let comment = review::comment(review);
    let font = sans(print.comment);
    paint::text(ui, body, Align2::LEFT_TOP, &comment, font, UMBER);
}

/// The turning point's ribbon or the move's place, and its grade.
fn show_tags(ui: &Ui, rect: Rect, review: &Review) {
    let rect = rect.with_min_y(rect.bottom() - TAG_HEIGHT);
    let (left, right) = rect.split_left_right_at_x(rect.right() - STAMP_WIDTH);
    if review::is_at_turning_point(review) {
        let ribbon = left.with_max_x((left.left() + RIBBON_WIDTH).min(left.right() - GAP));
        let words = review::Control::TurningPoint.label();
        ornament::ribbon(ui, ribbon, &words, Plate::Red);
    } else {
        let ink = Plate::Paper.note(ui);
        let place = review::place(review);
        paint::letters(ui, left, Align2::LEFT_CENTER, &place, sans(14.0), ink);
    }
    if let Some(grade) = review::grade(review) {
        show_stamp(ui, right, grade);
    }
}

/// It bears the grade's mark on the graphs.
fn show_stamp(ui: &Ui, rect: Rect, grade: Grade) {
    let ink = match grade {
        Grade::Best => Color32::from_rgb(0x12, 0x5a, 0x36),
        Grade::Fine => Color32::from_rgb(0x1b, 0x43, 0x7a),
        Grade::Mistake => Color32::from_rgb(0x93, 0x1a, 0x16),
    };
    ui.painter()
        .rect_stroke(rect, 4, Stroke::new(2.0, ink), StrokeKind::Inside);
    let (sign, word) = rect.split_left_right_at_x(rect.left() + rect.height());
    Mark::from(grade).paint(ui, sign.center() + vec2(3.0, 0.0), 4.0, ink);
    let word = word.shrink2(vec2(3.0, 1.0));
    paint::text(
        ui,
        word,
        Align2::CENTER_CENTER,
        &grade.to_string(),
        sans(14.0),
        ink,
    );
}

fn show_heading(ui: &Ui, rect: Rect, review: &Review, size: f32) {
    let heading = review::heading(review);
    paint::text(ui, rect, Align2::LEFT_CENTER, &heading, serif(size), UMBER);
    let rule = Stroke::new(1.0, BRASS.lerp_to_gamma(UMBER, 0.3));
    ui.painter().hline(rect.x_range(), rect.bottom(), rule);
}

/// The tile that was played, beside any that was better.
fn show_tiles(ui: &Ui, rect: Rect, tiles: &[Compared]) {
    let scale = rect.height() / CARD.y;
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    for (compared, half) in tiles.iter().zip([left, right]) {
        let (card, words) = half.split_left_right_at_x(half.left() + CARD.x * scale);
        let pose = Pose::new(card.center(), scale);
        paint_card(ui, compared, pose);
        let words = words.shrink2(vec2(GAP, GAP));
        let (upper, lower) = words.split_top_bottom_at_fraction(0.5);
        let note = Plate::Paper.note(ui);
        paint::letters(
            ui,
            upper,
            Align2::LEFT_BOTTOM,
            &compared.role,
            serif(20.0),
            UMBER,
        );
        paint::letters(
            ui,
            lower,
            Align2::LEFT_TOP,
            &compared.upshot,
            sans(14.0),
            note,
        );
    }
}

/// A mark that fires lights the coin, as it does at the table.
fn paint_card(ui: &Ui, compared: &Compared, pose: Pose) {
    paint::picture(ui, &art::card(compared.tile), pose);
    if compared.worth.fired.is_some() {
        let print = art::Print::Usual;
        let at = pose.at + print.coin().to_vec2() * pose.scale;
        let coin = art::lit_coin(compared.worth.points, print);
        paint::picture(ui, &coin, Pose { at, ..pose });
    }
}
