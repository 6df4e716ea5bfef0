use std::fmt;

/// One of the five tiles that each side holds at the start of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    /// Adds 1 and scores 5.
    One = 1,
    /// Adds 2 and scores 4.
    Two = 2,
    /// Adds 3 and scores 3.
    Three = 3,
    /// Adds 5 and scores 2. Keeping it costs 3.
    Five = 5,
    /// Adds 7 and scores 1.
    Seven = 7,
}

impl Tile {
    /// Every tile, lowest first.
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Five, Self::Seven];

    /// What the tile adds to the round total.
    pub const fn value(self) -> i32 {
        self as i32
    }

    /// What the tile scores, unless it busts.
    pub const fn points(self) -> i32 {
        match self {
            Self::One => 5,
            Self::Two => 4,
            Self::Three => 3,
            Self::Five => 2,
            Self::Seven => 1,
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// The tiles that a side has yet to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hand(u8);

impl Hand {
    pub fn full() -> Self {
        Tile::ALL.into_iter().collect()
    }

    pub fn holds(self, tile: Tile) -> bool {
        self.0 & 1 << tile.value() != 0
    }

    pub fn without(self, tile: Tile) -> Self {
        Self(self.0 & !(1 << tile.value()))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Lowest first.
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = Tile> {
        Tile::ALL.into_iter().filter(move |&tile| self.holds(tile))
    }
}

impl FromIterator<Tile> for Hand {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(
            tiles
                .into_iter()
                .fold(0, |bits, tile| bits | 1 << tile.value()),
        )
    }
}

/// Reads as a choice: "1, 3 or 7".
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (tile, after) in self.tiles().zip((0..self.count()).rev()) {
            let joint = ["", " or ", ", "][after.min(2) as usize];
            write!(f, "{tile}{joint}")?;
        }
        Ok(())
    }
}
