//! Who is being told of a game.

use crate::rules::{BySeat, Record, Seat};
use crate::words;

/// One person is told of "you" and "the computer". Two people are each called by name.
#[derive(Default)]
pub struct Audience {
    pub viewer: Seat,
    pub names: BySeat<String>,
    pub is_two_people: bool,
}

impl Audience {
    pub fn of(record: &Record, viewer: Seat) -> Self {
        Self {
            viewer,
            names: words::names(record),
            is_two_people: record.is_for_two(),
        }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    /// The variant of a message that speaks of `seat`.
    pub(super) fn who(&self, seat: Seat) -> &'static str {
        match (self.is_two_people, seat == self.viewer) {
            (true, _) => "named",
            (false, true) => "you",
            (false, false) => "computer",
        }
    }
}
