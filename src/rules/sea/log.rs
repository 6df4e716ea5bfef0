use super::{Action, BadSetup, Findings, Rules, SOLO, Ship, check_apart, check_layout};
use crate::rules::{BySeat, Seat};

/// A sea game's set-up and moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub rules: Rules,
    pub ships: BySeat<Vec<Ship>>,
    /// Who fires first.
    pub first: Seat,
    pub moves: Vec<Action>,
    /// Who gave the game up after those moves.
    pub resigned: Option<Seat>,
    /// In place of seat 1's ships, where only a server has them. No record holds it.
    pub findings: Option<Box<Findings>>,
}

impl Log {
    /// With no ships placed yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            ships: BySeat::default(),
            first: SOLO,
            moves: Vec::new(),
            resigned: None,
            findings: None,
        }
    }

    /// Whether `seat` has ships to be fired at.
    pub fn has_fleet(&self, seat: Seat) -> bool {
        self.rules.shooters().contains(&seat.other())
    }

    pub fn check_setup(&self) -> Result<(), BadSetup> {
        self.rules.fleet.check()?;
        Seat::BOTH
            .into_iter()
            .filter(|&seat| self.has_fleet(seat) && self.findings_of(seat).is_none())
            .try_for_each(|seat| self.check_ships(seat))
    }

    /// Nothing where the ships themselves are known.
    pub fn findings_of(&self, seat: Seat) -> Option<&Findings> {
        self.findings.as_deref().filter(|_| seat == Seat::One)
    }

    pub fn check_ships(&self, seat: Seat) -> Result<(), BadSetup> {
        let mut lengths: Vec<u8> = self.ships[seat].iter().map(|ship| ship.length()).collect();
        // The order matters only where it is what a ship is known by.
        if self.rules.has_classes {
            lengths.sort_by(|a, b| b.cmp(a));
        }
        let expected = self.rules.lengths();
        if lengths != expected {
            return Err(BadSetup::WrongLengths { seat, expected });
        }
        check_layout(self.rules.side, &self.ships[seat])?;
        match self.rules.touching {
            true => Ok(()),
            false => check_apart(self.rules.side, &self.ships[seat]),
        }
    }
}
