use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize, Serializer};

use super::Level;
use super::text::Flaw;
use super::tiles::campaign::{Habit, Officer};

/// One of the two places in a game. The rules treat them alike, whoever sits there.
///
/// Format 1 names each after the only occupant that it could have.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Seat {
    #[default]
    #[serde(rename = "player")]
    Zero,
    #[serde(rename = "computer")]
    One,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Zero, Self::One];

    pub const fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }
}

/// A seat as format 2 writes it: 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "serde_json::Value")]
pub struct SeatNumber(pub Seat);

impl From<SeatNumber> for u8 {
    fn from(number: SeatNumber) -> Self {
        number.0 as u8
    }
}

impl TryFrom<serde_json::Value> for SeatNumber {
    type Error = Flaw;

    fn try_from(number: serde_json::Value) -> Result<Self, Flaw> {
        let seat = Seat::BOTH.into_iter().find(|&seat| number == seat as u8);
        seat.map(Self).ok_or(Flaw::NoSuchSeat)
    }
}

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Someone at this device.
    Person,
    /// A person at another. A record does not tell the two apart.
    Afar,
    Computer(Level),
    Officer(Officer, Habit),
}

impl Occupant {
    /// Whether the program makes its moves, as it does an officer's.
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Officer(..))
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T>([T; 2]);

impl<T> BySeat<T> {
    pub const fn new(zero: T, one: T) -> Self {
        Self([zero, one])
    }

    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }
}

impl<T: Ord> BySeat<T> {
    /// The seat with the higher value, or nobody when they are equal.
    pub fn leader(&self) -> Option<Seat> {
        match self[Seat::Zero].cmp(&self[Seat::One]) {
            Ordering::Greater => Some(Seat::Zero),
            Ordering::Less => Some(Seat::One),
            Ordering::Equal => None,
        }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Seat::BOTH.into_iter().zip(&self.0))
    }
}
