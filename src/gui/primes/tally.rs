//! A round's tally, whose figures arrive beat by beat.

use std::array;

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::beats::Beat;
use super::pace::Pace;
use super::tokens::Token;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, access, paint};
use crate::present::Side;
use crate::present::primes::{Figure, RoundReport, TALLY_LINES, TallyLine};
use crate::words::{number, say};

/// The share of the height that the names take, and then each line.
const NAMES: f32 = 0.16;
const SHARES: [f32; TALLY_LINES] = [0.18, 0.2, 0.2, 0.26];
/// The beat in which each line is filled in.
const BEATS: [Beat; TALLY_LINES] = [Beat::Tiles, Beat::Penalty, Beat::Bonus, Beat::Tiles];
const INK: Plate = Plate::Paper;

pub struct Tally<'a> {
    report: &'a RoundReport,
    names: Rect,
    lines: [Rect; TALLY_LINES],
}

impl<'a> Tally<'a> {
    pub fn new(area: Rect, report: &'a RoundReport) -> Self {
        let (names, mut rest) = area.split_top_bottom_at_fraction(NAMES);
        let lines = array::from_fn(|index| {
            let line;
            (line, rest) = rest.split_top_bottom_at_y(rest.top() + area.height() * SHARES[index]);
            line
        });
        Self {
            report,
            names,
            lines,
        }
    }

    /// Where a side's pennant lands.
    pub fn pennant(&self, side: Side) -> Pose {
        let [_, penalties, ..] = self.lines;
        token_in(cell(penalties, side))
    }

    /// Where the winner's coin lands.
    pub fn bonus(&self, side: Side) -> Pose {
        let [.., bonuses, _] = self.lines;
        token_in(cell(bonuses, side))
    }

    /// Where the star beside the winner's score lies.
    pub fn star(&self, side: Side) -> Pose {
        let [.., sums] = self.lines;
        let beside = vec2(sums.height() * 0.5 + 12.0, 0.0);
        Pose::new(cell(sums, side).center() + beside, 1.0)
    }

    pub fn paint(&self, ui: &Ui, pace: &Pace) {
        for side in Side::BOTH {
            let name = &self.report.names[side];
            let font = serif((self.names.height() * 0.8).clamp(15.0, 21.0).round());
            let place = cell(self.names, side);
            paint::letters(ui, place, Align2::CENTER_CENTER, name, font, INK.ink(ui));
        }
        for (index, line) in self.report.tally.iter().enumerate() {
            let row = self.lines[index];
            let is_sum = index == TALLY_LINES - 1;
            let rule = Stroke::new(if is_sum { 1.5 } else { 0.3 }, INK.note(ui));
            ui.painter().hline(row.x_range(), row.top(), rule);
            self.paint_label(ui, row, line);
            if pace.beat(BEATS[index]).has_arrived() {
                for side in Side::BOTH {
                    self.paint_figure(ui, row, side, line.figures[side], pace);
                }
            }
        }
        if let Some(winner) = self.report.winner
            && pace.beat(Beat::Pip).has_begun()
        {
            Token::RoundWon.paint(ui, self.star(winner));
        }
    }

    /// A screen reader gets the whole line with its label.
    fn paint_label(&self, ui: &Ui, row: Rect, line: &TallyLine) {
        let names = &self.report.names;
        let spoken = say!(
            "table-spoken-tally-line",
            label = line.label.as_str(),
            near = names.near.as_str(),
            near_figure = line.figures.near.to_string(),
            far = names.far.as_str(),
            far_figure = line.figures.far.to_string(),
        );
        access::label(ui, row, &spoken);
        let room = row.with_max_x(cell(row, Side::Near).left());
        let font = sans((row.height() * 0.5).clamp(13.0, 15.0).round());
        paint::letters(
            ui,
            room,
            Align2::LEFT_CENTER,
            &line.label,
            font,
            INK.note(ui),
        );
    }

    fn paint_figure(&self, ui: &Ui, row: Rect, side: Side, figure: Figure, pace: &Pace) {
        let place = cell(row, side);
        let text = match figure {
            Figure::Penalty(penalty) => return Token::Pennant(penalty).paint(ui, token_in(place)),
            Figure::Bonus(bonus) => return Token::Coin(bonus).paint(ui, token_in(place)),
            Figure::Nothing => "–".into(),
            Figure::Points(points) => number(points),
            Figure::Sum(_) => number(pace.counted(self.report.scores[side])),
        };
        let font = serif((row.height() * 0.88).round());
        paint::letters(ui, place, Align2::CENTER_CENTER, &text, font, INK.ink(ui));
    }
}

/// A side's column of a row. The labels have what is left.
fn cell(row: Rect, side: Side) -> Rect {
    let (_, figures) = row.split_left_right_at_fraction(0.4);
    let (near, far) = figures.split_left_right_at_fraction(0.5);
    match side {
        Side::Near => near,
        Side::Far => far,
    }
}

fn token_in(cell: Rect) -> Pose {
    Pose::new(cell.center(), (cell.height() / 32.0).max(0.78))
}
