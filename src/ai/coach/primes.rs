//! Marks tiles against the solved game.

use super::{Analysis, Grade, Note};
use crate::ai::tiles::{Choice, candidates, margin};
use crate::rules::tiles::{Log, Position, Tile};
use crate::rules::{Level, Seat};

/// The merit of a tile that keeps a win but gives away points.
const FINE: f64 = 0.75;
/// The merit of a tile that loses by one more than it must.
const FINE_WHEN_LOST: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// Counted from 0, as is the tile's place in it.
    pub round: usize,
    pub place: usize,
    /// The final lead of the seat under review, with perfect play from here.
    pub lead: i32,
    /// The same, from before the tile.
    pub lead_before: i32,
    /// Its lead when the round did end.
    pub final_lead: i32,
    /// Whether, on any of its turns in the round, it had a tile that wins against perfect play.
    pub was_winnable: bool,
    /// What the seat under review should have played.
    pub better: Option<Tile>,
    pub played: Rated,
    pub verdict: Verdict,
}

/// A tile, and the lead that its player ends the round with after perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub tile: Tile,
    pub margin: i32,
}

impl Rated {
    fn of(position: Position, tile: Tile) -> Self {
        let margin = -margin(position.after(tile));
        Self { tile, margin }
    }
}

/// What there is to say about a tile.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    /// It was the last in the hand.
    Forced,
    Best,
    /// It gives up points to set a trap, as a hint would.
    Trap,
    Fine {
        better: Rated,
    },
    Mistake {
        better: Rated,
        refutation: Refutation,
    },
    /// The opponent played it, and it is no mistake.
    Reply,
    /// The opponent's mistake.
    Slip {
        better: Rated,
    },
}

/// Why a tile is not good enough: what it comes to, and the reply that sees to that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refutation {
    pub played: Rated,
    /// Nothing if the tile ends the round.
    pub reply: Option<Tile>,
}

impl Refutation {
    pub fn of(position: Position, tile: Tile) -> Self {
        Self {
            played: Rated::of(position, tile),
            reply: best_tile(position.after(tile)).map(|best| best.tile),
        }
    }
}

/// A note for each tile of each finished round.
pub(super) fn analyse(log: &Log, seat: Seat) -> Analysis {
    let mut analysis = Analysis::default();
    let mut moves = 0;
    for (number, round) in log.rounds.iter().enumerate() {
        // The deal is a move too.
        moves += 1;
        let positions = round.positions().unwrap_or_default();
        let course = Course::of(&positions, seat);
        for (place, &[position, next]) in positions.array_windows().enumerate() {
            moves += 1;
            if let Some(tile) = position.moves().find(|&tile| position.after(tile) == next) {
                let turn = Turn {
                    round: number,
                    place,
                    position,
                    played: Rated::of(position, tile),
                };
                analysis.stops.push(moves);
                analysis.notes.push(turn.note(seat, course));
            }
        }
    }
    analysis
}

/// Of the tiles that do best against perfect play, one that a hint would name, or else the lowest.
pub(super) fn best_tile(position: Position) -> Option<Rated> {
    let hinted = hinted_tiles(position);
    position
        .moves()
        .map(|tile| Rated::of(position, tile))
        .min_by_key(|rated| (-rated.margin, !hinted.contains(&rated.tile)))
}

pub(super) fn hinted_tiles(position: Position) -> Vec<Tile> {
    let choices = candidates(position, Level::Impossible);
    choices.into_iter().map(Choice::tile).collect()
}

/// How a round went as a whole, for the seat under review.
#[derive(Clone, Copy)]
struct Course {
    final_lead: i32,
    was_winnable: bool,
}

impl Course {
    fn of(positions: &[Position], seat: Seat) -> Self {
        let can_win = |&position: &Position| position.mover == seat && margin(position) > 0;
        Self {
            final_lead: positions.last().map_or(0, |end| end.lead_of(seat)),
            was_winnable: positions.iter().any(can_win),
        }
    }
}

/// A tile of the game, and where it was played.
#[derive(Clone, Copy)]
struct Turn {
    round: usize,
    place: usize,
    position: Position,
    played: Rated,
}

impl Turn {
    fn note(self, reviewed: Seat, course: Course) -> Note {
        let is_own = self.position.mover == reviewed;
        let better = best_tile(self.position).filter(|best| best.margin > self.played.margin);
        let verdict = match better {
            _ if self.position.moves().count() == 1 => Verdict::Forced,
            Some(better) if !is_own && self.is_mistake(better) => Verdict::Slip { better },
            _ if !is_own => Verdict::Reply,
            None => Verdict::Best,
            Some(_) if self.is_hinted() => Verdict::Trap,
            Some(better) if self.is_mistake(better) => Verdict::Mistake {
                better,
                refutation: Refutation::of(self.position, self.played.tile),
            },
            Some(better) => Verdict::Fine { better },
        };
        let for_reviewed = |margin: i32| if is_own { margin } else { -margin };
        let facts = Facts {
            round: self.round,
            place: self.place,
            lead: for_reviewed(self.played.margin),
            lead_before: for_reviewed(margin(self.position)),
            final_lead: course.final_lead,
            was_winnable: course.was_winnable,
            better: verdict.advised(),
            played: self.played,
            verdict,
        };
        Note {
            seat: self.position.mover,
            grade: is_own.then(|| verdict.grade()),
            merit: verdict.merit(),
            facts: super::Facts::Primes(facts),
        }
    }

    fn is_mistake(self, better: Rated) -> bool {
        if better.margin < 0 {
            // Where the round is lost anyway, the margin is all that there is left to play for.
            better.margin - self.played.margin > 1
        } else {
            better.margin.signum() != self.played.margin.signum()
        }
    }

    /// A hint's tile is never marked down.
    fn is_hinted(self) -> bool {
        hinted_tiles(self.position).contains(&self.played.tile)
    }
}

impl Verdict {
    fn grade(self) -> Grade {
        match self {
            Self::Forced | Self::Best | Self::Trap => Grade::Best,
            Self::Fine { .. } | Self::Reply => Grade::Fine,
            Self::Mistake { .. } | Self::Slip { .. } => Grade::Mistake,
        }
    }

    fn merit(self) -> Option<f64> {
        match self {
            Self::Best | Self::Trap => Some(1.0),
            Self::Fine { better } if better.margin < 0 => Some(FINE_WHEN_LOST),
            Self::Fine { .. } => Some(FINE),
            Self::Mistake { .. } => Some(0.0),
            Self::Forced | Self::Reply | Self::Slip { .. } => None,
        }
    }

    fn advised(self) -> Option<Tile> {
        match self {
            Self::Fine { better } | Self::Mistake { better, .. } => Some(better.tile),
            _ => None,
        }
    }
}
