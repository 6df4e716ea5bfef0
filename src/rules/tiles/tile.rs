use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BadHand, Hand, Mark};

/// Tiles are ordered by their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tile {
    value: u8,
    points: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Mark>,
}

impl Tile {
    pub const ONE: Self = Self::new(1, 5);
    pub const TWO: Self = Self::new(2, 4);
    pub const THREE: Self = Self::new(3, 3);
    pub const FIVE: Self = Self::new(5, 2);
    pub const SEVEN: Self = Self::new(7, 1);

    /// Classic's tiles, lowest first.
    pub const CLASSIC: [Self; Hand::SIZE] =
        [Self::ONE, Self::TWO, Self::THREE, Self::FIVE, Self::SEVEN];

    /// What a tile of a legal hand may add to the total.
    pub const VALUES: [u8; 7] = [1, 2, 3, 5, 7, 11, 13];
    /// And what it may score.
    pub const POINTS: RangeInclusive<u8> = 1..=5;

    pub const fn new(value: u8, points: u8) -> Self {
        Self {
            value,
            points,
            mark: None,
        }
    }

    pub const fn with_mark(self, mark: Mark) -> Self {
        Self {
            mark: Some(mark),
            ..self
        }
    }

    /// What the tile adds to the round total.
    pub const fn value(self) -> i32 {
        self.value as i32
    }

    /// The points on its face. [`Moment::worth`](super::Moment::worth) says what it scores.
    pub const fn points(self) -> i32 {
        self.points as i32
    }

    pub const fn mark(self) -> Option<Mark> {
        self.mark
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// A tile as a file gives it.
#[derive(Deserialize)]
#[serde(rename = "tile")]
struct Unchecked {
    value: i64,
    points: i64,
    mark: Option<Mark>,
}

impl TryFrom<Unchecked> for Tile {
    type Error = BadHand;

    fn try_from(tile: Unchecked) -> Result<Self, BadHand> {
        let value = u8::try_from(tile.value).ok();
        let value = value.filter(|value| Self::VALUES.contains(value));
        let points = u8::try_from(tile.points).ok();
        let points = points.filter(|points| Self::POINTS.contains(points));
        Ok(Self {
            value: value.ok_or(BadHand::Value(tile.value))?,
            points: points.ok_or(BadHand::Points(tile.points))?,
            mark: tile.mark,
        })
    }
}
