//! A round's tally, whose figures arrive beat by beat.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::beats::Beat;
use super::pace::Pace;
use super::tokens::Token;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{Plate, access, paint};
use crate::present::Side;
use crate::present::primes::{Figure, RoundReport, TallyLine};
use crate::words::{number, say};

/// How much of the height the names take, and each line, in proportion.
const NAMES: f32 = 0.16;
const FIRST_LINE: f32 = 0.18;
const LINE: f32 = 0.2;
const SUM: f32 = 0.26;
const INK: Plate = Plate::Paper;

pub struct Tally<'a> {
    report: &'a RoundReport,
    names: Rect,
    lines: Vec<Rect>,
}

impl<'a> Tally<'a> {
    pub fn new(area: Rect, report: &'a RoundReport) -> Self {
        let between = report.tally.len() - 2;
        let shares = [FIRST_LINE]
            .into_iter()
            .chain(vec![LINE; between])
            .chain([SUM]);
        let unit = area.height() / (NAMES + shares.clone().sum::<f32>());
        let mut rest = area;
        let mut cut = |share: f32| {
            let line;
            (line, rest) = rest.split_top_bottom_at_y(rest.top() + unit * share);
            line
        };
        let names = cut(NAMES);
        let lines = shares.map(cut).collect();
        Self {
            report,
            names,
            lines,
        }
    }

    /// Where a side's pennant lands.
    pub fn pennant(&self, side: Side) -> Pose {
        token_in(cell(self.row_filled_in(Beat::Penalty), side))
    }

    /// Where the winner's coin lands.
    pub fn bonus(&self, side: Side) -> Pose {
        token_in(cell(self.row_filled_in(Beat::Bonus), side))
    }

    /// Where the star beside the winner's score lies.
    pub fn star(&self, side: Side) -> Pose {
        let sums = self.lines[self.lines.len() - 1];
        let beside = vec2(sums.height() * 0.5 + 12.0, 0.0);
        Pose::new(cell(sums, side).center() + beside, 1.0)
    }

    fn row_filled_in(&self, beat: Beat) -> Rect {
        let index = self
            .report
            .tally
            .iter()
            .position(|line| beat_of(line) == beat);
        self.lines[index.unwrap_or_default()]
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
            let is_sum = index == self.lines.len() - 1;
            let rule = Stroke::new(if is_sum { 1.5 } else { 0.3 }, INK.note(ui));
            ui.painter().hline(row.x_range(), row.top(), rule);
            self.paint_label(ui, row, line);
            if pace.beat(beat_of(line)).has_arrived() {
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
            Figure::Sum(_) => {
                number(self.report.carried[side] + pace.counted(self.report.scores[side]))
            }
        };
        let font = serif((row.height() * 0.88).round());
        paint::letters(ui, place, Align2::CENTER_CENTER, &text, font, INK.ink(ui));
    }
}

/// The beat in which a line is filled in.
fn beat_of(line: &TallyLine) -> Beat {
    match (line.figures.near, line.figures.far) {
        (Figure::Penalty(_), _) | (_, Figure::Penalty(_)) => Beat::Penalty,
        (Figure::Bonus(_), _) | (_, Figure::Bonus(_)) => Beat::Bonus,
        _ => Beat::Tiles,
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
