use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Hand;

/// What the winner of a round gains.
pub const BONUS: i32 = 5;

/// What a seat loses for ending the round with `hand` unplayed: −3 for the 5.
pub fn penalty(hand: Hand) -> i32 {
    if hand.five().is_some() { -3 } else { 0 }
}

/// A seat's round score, line by line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// With the bonuses of their marks.
    pub tiles: i32,
    /// The part of `tiles` that is those bonuses.
    pub marks: i32,
    pub penalty: i32,
    pub bonus: i32,
}

impl Score {
    pub fn sum(self) -> i32 {
        self.tiles + self.penalty + self.bonus
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Score", 4)?;
        fields.serialize_field("tiles", &self.tiles)?;
        fields.serialize_field("penalty", &self.penalty)?;
        fields.serialize_field("bonus", &self.bonus)?;
        fields.serialize_field("score", &self.sum())?;
        fields.end()
    }
}
