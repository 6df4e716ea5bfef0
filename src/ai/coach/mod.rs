//! The coach: marks each move of a finished game. It judges by what the player could see at the time.

pub mod primes;
pub mod sea;
#[cfg(test)]
mod tests;

use crate::rules::{Game, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Fine,
    Mistake,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "Best",
            Self::Fine => "Fine",
            Self::Mistake => "Mistake",
        }
    }
}

/// What the coach makes of one move.
#[derive(Clone, Debug)]
pub struct Note {
    pub side: Side,
    /// "You played 7".
    pub title: String,
    /// The reason for the grade, and the better move if there was one.
    pub words: String,
    /// Only the player's moves have one.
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

/// The work of marking a game, which can be done a slice at a time.
pub struct Analysis {
    /// Where each note belongs: the number of the record's moves up to and including its own.
    pub stops: Vec<usize>,
    /// The notes so far.
    pub notes: Vec<Note>,
    marker: Option<Box<sea::Marker>>,
}

impl Analysis {
    /// Of a legal game's finished rounds, or of all its shots. The notes say "you" unless the `player` is named.
    pub fn new(game: &Game, player: Option<&str>) -> Self {
        let player = player.unwrap_or("You");
        match game {
            Game::Primes(log) => {
                let (stops, notes) = primes::notes(log, player).into_iter().unzip();
                Self {
                    stops,
                    notes,
                    marker: None,
                }
            }
            Game::Sea(log) => {
                let marker = sea::Marker::new(log, player);
                Self {
                    stops: marker.stops().collect(),
                    notes: Vec::new(),
                    marker: Some(marker.into()),
                }
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.notes.len() == self.stops.len()
    }

    /// Does about `work` berths' worth more, and says whether that finished it.
    pub fn advance(&mut self, work: usize) -> bool {
        self.notes
            .extend(self.marker.as_mut().and_then(|marker| marker.advance(work)));
        self.is_done()
    }

    /// The mean merit of the player's moves, as a percentage. A game with no choices in it scores 100.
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

    /// At sea, in hits: what the player's aim gave away against the likeliest squares, and what chance
    /// then added to what that aim could expect.
    pub fn skill_and_luck(&self) -> Option<(f64, f64)> {
        let strikes = self.notes.iter().filter_map(|note| match &note.facts {
            Facts::Sea(facts) => facts.strike,
            Facts::Primes(_) => None,
        });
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
