use serde::{Deserialize, Serialize};

use super::{BadSetup, Fleet, Line, Outcome, Square, Vessel, has_room_apart};
use crate::rules::Seat;

/// The seat that fires in a game with one fleet.
pub const SOLO: Seat = Seat::Zero;

/// What a turn is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    /// One shot, hit or miss.
    #[default]
    One,
    /// Shots until one misses.
    Again,
    /// A shot for each of the shooter's ships afloat, all aimed before any is told.
    Salvo,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::One, Self::Again, Self::Salvo];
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
    /// Whether ships may touch. Otherwise they may not, even at a corner.
    pub touching: bool,
    pub turn: Turn,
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
        ..Self::battle(Fleet::WARDROOM, false)
    };

    pub const fn battle(fleet: Fleet, hide_wrecks: bool) -> Self {
        Self {
            side: 10,
            fleet,
            two_fleets: true,
            hide_wrecks,
            touching: true,
            turn: Turn::One,
            shot_limit: None,
            uses: 0,
            notation: Notation::Letters,
            has_classes: true,
        }
    }

    pub const fn boats(mode: BoatsMode) -> Self {
        let (side, fleet, uses) = match mode {
            BoatsMode::Standard => (8, Fleet([0, 1, 1, 2, 1, 0]), 1),
            BoatsMode::Expert => (12, Fleet([0, 2, 2, 4, 2, 0]), 2),
        };
        Self {
            side,
            fleet,
            two_fleets: false,
            hide_wrecks: false,
            touching: true,
            turn: Turn::One,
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

    /// The seats that fire.
    pub fn shooters(self) -> &'static [Seat] {
        if self.two_fleets {
            &Seat::BOTH
        } else {
            &[SOLO]
        }
    }

    /// Whether a game can be played under them.
    pub fn check(self) -> Result<(), BadSetup> {
        self.fleet.check()?;
        match self.touching || has_room_apart(self.side, &self.lengths()) {
            true => Ok(()),
            false => Err(BadSetup::NoRoom),
        }
    }

    /// Whether the release that wrote format 1 knew them.
    pub fn fits_format_1(self) -> bool {
        self.touching && self.turn == Turn::One && !self.fleet.has_launches()
    }

    /// Who moves after `mover` has had this `outcome`, if the game goes on.
    pub fn next_mover(self, mover: Seat, outcome: &Outcome) -> Seat {
        let goes_again = self.turn == Turn::Again && outcome.hits() > 0;
        if self.two_fleets && !goes_again {
            mover.other()
        } else {
            mover
        }
    }

    /// Whether the ships have the names that the boxed game gives them.
    pub fn has_boxed_names(self) -> bool {
        self.has_classes && self.fleet == Fleet::BOXED
    }

    /// Each ship, by label.
    pub fn vessels(self) -> Vec<Vessel> {
        Vessel::all(&self.lengths())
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
