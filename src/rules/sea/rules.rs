use serde::{Deserialize, Serialize};

use super::{BadSetup, Line, Square};
use crate::rules::Seat;

/// The seat that fires in a game with one fleet.
pub const SOLO: Seat = Seat::Zero;

/// A type of ship.
pub struct Class {
    pub length: u8,
    /// The most that a fleet may have.
    pub most: u8,
}

pub const CLASSES: [Class; 5] = [
    Class { length: 6, most: 3 },
    Class { length: 5, most: 3 },
    Class { length: 4, most: 5 },
    Class { length: 3, most: 5 },
    Class { length: 2, most: 5 },
];

/// How many ships of each of the [`CLASSES`] a seat has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(pub [u8; 5]);

impl Default for Fleet {
    fn default() -> Self {
        Self::ONE_OF_EACH
    }
}

impl Fleet {
    const ONE_OF_EACH: Self = Self([1; 5]);

    /// Longest first.
    pub fn lengths(self) -> Vec<u8> {
        CLASSES
            .iter()
            .zip(self.0)
            .flat_map(|(class, count)| vec![class.length; count.into()])
            .collect()
    }

    pub fn check(self) -> Result<(), BadSetup> {
        for (Class { length, most }, count) in CLASSES.into_iter().zip(self.0) {
            if count > most {
                return Err(BadSetup::TooMany { length, most });
            }
        }
        if self.0 == [0; 5] {
            return Err(BadSetup::NoShips);
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoatsMode {
    #[default]
    Standard,
    Expert,
}

impl BoatsMode {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Expert];
}

/// How squares are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// "C4"
    Letters,
    /// "(2,3)"
    Pairs,
}

impl Notation {
    pub fn name(self, square: Square) -> String {
        match self {
            Self::Letters => square.to_string(),
            Self::Pairs => square.pair(),
        }
    }

    /// What is written beside a row or over a column.
    pub fn label(self, line: Line) -> String {
        match (self, line) {
            (Self::Pairs, Line::Row(index) | Line::Column(index)) => index.to_string(),
            (Self::Letters, Line::Row(y)) => (y + 1).to_string(),
            (Self::Letters, Line::Column(x)) => char::from(b'A' + x).to_string(),
        }
    }
}

/// What a sea game is played with. Each of the games is a value of this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Of the board.
    pub side: u8,
    pub fleet: Fleet,
    /// Whether each seat has a fleet and they fire in turn. Otherwise only [`SOLO`] fires.
    pub two_fleets: bool,
    /// Whether a sinking names the ship without showing its squares.
    pub hide_wrecks: bool,
    /// The shots within which the fleet must be sunk.
    pub shot_limit: Option<usize>,
    /// How many times each power may be used.
    pub uses: usize,
    pub notation: Notation,
    /// Whether a ship is known by its class. Otherwise it is known by its place in the fleet.
    pub has_classes: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::CHALLENGE
    }
}

impl Rules {
    pub const CHALLENGE: Self = Self {
        two_fleets: false,
        shot_limit: Some(60),
        ..Self::battle(Fleet::ONE_OF_EACH, false)
    };

    pub const fn battle(fleet: Fleet, hide_wrecks: bool) -> Self {
        Self {
            side: 10,
            fleet,
            two_fleets: true,
            hide_wrecks,
            shot_limit: None,
            uses: 0,
            notation: Notation::Letters,
            has_classes: true,
        }
    }

    pub const fn boats(mode: BoatsMode) -> Self {
        let (side, fleet, uses) = match mode {
            BoatsMode::Standard => (8, Fleet([0, 1, 1, 2, 1]), 1),
            BoatsMode::Expert => (12, Fleet([0, 2, 2, 4, 2]), 2),
        };
        Self {
            side,
            fleet,
            two_fleets: false,
            hide_wrecks: false,
            shot_limit: None,
            uses,
            notation: Notation::Pairs,
            has_classes: false,
        }
    }

    /// The mode of Battleboats that has these rules, for naming and storing them.
    pub fn mode(self) -> Option<BoatsMode> {
        BoatsMode::ALL
            .into_iter()
            .find(|&mode| Self::boats(mode) == self)
    }

    /// The seats that fire, the first to do so first.
    pub fn shooters(self) -> &'static [Seat] {
        if self.two_fleets {
            &Seat::BOTH
        } else {
            &[SOLO]
        }
    }

    /// Who moves after `mover`, if the game goes on.
    pub fn next_mover(self, mover: Seat) -> Seat {
        if self.two_fleets {
            mover.other()
        } else {
            mover
        }
    }

    /// Each ship's length, by label.
    pub fn lengths(self) -> Vec<u8> {
        self.fleet.lengths()
    }

    pub fn has_powers(self) -> bool {
        self.uses > 0
    }

    pub fn name(self, square: Square) -> String {
        self.notation.name(square)
    }

    pub fn label(self, line: Line) -> String {
        self.notation.label(line)
    }
}
