//! How each level thinks.

use std::cmp::Ordering;

use super::marked::instead_of;
use super::prospect::Prospects;
use super::reason::{Choice, Reason};
use super::solver::{best_rating, greediest, result_of};
use crate::rules::Level;
use crate::rules::tiles::{Position, Tile};

/// Outweighs any lead in a round that is still open.
const DECIDED: i32 = 100;

/// A level that looks only so far ahead. In Classic, small tiles first is very nearly perfect play,
/// so depth alone would hardly separate the levels.
#[derive(Clone, Copy)]
struct Foresight {
    /// In tiles, counting its own.
    depth: u32,
    /// The points that it will overlook.
    slack: i32,
}

const NORMAL: Foresight = Foresight { depth: 2, slack: 4 };
const HARD: Foresight = Foresight { depth: 4, slack: 2 };

/// The choices that `level` likes equally. It plays one of them at random.
pub fn candidates(position: Position, level: Level) -> Vec<Choice> {
    let mut choices = match level {
        Level::Easy => by_rules_of_thumb(position),
        Level::Normal => NORMAL.choices(position),
        Level::Hard => HARD.choices(position),
        Level::Impossible => by_solving(position),
    };
    for choice in &mut choices {
        choice.reason = evident(position, choice.tile).unwrap_or(choice.reason);
    }
    choices
}

/// A reason that needs no search: there was no choice, or the tile ends the round.
fn evident(position: Position, tile: Tile) -> Option<Reason> {
    let next = position.after(tile);
    let [other, own] = next.scores();
    if position.moves().count() == 1 {
        Some(Reason::LastTile)
    } else if !next.is_over() {
        None
    } else if own < other && fitting(position).next().is_none() {
        Some(Reason::AllBust)
    } else {
        let bust = position.would_bust(tile);
        Some(Reason::Ends { bust, own, other })
    }
}

/// The tiles that would not bust, lowest first.
fn fitting(position: Position) -> impl Iterator<Item = Tile> {
    position
        .moves()
        .filter(move |&tile| !position.would_bust(tile))
}

/// The reason for a tile that has the most points of those that fit.
fn for_points(position: Position, tile: Tile) -> Reason {
    let points = position.worth(tile).points;
    if position.moves().any(|other| other.points() > points) {
        Reason::MostPointsThatFit
    } else {
        Reason::MostPoints
    }
}

/// Easy never thinks about the reply, and busts only when it must.
fn by_rules_of_thumb(position: Position) -> Vec<Choice> {
    let choice = |tile, reason| Choice::new(position, tile, reason);
    match greediest(position, fitting(position)).zip(fitting(position).last()) {
        Some((greedy, biggest)) => vec![
            choice(greedy, for_points(position, greedy)),
            choice(biggest, Reason::Biggest),
        ],
        None => position
            .moves()
            .map(|tile| choice(tile, Reason::AllBust))
            .collect(),
    }
}

impl Foresight {
    fn choices(self, position: Position) -> Vec<Choice> {
        let is_enough = |worth: i32, best: i32| {
            let slack = if best.abs() > DECIDED { 0 } else { self.slack };
            worth >= best - slack
        };
        good_tiles(position, |tile| self.worth(position, tile), is_enough)
            .map(|tile| Choice::new(position, tile, self.reason(position, tile)))
            .collect()
    }

    /// The lead that `tile` makes sure of as far as it can see. A finished round counts far more.
    fn worth(self, position: Position, tile: Tile) -> i32 {
        let rate = |position: Position| {
            if position.is_over() {
                position.lead() + DECIDED * position.lead().signum()
            } else {
                position.points[0] - position.points[1]
            }
        };
        -best_rating(position.after(tile), self.depth - 1, rate)
    }

    /// What it sees in `tile`.
    fn reason(self, position: Position, tile: Tile) -> Reason {
        let next = position.after(tile);
        let worth = self.worth(position, tile);
        let points = |tile| position.worth(tile).points;
        let tempting = greediest(position, fitting(position));
        let tempting = tempting.filter(|&other| points(other) > points(tile));
        let is_trap = |&other: &Tile| worth >= -DECIDED && self.worth(position, other) < -DECIDED;
        let their_five = next.hands[0].five();
        if worth > DECIDED {
            Reason::Wins { only: false }
        } else if let Some(trap) = tempting.filter(is_trap) {
            Reason::Avoids(trap)
        } else if position.hands[0].five() == Some(tile) {
            Reason::ClearsPenalty
        } else if their_five.is_some_and(|five| next.would_bust(five)) {
            Reason::ShutsOutFive
        } else if let Some(reason) = tempting.and_then(|other| instead_of(position, tile, other)) {
            reason
        } else if tempting.is_none() {
            for_points(position, tile)
        } else {
            let room = position.target.get() - next.total;
            Reason::Leaves { room }
        }
    }
}

/// Impossible plays the best prospect.
fn by_solving(position: Position) -> Vec<Choice> {
    let mut prospects = Prospects::default();
    let is_best = |prospect, best| prospect == best;
    good_tiles(position, |tile| prospects.of(position, tile), is_best)
        .map(|tile| Choice::new(position, tile, solved(position, tile)))
        .collect()
}

/// What the solver knows about `tile`.
fn solved(position: Position, tile: Tile) -> Reason {
    let tiles_with = |position: Position, result: Ordering| {
        let has_result = |&tile: &Tile| result_of(position, tile) == result;
        position.moves().filter(has_result).count()
    };
    let next = position.after(tile);
    let replies = next.moves().count();
    match result_of(position, tile) {
        Ordering::Greater => Reason::Wins {
            only: tiles_with(position, Ordering::Greater) == 1,
        },
        Ordering::Equal => Reason::HoldsTie {
            losing: tiles_with(next, Ordering::Less),
            replies,
        },
        Ordering::Less => Reason::Resists {
            winning: tiles_with(next, Ordering::Greater),
            replies,
        },
    }
}

/// The tiles whose worth `is_enough` beside that of the best tile.
fn good_tiles<Worth: Ord + Copy>(
    position: Position,
    worth: impl FnMut(Tile) -> Worth,
    is_enough: impl Fn(Worth, Worth) -> bool,
) -> impl Iterator<Item = Tile> {
    let worths: Vec<Worth> = position.moves().map(worth).collect();
    let best = worths.iter().copied().max();
    position
        .moves()
        .zip(worths)
        .filter(move |&(_, worth)| best.is_some_and(|best| is_enough(worth, best)))
        .map(|(tile, _)| tile)
}
