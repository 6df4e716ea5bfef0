//! The rules of a run at sea: a rule set, with any of its parts changed.

use serde::Serialize;

use super::{Error, Options};
use crate::ai::sea::Muster;
use crate::rules::sea::{Salvo, Ship, Turn, Waters};

/// Unlike a game's rules, they allow any board and any lengths.
#[derive(Clone, Serialize)]
pub struct Terms {
    pub fleet: Vec<u8>,
    pub side: u8,
    pub hide_wrecks: bool,
    pub apart: bool,
    pub turn: Turn,
}

impl Terms {
    pub fn of(options: &Options) -> Result<Self, Error> {
        let rules = options.rules.rules();
        let terms = Self {
            fleet: options.fleet.clone().unwrap_or_else(|| rules.lengths()),
            side: options.side,
            hide_wrecks: options.hide_wrecks || rules.hide_wrecks,
            apart: options.apart || !rules.touching,
            turn: options.turn.unwrap_or(rules.turn),
        };
        terms.check_fleet()?;
        Ok(terms)
    }

    fn check_fleet(&self) -> Result<(), Error> {
        let side = self.side;
        let squares: usize = self.fleet.iter().copied().map(usize::from).sum();
        if squares > usize::from(side).pow(2) {
            return Err(Error::FleetTooLarge);
        }
        match self.fleet.iter().find(|&&length| length > side) {
            Some(&length) => Err(Error::ShipTooLong { length, side }),
            None => Ok(()),
        }
    }

    /// What decides a game, and so what is counted.
    pub fn measure(&self) -> &'static str {
        match self.turn {
            Turn::One => "shots",
            Turn::Again => "misses",
            Turn::Salvo => "salvos",
        }
    }

    /// The shots of a full salvo. Nobody fires back, so the shooter keeps all its ships.
    pub fn salvo_size(&self) -> usize {
        self.fleet.len().min(Salvo::MOST)
    }

    pub fn muster(&self) -> Muster {
        Muster {
            side: self.side,
            lengths: self.fleet.clone(),
            apart: self.apart,
        }
    }

    pub fn waters(&self, ships: Vec<Ship>) -> Waters {
        let mut waters = Waters::new(self.side, ships, self.hide_wrecks);
        waters.view.apart = self.apart;
        waters
    }

    /// The protocol's request for a new game.
    pub fn opening(&self) -> String {
        let lengths: Vec<String> = self.fleet.iter().map(u8::to_string).collect();
        let apart = if self.apart { " apart" } else { "" };
        format!("new {} {}{apart}", self.side, lengths.join(","))
    }
}
