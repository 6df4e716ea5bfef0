//! The coach: marks each move of a finished game, by what its player could see at the time.

pub mod primes;
pub mod sea;
#[cfg(test)]
mod tests;
mod turning;

use std::collections::VecDeque;

pub use turning::{Cause, TurningPoint};

use crate::rules::tiles::Log;
use crate::rules::{Game, Record, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Fine,
    Mistake,
}

/// Whose moves are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pupils {
    One(Seat),
    Both,
}

impl Pupils {
    pub fn of(record: &Record) -> Self {
        if record.is_for_two() {
            Self::Both
        } else {
            Self::One(Record::OWNER)
        }
    }

    fn include(self, seat: Seat) -> bool {
        self != Self::One(seat.other())
    }

    /// The seat whose lead is the game's.
    fn first(self) -> Seat {
        match self {
            Self::One(seat) => seat,
            Self::Both => Record::OWNER,
        }
    }
}

/// What the coach makes of one move.
#[derive(Clone, Debug)]
pub struct Note {
    /// Who made the move.
    pub seat: Seat,
    /// Only the moves of a pupil have one.
    pub grade: Option<Grade>,
    /// Its share in the accuracy, from 0 to 1. A move that there is no way to weigh has none.
    pub merit: Option<f64>,
    pub facts: Facts,
}

#[derive(Clone, Debug)]
pub enum Facts {
    Primes(primes::Facts),
    Sea(sea::Facts),
}

impl Facts {
    pub fn of_tile(&self) -> Option<&primes::Facts> {
        match self {
            Self::Primes(facts) => Some(facts),
            Self::Sea(_) => None,
        }
    }

    /// Of a shot or a power.
    pub fn of_shot(&self) -> Option<&sea::Facts> {
        match self {
            Self::Sea(facts) => Some(facts),
            Self::Primes(_) => None,
        }
    }
}

/// The work of marking a game, which can be done a slice at a time.
#[derive(Default)]
pub struct Analysis {
    /// Where each note belongs: the number of the record's moves up to and including its own.
    pub stops: Vec<usize>,
    /// The notes so far.
    pub notes: Vec<Note>,
    marker: Option<Box<sea::Marker>>,
    /// The tables of a campaign that are still to be marked.
    tables: VecDeque<primes::Contest>,
}

impl Analysis {
    /// Reviews the play of `pupils` in a legal game: in its finished rounds, or in all their shots.
    pub fn new(game: &Game, pupils: Pupils) -> Self {
        match game {
            Game::Primes(log) => Self::of_tiles(log, pupils),
            Game::Sea(log) => {
                let marker = sea::Marker::new(log, pupils);
                Self {
                    stops: marker.stops().collect(),
                    marker: Some(marker.into()),
                    ..Self::default()
                }
            }
        }
    }

    /// Only a campaign is too long to be marked at once.
    fn of_tiles(log: &Log, pupils: Pupils) -> Self {
        let mut analysis = Self {
            stops: primes::stops(log),
            ..Self::default()
        };
        let contests = primes::Contest::all_of(log, pupils);
        match log.setup.variant.rank() {
            Some(_) => analysis.tables = contests.collect(),
            None => analysis.notes = contests.flat_map(|round| round.notes()).collect(),
        }
        analysis
    }

    pub fn is_done(&self) -> bool {
        self.notes.len() == self.stops.len()
    }

    /// Does about `work` berths' worth more, or one table, and says whether that finished it.
    pub fn advance(&mut self, work: usize) -> bool {
        if let Some(table) = self.tables.pop_front() {
            self.notes.extend(table.notes());
        }
        self.notes
            .extend(self.marker.as_mut().and_then(|marker| marker.advance(work)));
        self.is_done()
    }

    fn notes_of(&self, seat: Seat) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.seat == seat)
    }

    /// The mean merit of a pupil's moves, as a percentage. A game with no choices in it scores 100.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let merits: Vec<f64> = self.notes_of(seat).filter_map(|note| note.merit).collect();
        let mean = if merits.is_empty() {
            1.0
        } else {
            merits.iter().sum::<f64>() / merits.len() as f64
        };
        self.is_done().then(|| (100.0 * mean).round() as u8)
    }

    pub fn count(&self, seat: Seat, grade: Grade) -> usize {
        self.notes_of(seat)
            .filter(|note| note.grade == Some(grade))
            .count()
    }

    /// At sea, in hits: what the player's aim gave away against the likeliest squares, and what
    /// chance then added to what that aim could expect.
    pub fn skill_and_luck(&self, seat: Seat) -> Option<(f64, f64)> {
        let strikes = self
            .notes_of(seat)
            .filter_map(|note| note.facts.of_shot()?.strike);
        let parts = strikes.map(|strike| {
            (
                strike.expected - strike.best,
                strike.hits as f64 - strike.expected,
            )
        });
        parts
            .reduce(|(skill, luck), (more_skill, more_luck)| (skill + more_skill, luck + more_luck))
    }
}
