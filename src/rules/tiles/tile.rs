use std::{array, fmt};

/// Tiles are ordered by their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    value: u8,
    points: u8,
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

    pub const fn new(value: u8, points: u8) -> Self {
        Self { value, points }
    }

    /// What the tile adds to the round total.
    pub const fn value(self) -> i32 {
        self.value as i32
    }

    /// What the tile scores, unless it busts.
    pub const fn points(self) -> i32 {
        self.points as i32
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// The tiles that a seat has yet to play: lowest first, and then the gaps. No two have one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hand([Option<Tile>; Hand::SIZE]);

impl Hand {
    /// How many tiles a round begins with.
    pub const SIZE: usize = 5;

    pub const CLASSIC: Self = {
        let [one, two, three, five, seven] = Tile::CLASSIC;
        Self([Some(one), Some(two), Some(three), Some(five), Some(seven)])
    };

    pub fn holds(self, tile: Tile) -> bool {
        self.0.contains(&Some(tile))
    }

    pub fn with_value(self, value: i64) -> Option<Tile> {
        self.tiles().find(|tile| i64::from(tile.value) == value)
    }

    /// The tile that it costs points to keep.
    pub fn five(self) -> Option<Tile> {
        self.with_value(5)
    }

    /// What is left after `tile`, which it holds, is played.
    pub fn without(self, tile: Tile) -> Self {
        Self(array::from_fn(|place| match self.0[place] {
            Some(lower) if lower.value < tile.value => Some(lower),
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
}

impl FromIterator<Tile> for Hand {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut tiles = Vec::from_iter(tiles);
        tiles.sort_unstable();
        Self(array::from_fn(|place| tiles.get(place).copied()))
    }
}
