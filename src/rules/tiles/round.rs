use super::{Illegal, Position, Rules};
use crate::rules::Seat;

/// A round as a record holds it. Its tiles may be illegal.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub first: Seat,
    pub rules: Rules,
    pub tiles: Vec<i64>,
}

impl Round {
    /// The position before its first tile.
    pub fn start(&self) -> Position {
        Position::new(self.rules, self.first)
    }

    /// The position after its last tile.
    pub fn position(&self) -> Result<Position, Illegal> {
        let mut values = self.tiles.iter().copied();
        values.try_fold(self.start(), Position::play)
    }

    /// The position that it ended in, if it is legal and over.
    pub fn end(&self) -> Option<Position> {
        self.position().ok().filter(|end| end.is_over())
    }

    /// The position before each tile and after the last, if the round is legal and over.
    pub fn positions(&self) -> Option<Vec<Position>> {
        let mut positions = vec![self.start()];
        for &value in &self.tiles {
            positions.push(positions.last()?.play(value).ok()?);
        }
        positions.last()?.is_over().then_some(positions)
    }

    /// Each tile's value, with whose turn it was. An illegal tile does not pass the turn.
    pub fn turns(&self) -> impl Iterator<Item = (Seat, i64)> {
        let mut position = self.start();
        self.tiles.iter().map(move |&value| {
            let mover = position.mover;
            position = position.play(value).unwrap_or(position);
            (mover, value)
        })
    }
}
