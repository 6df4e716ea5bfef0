use bevy::prelude::*;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// The one source of the date and the time of day. Tests put it forward or back.
#[derive(Resource, Clone, Copy, Default)]
pub struct WallClock {
    pub ahead: SignedDuration,
}

impl WallClock {
    pub fn now(self) -> Timestamp {
        Timestamp::now() + self.ahead
    }

    /// The day of the daily challenge, which turns at midnight UTC.
    pub fn today(self) -> Date {
        Offset::UTC.to_datetime(self.now()).date()
    }
}
