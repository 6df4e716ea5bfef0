//! The line of a nameplate that outlasts the round.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2};

use super::nameplate::SMALL_PRINT;
use super::places::{ICON, Places};
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, access, paint};
use crate::gui::primes::tokens::Token;
use crate::words::{number, say};

/// The room that each caption of a table's sum takes, and that its figure needs.
const CAPTION: f32 = 72.0;
const SHORT_CAPTION: f32 = 32.0;
const FIGURE: f32 = 20.0;

#[derive(Clone, Copy)]
pub enum Progress {
    Rounds {
        won: usize,
        count: usize,
    },
    /// At an officer's table, with the score of its first round.
    Table {
        carried: i32,
    },
}

impl Progress {
    /// `points` are those that the plate shows for this round.
    pub fn paint(self, ui: &Ui, places: &Places, plate: Plate, points: i32) {
        match self {
            Self::Rounds { won, count } => paint_rounds(ui, places, plate, won, count),
            Self::Table { carried } => paint_sum(ui, places.rounds, plate, carried + points),
        }
    }
}

fn paint_rounds(ui: &Ui, places: &Places, plate: Plate, won: usize, count: usize) {
    access::label(ui, places.rounds, &say!("table-spoken-rounds", won));
    if let Some(caption) = places.rounds_caption(count) {
        paint_note(ui, caption, plate, &say!("table-plate-rounds"));
    }
    if !places.holds_pips(count) {
        Token::RoundWon.paint(ui, places.pip(0, count));
        let beside = places.rounds.with_min_x(places.rounds.left() + ICON);
        return paint_note(ui, beside, plate, &won.to_string());
    }
    for round in 0..count {
        let token = if round < won {
            Token::RoundWon
        } else {
            Token::RoundOpen
        };
        token.paint(ui, places.pip(round, count));
    }
}

fn paint_sum(ui: &Ui, line: Rect, plate: Plate, sum: i32) {
    let sum = number(sum);
    access::label(ui, line, &say!("table-spoken-sum", sum = sum.as_str()));
    let (caption, width) = if line.width() >= CAPTION + FIGURE {
        (say!("table-plate-sum"), CAPTION)
    } else {
        (say!("table-plate-sum-short"), SHORT_CAPTION)
    };
    let (left, right) = line.split_left_right_at_x(line.left() + width);
    paint_note(ui, left, plate, &caption);
    paint::embossed(
        ui,
        right.translate(Vec2::X * 2.0),
        Align2::LEFT_CENTER,
        &sum,
        serif(21.0),
        plate.title(ui),
    );
}

fn paint_note(ui: &Ui, rect: Rect, plate: Plate, text: &str) {
    let font = sans(SMALL_PRINT);
    paint::letters(ui, rect, Align2::LEFT_CENTER, text, font, plate.note(ui));
}
