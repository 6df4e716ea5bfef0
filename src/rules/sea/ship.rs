use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BadNotation, BadSetup, MAX_SIDE, Square, Squares};
use crate::rules::text::written_as_text;

/// A straight ship, written as its two end squares: "A1-F1".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ship {
    /// The top left end.
    start: Square,
    end: Square,
}

impl Ship {
    /// Nothing if it would leave a board with this `side`.
    pub fn on(side: u8, start: Square, length: u8, across: bool) -> Option<Self> {
        let reach = i32::from(length.checked_sub(1)?);
        Some(Self {
            start,
            end: start.step(side, if across { (reach, 0) } else { (0, reach) })?,
        })
    }

    /// Every way that a ship of this length can lie on an empty board.
    pub fn berths(side: u8, length: u8) -> impl Iterator<Item = Self> {
        let directions = [true, false]
            .into_iter()
            .take(if length == 1 { 1 } else { 2 });
        directions.flat_map(move |across| {
            Squares::board(side)
                .iter()
                .filter_map(move |start| Self::on(side, start, length, across))
        })
    }

    pub fn start(self) -> Square {
        self.start
    }

    pub fn end(self) -> Square {
        self.end
    }

    pub fn across(self) -> bool {
        self.start.y() == self.end.y()
    }

    pub fn length(self) -> u8 {
        (self.end.x() - self.start.x() + self.end.y() - self.start.y() + 1) as u8
    }

    pub fn squares(self) -> Squares {
        let step = |count| {
            self.start.step(
                MAX_SIDE,
                if self.across() {
                    (count, 0)
                } else {
                    (0, count)
                },
            )
        };
        (0..self.length().into()).filter_map(step).collect()
    }

    /// The squares that it touches, if only at a corner.
    pub fn margin(self, side: u8) -> Squares {
        let squares = self.squares();
        let around = squares.iter().map(|square| square.surroundings(side));
        around.collect::<Squares>() - squares
    }
}

impl From<Ship> for Squares {
    fn from(ship: Ship) -> Self {
        ship.squares()
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.start, self.end)
    }
}

impl FromStr for Ship {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let (one, other) = text.split_once(['-', '–']).ok_or(BadNotation::NoShip)?;
        let (one, other): (Square, Square) = (one.parse()?, other.parse()?);
        if one.x() != other.x() && one.y() != other.y() {
            return Err(BadNotation::Diagonal(one, other));
        }
        Ok(Self {
            start: one.min(other),
            end: one.max(other),
        })
    }
}

written_as_text!(BadNotation: Ship);

/// Checks that the ships stay on the board and do not overlap. They may touch.
pub fn check_layout(side: u8, ships: &[Ship]) -> Result<(), BadSetup> {
    for (index, ship) in ships.iter().enumerate() {
        if !Squares::board(side).covers(ship.squares()) {
            return Err(BadSetup::OffBoard(*ship));
        }
        if let Some(other) = ships[..index]
            .iter()
            .find(|other| other.squares().meets(ship.squares()))
        {
            return Err(BadSetup::Overlap(*ship, *other));
        }
    }
    Ok(())
}

/// Checks that no two ships touch.
pub fn check_apart(side: u8, ships: &[Ship]) -> Result<(), BadSetup> {
    for (index, ship) in ships.iter().enumerate() {
        let margin = ship.margin(side);
        let touches = |other: &&Ship| other.squares().meets(margin);
        if let Some(other) = ships[..index].iter().find(touches) {
            return Err(BadSetup::Touch(*ship, *other));
        }
    }
    Ok(())
}
