use std::fmt;
use std::num::NonZero;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::BadNotation;
use crate::rules::text::written_as_text;

pub const MAX_SIDE: u8 = 12;

/// A square of the largest board: column `x` and row `y`, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square(u8);

impl Square {
    pub const COUNT: usize = (MAX_SIDE * MAX_SIDE) as usize;
    pub const CORNER: Self = Self(0);

    /// Nothing if it is off a board with this `side`.
    pub fn on(side: u8, x: i32, y: i32) -> Option<Self> {
        let range = 0..i32::from(side.min(MAX_SIDE));
        (range.contains(&x) && range.contains(&y))
            .then(|| Self((y * i32::from(MAX_SIDE) + x) as u8))
    }

    pub fn x(self) -> i32 {
        (self.0 % MAX_SIDE).into()
    }

    pub fn y(self) -> i32 {
        (self.0 / MAX_SIDE).into()
    }

    /// Its colour on a chequerboard.
    pub fn is_dark(self) -> bool {
        (self.x() + self.y()) % 2 == 0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn step(self, side: u8, (dx, dy): (i32, i32)) -> Option<Self> {
        Self::on(side, self.x() + dx, self.y() + dy)
    }

    /// The 3 × 3 squares around it, clipped at the edge.
    pub fn surroundings(self, side: u8) -> Squares {
        (0..9)
            .filter_map(|place| self.step(side, (place % 3 - 1, place / 3 - 1)))
            .collect()
    }

    /// As Battleboats writes it: "(2,3)".
    pub fn pair(self) -> String {
        format!("({},{})", self.x(), self.y())
    }

    /// Reads `(2,3)`, `2,3` or `2 3`, on a board with this `side`.
    pub fn from_pair(text: &str, side: u8) -> Result<Self, BadNotation> {
        let numbers = text
            .split(|c: char| "(),".contains(c) || c.is_whitespace())
            .filter(|word| !word.is_empty());
        let last = side - 1;
        match numbers
            .map(str::parse)
            .collect::<Result<Vec<i32>, _>>()
            .as_deref()
        {
            Ok(&[x, y]) => Self::on(side, x, y).ok_or(BadNotation::PairOffBoard { x, y, last }),
            _ => Err(BadNotation::NoPair { last }),
        }
    }
}

/// As Sea Battle writes it: "C4".
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.x() as u8), self.y() + 1)
    }
}

written_as_text!(BadNotation: Square);

impl FromStr for Square {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let mut letters = text.trim().chars();
        let column = letters
            .next()
            .filter(char::is_ascii_alphabetic)
            .map(|letter| letter.to_ascii_uppercase());
        match (column, letters.as_str().trim().parse::<u8>()) {
            (Some(column), Ok(row)) => {
                Self::on(MAX_SIDE, column as i32 - 'A' as i32, i32::from(row) - 1)
                    .ok_or(BadNotation::SquareOffBoard { column, row })
            }
            _ => Err(BadNotation::NoSquare),
        }
    }
}

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    /// Empty if the line is off the board.
    pub fn squares(self, side: u8) -> Squares {
        let square = |along| match self {
            Self::Row(y) => Square::on(side, along, y.into()),
            Self::Column(x) => Square::on(side, x.into(), along),
        };
        (0..side.into()).filter_map(square).collect()
    }
}

/// A set of squares, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares([u64; 3]);

impl Squares {
    pub fn board(side: u8) -> Self {
        static BOARDS: LazyLock<Vec<Squares>> = LazyLock::new(|| {
            (0..=MAX_SIDE)
                .map(|side| (0..side).map(|y| Line::Row(y).squares(side)).collect())
                .collect()
        });
        BOARDS[usize::from(side.min(MAX_SIDE))]
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// In reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let bits = |mut word: u64, first: u8| {
            std::iter::from_fn(move || {
                let bit = NonZero::new(word)?.trailing_zeros();
                word &= word - 1;
                Some(Square(first + bit as u8))
            })
        };
        // Chained, `fold` and `for_each` become a tight loop for each word.
        bits(self.0[0], 0)
            .chain(bits(self.0[1], 64))
            .chain(bits(self.0[2], 128))
    }

    #[inline]
    fn combine(self, Self(b): Self, word: impl Fn(u64, u64) -> u64) -> Self {
        let Self(a) = self;
        Self([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2])])
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        let mut words = [0; 3];
        words[square.index() / 64] = 1 << (square.index() % 64);
        Self(words)
    }
}

impl<T: Into<Self>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts
            .into_iter()
            .fold(Self::default(), |all, part| all | part.into())
    }
}

macro_rules! set_operation {
    ($operation:ident, $method:ident, $word:expr) => {
        impl $operation for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $word)
            }
        }
    };
}

set_operation!(BitOr, bitor, |a, b| a | b);
set_operation!(BitAnd, bitand, |a, b| a & b);
set_operation!(Sub, sub, |a, b| a & !b);
