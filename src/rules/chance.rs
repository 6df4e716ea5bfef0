use std::str::FromStr;

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// The source of all chance in a game. The same seed gives the same game on every platform.
///
/// It is written as a string, because JavaScript cannot hold every 64-bit number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "serde_json::Value")]
pub struct Seed(pub u64);

/// What a random number is for. Saved games depend on these values.
#[derive(Clone, Copy)]
pub enum Purpose {
    Toss = 1,
    Choice = 2,
    NextGame = 3,
    Layout = 4,
    Shuffle = 5,
    Hint = 6,
    /// No other game uses this, so no seed that a player can choose lays out a daily challenge.
    Daily = 7,
    Review = 8,
    Habits = 9,
    Deal = 10,
    /// Likewise, no seed that a player can choose gives a daily deal.
    DailyDeal = 11,
    OfficersHand = 12,
    Puzzle = 13,
    RoomCode = 14,
}

/// Text that is no seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadSeed;

impl Seed {
    pub(crate) fn read(text: &str) -> Result<Self, BadSeed> {
        text.trim().parse().map(Self).map_err(|_| BadSeed)
    }

    /// The date's digits, as in 20261231.
    pub(crate) fn of_day(day: Date) -> Self {
        let year = u64::from(day.year().unsigned_abs());
        Self(year * 10_000 + day.month() as u64 * 100 + day.day() as u64)
    }

    /// A generator for one use. There is no state to save: an undo or a resume derives it again.
    pub(crate) fn rng(self, purpose: Purpose, round: usize, step: usize) -> ChaCha8Rng {
        let words = [self.0, purpose as u64, round as u64, step as u64];
        let mut key = [0; 32];
        key.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        ChaCha8Rng::from_seed(key)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|error| error.to_string())
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<serde_json::Value> for Seed {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        value
            .as_str()
            .map_or_else(|| value.to_string().parse(), str::parse)
    }
}
