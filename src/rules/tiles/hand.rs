use std::array;

use serde::{Deserialize, Serialize};

use super::Tile;

/// The tiles that a seat has yet to play: lowest first, and then the gaps. No two have one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Vec<Tile>", try_from = "Vec<Tile>")]
pub struct Hand([Option<Tile>; Hand::SIZE]);

/// Why a round cannot begin with some tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadHand {
    Value(i64),
    Points(i64),
    Count(usize),
    Repeated(i32),
    NoFive,
}

impl Hand {
    /// How many tiles a round begins with.
    pub const SIZE: usize = 5;

    pub const CLASSIC: Self = {
        let [one, two, three, five, seven] = Tile::CLASSIC;
        Self([Some(one), Some(two), Some(three), Some(five), Some(seven)])
    };

    /// A hand to begin a round with: five different values, of which one is the 5.
    pub fn checked(tiles: &[Tile]) -> Result<Self, BadHand> {
        if tiles.len() != Self::SIZE {
            return Err(BadHand::Count(tiles.len()));
        }
        let hand: Self = tiles.iter().copied().collect();
        let mut neighbours = hand.tiles().zip(hand.tiles().skip(1));
        if let Some((tile, _)) = neighbours.find(|(one, next)| one.value() == next.value()) {
            return Err(BadHand::Repeated(tile.value()));
        }
        hand.five().map(|_| hand).ok_or(BadHand::NoFive)
    }

    pub fn holds(self, tile: Tile) -> bool {
        self.0.contains(&Some(tile))
    }

    pub fn with_value(self, value: i64) -> Option<Tile> {
        self.tiles().find(|tile| i64::from(tile.value()) == value)
    }

    /// The tile that it costs points to keep.
    pub fn five(self) -> Option<Tile> {
        self.with_value(5)
    }

    /// What is left after `tile`, which it holds, is played.
    pub fn without(self, tile: Tile) -> Self {
        Self(array::from_fn(|place| match self.0[place] {
            Some(lower) if lower.value() < tile.value() => Some(lower),
            _ => self.0.get(place + 1).copied().flatten(),
        }))
    }

    pub fn count(self) -> u32 {
        self.tiles().count() as u32
    }

    /// Lowest first.
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = Tile> {
        self.0.into_iter().flatten()
    }

    /// The tiles that carry a mark, lowest first.
    pub fn marked(self) -> impl Iterator<Item = Tile> {
        self.tiles().filter(|tile| tile.mark().is_some())
    }
}

impl FromIterator<Tile> for Hand {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut tiles = Vec::from_iter(tiles);
        tiles.sort_unstable();
        Self(array::from_fn(|place| tiles.get(place).copied()))
    }
}

impl TryFrom<Vec<Tile>> for Hand {
    type Error = BadHand;

    fn try_from(tiles: Vec<Tile>) -> Result<Self, BadHand> {
        Self::checked(&tiles)
    }
}

impl From<Hand> for Vec<Tile> {
    fn from(hand: Hand) -> Self {
        hand.tiles().collect()
    }
}
