//! What the engine has been told of one game.

use std::collections::VecDeque;

use super::protocol::{Error, read_dimension};
use crate::ai::sea::Habits;
use crate::rules::sea::{Ship, Square, View};

pub struct Game {
    pub lengths: Vec<u8>,
    pub view: View,
    /// The shots whose results are awaited, in the order aimed.
    pub pending: VecDeque<Square>,
    /// Worked out before the first shot.
    pub habits: Option<Habits>,
}

impl Game {
    /// `setup` is the words after `new`.
    pub fn new(setup: &[&str]) -> Result<Self, Error> {
        let (setup, apart) = match setup {
            [numbers @ .., "apart"] => (numbers, true),
            numbers => (numbers, false),
        };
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
            view: View {
                apart,
                ..View::new(side, lengths.to_vec())
            },
            pending: VecDeque::new(),
            habits: None,
        })
    }

    pub fn note_shot(&mut self, is_hit: bool) -> Result<(), Error> {
        let square = self.pending.pop_front().ok_or(Error::NoShot)?;
        self.view.mark(square, is_hit);
        Ok(())
    }

    pub fn note_sinking(&mut self, length: u8, wreck: Option<Ship>) -> Result<(), Error> {
        let square = *self.pending.front().ok_or(Error::NoShot)?;
        if !self.view.afloat.contains(&length) {
            return Err(Error::NotAfloat(length));
        }
        let wrecks = self.wrecks_through(square, length, wreck);
        if wrecks.is_empty() {
            return Err(Error::ImpossibleWreck { length, square });
        }
        let touches_a_hit = |wreck: &Ship| wreck.margin(self.view.side).meets(self.view.hits);
        if self.view.apart && wrecks.iter().all(touches_a_hit) {
            return Err(Error::WreckTouches);
        }
        self.note_shot(true)?;
        self.view.sink(length, square, wreck);
        Ok(())
    }

    /// The lines of hits that a hit at `square` completes, and that belong to no other wreck.
    fn wrecks_through(&self, square: Square, length: u8, wreck: Option<Ship>) -> Vec<Ship> {
        let hits = (self.view.hits - self.view.wrecks()) | square.into();
        Ship::berths(self.view.side, length)
            .filter(|berth| wreck.is_none_or(|wreck| wreck == *berth))
            .filter(|berth| berth.squares().contains(square) && hits.covers(berth.squares()))
            .collect()
    }
}
