//! A round's scores, line by line.

use std::fmt;

use crate::present::{BySide, Side};
use crate::rules::tiles::Score;
use crate::words::{number, say, sentences};

pub struct TallyLine {
    pub label: String,
    pub figures: BySide<Figure>,
}

/// A number in a tally, with what it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// No points, no penalty or no bonus.
    Nothing,
    Points(i32),
    Penalty(i32),
    Bonus(i32),
    Sum(i32),
}

impl Figure {
    fn unless_zero(figure: fn(i32) -> Self, value: i32) -> Self {
        if value == 0 {
            Self::Nothing
        } else {
            figure(value)
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Nothing => number(0),
            Self::Bonus(bonus) => format!("+{}", number(bonus)),
            Self::Points(value) | Self::Penalty(value) | Self::Sum(value) => number(value),
        })
    }
}

impl TallyLine {
    fn new(label: String, figure: impl Fn(Side) -> Figure) -> Self {
        let figures = BySide::from_fn(figure);
        Self { label, figures }
    }
}

/// The lines of a round that is won or lost by itself.
pub fn of_round(scores: BySide<Score>) -> Vec<TallyLine> {
    let mut lines = before_bonus(scores);
    lines.push(TallyLine::new(say!("table-tally-bonus"), |side| {
        Figure::unless_zero(Figure::Bonus, scores[side].bonus)
    }));
    lines.push(sum(say!("table-tally-sum"), |side| scores[side].sum()));
    lines
}

/// The lines of a round at an officer's table. The second adds what is `carried` from the first.
pub fn of_table(scores: BySide<Score>, carried: Option<BySide<i32>>) -> Vec<TallyLine> {
    let mut lines = before_bonus(scores);
    let Some(carried) = carried else {
        lines.push(sum(say!("table-tally-sum"), |side| scores[side].sum()));
        return lines;
    };
    let first_round = say!("table-round", round = 1);
    lines.insert(
        0,
        TallyLine::new(first_round, |side| Figure::Points(carried[side])),
    );
    lines.push(sum(say!("table-tally-table"), |side| {
        carried[side] + scores[side].sum()
    }));
    lines
}

/// The marks have a line only if one has added something.
fn before_bonus(scores: BySide<Score>) -> Vec<TallyLine> {
    let tiles = TallyLine::new(say!("table-tally-tiles"), |side| {
        Figure::unless_zero(Figure::Points, scores[side].tiles - scores[side].marks)
    });
    let marks = TallyLine::new(say!("table-tally-marks"), |side| {
        Figure::unless_zero(Figure::Points, scores[side].marks)
    });
    let penalty = TallyLine::new(say!("table-tally-penalty"), |side| {
        Figure::unless_zero(Figure::Penalty, scores[side].penalty)
    });
    let has_marks = scores.near.marks + scores.far.marks > 0;
    let lines = [Some(tiles), has_marks.then_some(marks), Some(penalty)];
    lines.into_iter().flatten().collect()
}

fn sum(label: String, of: impl Fn(Side) -> i32) -> TallyLine {
    TallyLine::new(label, |side| Figure::Sum(of(side)))
}

pub fn in_prose(name: &str, score: Score) -> String {
    let Score { tiles, bonus, .. } = score;
    let loss = -score.penalty;
    let sum = number(score.sum());
    let scored = match (loss > 0, bonus > 0) {
        (false, false) => say!("table-scored", name, tiles, sum),
        (true, false) => say!("table-scored-penalty", name, tiles, loss, sum),
        (false, true) => say!("table-scored-bonus", name, tiles, bonus, sum),
        (true, true) => say!("table-scored-both", name, tiles, loss, bonus, sum),
    };
    match score.marks {
        0 => scored,
        marks => sentences([scored, say!("table-scored-marks", marks)]),
    }
}
