//! Two people at one device.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::sea::Ship;
use crate::rules::{Game, Name, Record, Seat, SeatNumber};

/// The game that waits for the friend's name. It exists on `Screen::Invite`.
#[derive(Resource, Clone, Debug)]
pub struct Invitation {
    pub game: Game,
}

/// The two people who are placing their fleets, one after the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Company {
    seats: [Person; 2],
    first: SeatNumber,
    /// Whether the coin decided who fires first. In a rematch it does not.
    pub is_tossed: bool,
    /// The owner's ships, once they are placed. No front end can reach them.
    hidden: Vec<Ship>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Person {
    name: Name,
}

impl Company {
    pub(in crate::play) fn new(names: [Name; 2], first: Seat, is_tossed: bool) -> Self {
        Self {
            seats: names.map(|name| Person { name }),
            first: SeatNumber(first),
            is_tossed,
            hidden: Vec::new(),
        }
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.seats[seat as usize].name
    }

    /// Who fires first.
    pub fn first(&self) -> Seat {
        self.first.0
    }

    /// Whose fleet is being placed.
    pub fn placer(&self) -> Seat {
        match self.hidden.is_empty() {
            true => Record::OWNER,
            false => Record::OWNER.other(),
        }
    }

    pub(in crate::play) fn hide(&mut self, ships: Vec<Ship>) {
        self.hidden = ships;
    }

    pub(in crate::play) fn hidden(&self) -> &[Ship] {
        &self.hidden
    }
}
