//! What is won or lost as one: a round, or in a campaign a table of two.

use super::{Facts, Judge, Rated, Verdict};
use crate::ai::coach::{self, Note, Pupils};
use crate::ai::officers::margin_against;
use crate::rules::tiles::campaign::{Habit, OFFICER, Officer, PLAYER, ROUNDS_A_TABLE};
use crate::rules::tiles::{Log, Position, Round};
use crate::rules::{MoveNumber, Seat};

pub struct Contest {
    /// The number of its first round in the game, counted from 0.
    first_round: usize,
    rounds: Vec<Round>,
    officer: Option<(Officer, Habit)>,
    pupils: Pupils,
}

/// For each tile of each finished round, the number of moves up to and including it.
pub fn stops(log: &Log) -> Vec<usize> {
    let finished = log.finished_rounds();
    let is_marked = |place| matches!(place, MoveNumber::InRound { round, .. } if round <= finished);
    let moves = log.moves().into_iter().zip(1..);
    let marked = moves.filter(|&((place, _), _)| is_marked(place));
    marked.map(|(_, stop)| stop).collect()
}

impl Contest {
    pub fn all_of(log: &Log, pupils: Pupils) -> impl Iterator<Item = Self> {
        let rank = log.setup.variant.rank();
        let size = if rank.is_some() { ROUNDS_A_TABLE } else { 1 };
        let contests = log.rounds.chunks(size).zip((0..).step_by(size));
        contests.map(move |(rounds, first_round)| {
            let officer = log.officer_in(first_round);
            Self {
                first_round,
                rounds: rounds.into(),
                officer: rank.map(|rank| (officer, officer.habit(rank))),
                pupils,
            }
        })
    }

    /// A note for each tile of each of its finished rounds.
    pub fn notes(&self) -> Vec<Note> {
        let rounds = 0..self.rounds.len();
        let turns: Vec<Turn> = rounds.flat_map(|index| self.turns(index)).collect();
        let seat = self.pupils.first();
        let final_lead = turns.last().map_or(0, |last| last.lead_of(seat));
        let could_win = |pupil| {
            let mut own = turns.iter().filter(|turn| turn.position.mover == pupil);
            own.any(|turn| turn.margin_before > 0)
        };
        let note = |turn: &Turn| {
            let mover = turn.position.mover;
            let is_own = self.pupils.include(mover);
            let verdict = turn.verdict(is_own);
            let facts = Facts {
                round: turn.round,
                place: turn.position.tiles_played(),
                contest: self.first_round,
                officer: self.officer,
                lead: turn.lead_of(seat),
                lead_before: turn.sign_for(seat) * turn.margin_before,
                final_lead,
                was_winnable: could_win(if is_own { mover } else { seat }),
                better: verdict.advised(),
                played: turn.played,
                verdict,
            };
            Note {
                seat: mover,
                grade: is_own.then(|| verdict.grade()),
                merit: verdict.merit(),
                facts: coach::Facts::Primes(facts),
            }
        };
        turns.iter().map(note).collect()
    }

    /// None unless the round is over.
    fn turns(&self, index: usize) -> Vec<Turn> {
        let judge = self.judge(index);
        let positions = self.rounds[index].positions().unwrap_or_default();
        let turn = |&[position, next]: &[Position; 2]| {
            let tile = position
                .moves()
                .find(|&tile| position.after(tile) == next)?;
            Some(Turn {
                round: self.first_round + index,
                judge,
                position,
                margin_before: judge.margin(position),
                played: judge.rate(position, tile),
            })
        };
        positions.array_windows().filter_map(turn).collect()
    }

    /// A table's second round counts the first as it ended. The first counts the second at its
    /// best, with the hand chosen for it, or until there is one, with the same hand.
    fn judge(&self, index: usize) -> Judge {
        let Some((_, habit)) = self.officer else {
            return Judge::Perfect;
        };
        let first = &self.rounds[0];
        let other_round = if index == 0 {
            let rules = self.rounds.get(1).unwrap_or(first).rules;
            margin_against(Position::new(rules, OFFICER), habit)
        } else {
            first.end().map_or(0, |end| end.lead_of(PLAYER))
        };
        Judge::Table { habit, other_round }
    }
}

/// A tile of the game, and where it was played.
struct Turn {
    round: usize,
    judge: Judge,
    position: Position,
    margin_before: i32,
    played: Rated,
}

impl Turn {
    fn sign_for(&self, seat: Seat) -> i32 {
        if self.position.mover == seat { 1 } else { -1 }
    }

    fn lead_of(&self, seat: Seat) -> i32 {
        self.sign_for(seat) * self.played.margin
    }

    fn verdict(&self, is_own: bool) -> Verdict {
        if self.position.moves().count() == 1 {
            return Verdict::Forced;
        }
        // An officer's tile was there to be foreseen, so it gives nothing away.
        if !is_own && matches!(self.judge, Judge::Table { .. }) {
            return Verdict::Reply;
        }
        let best = self.judge.best_tile(self.position);
        match best.filter(|best| best.margin > self.played.margin) {
            Some(better) if !is_own && self.is_mistake(better) => Verdict::Slip { better },
            _ if !is_own => Verdict::Reply,
            None => Verdict::Best,
            Some(_) if self.is_hinted() => Verdict::Trap,
            Some(better) if self.is_mistake(better) => Verdict::Mistake {
                better,
                refutation: self.judge.refute(self.position, self.played.tile),
            },
            Some(better) => Verdict::Fine { better },
        }
    }

    fn is_mistake(&self, better: Rated) -> bool {
        if better.margin < 0 {
            // Where it is lost anyway, the margin is all that there is left to play for.
            better.margin - self.played.margin > 1
        } else {
            better.margin.signum() != self.played.margin.signum()
        }
    }

    /// A hint's tile is never marked down.
    fn is_hinted(&self) -> bool {
        let hinted = self.judge.hinted_tiles(self.position);
        hinted.contains(&self.played.tile)
    }
}
