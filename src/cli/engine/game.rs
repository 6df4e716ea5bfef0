//! What the engine has been told of one game.

use super::protocol::{Error, read_dimension};
use crate::ai::sea::Habits;
use crate::rules::sea::{Ship, Square, View};

pub struct Game {
    pub lengths: Vec<u8>,
    pub view: View,
    /// The shot whose result is awaited.
    pub pending: Option<Square>,
    /// Worked out before the first shot.
    pub habits: Option<Habits>,
}

impl Game {
    /// `setup` is the words after `new`.
    pub fn new(setup: &[&str]) -> Result<Self, Error> {
        let numbers = setup.iter().map(|word| read_dimension(word));
        let numbers: Vec<u8> = numbers.collect::<Result<_, _>>()?;
        let (&side, lengths) = numbers.split_first().ok_or(Error::NoSide)?;
        if lengths.is_empty() {
            return Err(Error::NoShips);
        }
        let squares: usize = lengths.iter().copied().map(usize::from).sum();
        if lengths.iter().any(|&length| length > side) || squares > usize::from(side).pow(2) {
            return Err(Error::FleetTooLarge);
        }
        Ok(Self {
            lengths: lengths.to_vec(),
            view: View::new(side, lengths.to_vec()),
            pending: None,
            habits: None,
        })
    }

    pub fn note_shot(&mut self, is_hit: bool) -> Result<(), Error> {
        let square = self.pending.take().ok_or(Error::NoShot)?;
        self.view.mark(square, is_hit);
        Ok(())
    }

    pub fn note_sinking(&mut self, length: u8, wreck: Option<Ship>) -> Result<(), Error> {
        let square = self.pending.ok_or(Error::NoShot)?;
        if !self.view.afloat.contains(&length) {
            return Err(Error::NotAfloat(length));
        }
        if !self.could_sink(square, length, wreck) {
            return Err(Error::ImpossibleWreck { length, square });
        }
        self.note_shot(true)?;
        self.view.sink(length, square, wreck);
        Ok(())
    }

    /// Whether a hit at `square` completes a line of hits that belong to no other wreck.
    fn could_sink(&self, square: Square, length: u8, wreck: Option<Ship>) -> bool {
        let hits = (self.view.hits - self.view.wrecks()) | square.into();
        Ship::berths(self.view.side, length)
            .filter(|berth| wreck.is_none_or(|wreck| wreck == *berth))
            .any(|berth| berth.squares().contains(square) && hits.covers(berth.squares()))
    }
}
