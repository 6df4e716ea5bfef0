//! The coach: marks each move of a finished game, by what its player could see at the time.

pub mod primes;
pub mod sea;
#[cfg(test)]
mod tests;
mod turning;

use std::collections::VecDeque;

pub use turning::{Cause, TurningPoint};

use crate::rules::tiles::Log;
use crate::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Fine,
    Mistake,
}

/// What the coach makes of one move.
#[derive(Clone, Debug)]
pub struct Note {
    /// Who made the move.
    pub seat: Seat,
    /// Only the moves of the seat under review have one.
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
    /// Reviews `seat`'s play in a legal game: in its finished rounds, or in all its shots.
    pub fn new(game: &Game, seat: Seat) -> Self {
        match game {
            Game::Primes(log) => Self::of_tiles(log, seat),
            Game::Sea(log) => {
                let marker = sea::Marker::new(log, seat);
                Self {
                    stops: marker.stops().collect(),
                    marker: Some(marker.into()),
                    ..Self::default()
                }
            }
        }
    }

    /// Only a campaign is too long to be marked at once.
    fn of_tiles(log: &Log, seat: Seat) -> Self {
        let mut analysis = Self {
            stops: primes::stops(log),
            ..Self::default()
        };
        let contests = primes::Contest::all_of(log, seat);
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

    /// The mean merit of the moves, as a percentage. A game with no choices in it scores 100.
    pub fn accuracy(&self) -> Option<u8> {
        let merits: Vec<f64> = self.notes.iter().filter_map(|note| note.merit).collect();
        let mean = if merits.is_empty() {
            1.0
        } else {
            merits.iter().sum::<f64>() / merits.len() as f64
        };
        self.is_done().then(|| (100.0 * mean).round() as u8)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.notes
            .iter()
            .filter(|note| note.grade == Some(grade))
            .count()
    }

    /// At sea, in hits: what the player's aim gave away against the likeliest squares, and what
    /// chance then added to what that aim could expect.
    pub fn skill_and_luck(&self) -> Option<(f64, f64)> {
        let strikes = self
            .notes
            .iter()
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
