//! The end of a round.

use std::fmt;

use super::hindsight;
use super::standing::rounds_won;
use crate::play::primes::{RoundResult, Table};
use crate::play::{Activity, Match, Request};
use crate::present::{BySide, Offer, Side};
use crate::rules::tiles::{Score, Target};
use crate::rules::{BySeat, Seat};
use crate::words::{self, number, say, sentences};

/// How many lines a tally has.
pub const TALLY_LINES: usize = 4;

/// The round just ended at the table, and what may follow it.
pub struct RoundSummary {
    pub report: RoundReport,
    /// "Rounds won: Ann 1, Computer 0."
    pub rounds_won: String,
    /// What the viewer can learn from a round that they lost.
    pub hindsight: Option<String>,
    pub review: Offer,
    pub may_review: bool,
    pub next: Offer,
}

/// How any one round ended, and how it was scored.
pub struct RoundReport {
    /// Who won.
    pub headline: String,
    pub winner: Option<Side>,
    /// A bust, or the exact target.
    pub ending: String,
    pub names: BySide<String>,
    /// The last line is the sum of the others.
    pub tally: [TallyLine; TALLY_LINES],
    pub scores: BySide<Score>,
}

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

impl RoundSummary {
    /// There is none until a round has ended.
    pub fn of(table: &Table, game: &Match, activity: Activity) -> Option<Self> {
        let result = table.rounds.results.last()?;
        let viewer = table.viewer();
        let names = words::names(&game.record);
        let won = table.rounds.won();
        let is_own_game = activity != Activity::Lesson && !game.is_on_show();
        let next = match activity {
            Activity::Lesson => say!("table-play-a-game"),
            _ if game.finished => say!("table-see-result"),
            _ => say!("table-next-round"),
        };
        Some(Self {
            report: RoundReport::of(result, table.target(), &names, viewer),
            rounds_won: rounds_won(won, &names, viewer),
            hindsight: hindsight::after_round(game, viewer).filter(|_| is_own_game),
            review: Offer::new(say!("review"), Request::Review),
            may_review: activity != Activity::Lesson,
            next: Offer::new(next, Request::Ready),
        })
    }

    /// All of it, in sentences.
    pub fn in_prose(&self) -> String {
        let RoundReport { names, scores, .. } = &self.report;
        sentences([
            self.report.verdict(),
            score_in_prose(&names.near, scores.near),
            score_in_prose(&names.far, scores.far),
            self.rounds_won.clone(),
            self.hindsight.clone().unwrap_or_default(),
        ])
    }
}

impl RoundReport {
    pub fn of(result: &RoundResult, target: Target, names: &BySeat<String>, viewer: Seat) -> Self {
        let scores = BySide::from_fn(|side| result.scores[side.seat(viewer)]);
        Self {
            headline: match result.winner {
                Some(winner) => say!("table-round-won", name = names[winner].as_str()),
                None => say!("table-round-tied"),
            },
            winner: result.winner.map(|seat| Side::of(seat, viewer)),
            ending: if target.busts(result.total) {
                let name = names[result.ended_by].as_str();
                say!("table-ended-bust", name, total = result.total)
            } else {
                say!("table-ended-exact", target = target.get())
            },
            names: BySide::from_fn(|side| names[side.seat(viewer)].clone()),
            tally: tally(&scores),
            scores,
        }
    }

    /// The ending, and the scores that decided the round, the winner's first.
    pub fn decision(&self) -> String {
        let ending = self.ending.as_str();
        let Some(winner) = self.winner else {
            return say!("table-decision-tied", ending);
        };
        let [won, lost] = [winner, winner.other()].map(|side| {
            let score = self.scores[side];
            number(score.sum() - score.bonus)
        });
        say!("table-decision", ending, won, lost)
    }

    /// The headline and the ending, as sentences.
    pub fn verdict(&self) -> String {
        say!(
            "table-round-verdict",
            headline = self.headline.as_str(),
            ending = self.ending.as_str(),
        )
    }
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

fn tally(scores: &BySide<Score>) -> [TallyLine; TALLY_LINES] {
    let line = |label, figure: fn(Score) -> Figure| TallyLine {
        label,
        figures: BySide::from_fn(|side| figure(scores[side])),
    };
    [
        line(say!("table-tally-tiles"), |score| {
            Figure::unless_zero(Figure::Points, score.tiles)
        }),
        line(say!("table-tally-penalty"), |score| {
            Figure::unless_zero(Figure::Penalty, score.penalty)
        }),
        line(say!("table-tally-bonus"), |score| {
            Figure::unless_zero(Figure::Bonus, score.bonus)
        }),
        line(say!("table-tally-sum"), |score| Figure::Sum(score.sum())),
    ]
}

fn score_in_prose(name: &str, score: Score) -> String {
    let Score { tiles, bonus, .. } = score;
    let loss = -score.penalty;
    let sum = number(score.sum());
    match (loss > 0, bonus > 0) {
        (false, false) => say!("table-scored", name, tiles, sum),
        (true, false) => say!("table-scored-penalty", name, tiles, loss, sum),
        (false, true) => say!("table-scored-bonus", name, tiles, bonus, sum),
        (true, true) => say!("table-scored-both", name, tiles, loss, bonus, sum),
    }
}
