//! Several shots, aimed before any result is told.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::{BadNotation, Square};

/// Squares in the order aimed, written as "J9 E5". Whether it is legal is for the game to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Salvo {
    squares: [Square; Self::MOST],
    count: u8,
}

impl Salvo {
    /// A shot for each ship of the largest fleet.
    pub const MOST: usize = 26;
}

impl Deref for Salvo {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.squares[..self.count.into()]
    }
}

/// It takes up to [`Salvo::MOST`] of them.
impl FromIterator<Square> for Salvo {
    fn from_iter<I: IntoIterator<Item = Square>>(aimed: I) -> Self {
        let mut squares = [Square::CORNER; Self::MOST];
        let mut count = 0;
        for (place, square) in squares.iter_mut().zip(aimed) {
            *place = square;
            count += 1;
        }
        Self { squares, count }
    }
}

impl fmt::Display for Salvo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.iter().map(Square::to_string).collect();
        f.pad(&names.join(" "))
    }
}

impl fmt::Debug for Salvo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Salvo({self})")
    }
}

/// A letter begins each square, so spaces and commas may stand anywhere.
impl FromStr for Salvo {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';');
        let mut rest = text.trim_matches(is_gap);
        let mut squares = Vec::new();
        while let Some(first) = rest.chars().next() {
            if squares.len() == Self::MOST {
                return Err(BadNotation::SalvoTooLong);
            }
            let next = rest[first.len_utf8()..].find(char::is_alphabetic);
            let (name, later) = rest.split_at(next.map_or(rest.len(), |at| at + first.len_utf8()));
            squares.push(name.trim_end_matches(is_gap).parse()?);
            rest = later;
        }
        match squares.is_empty() {
            true => Err(BadNotation::NoSquare),
            false => Ok(squares.into_iter().collect()),
        }
    }
}
