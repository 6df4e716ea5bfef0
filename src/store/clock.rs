//! The time, as documents hold it.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

#[cfg(not(target_family = "wasm"))]
pub fn zone() -> TimeZone {
    TimeZone::system()
}

/// The page has no database of time zones, so the browser gives its offset.
#[cfg(target_family = "wasm")]
pub fn zone() -> TimeZone {
    let minutes_behind_utc = web_sys::js_sys::Date::new_0().get_timezone_offset();
    jiff::tz::Offset::from_seconds(-60 * minutes_behind_utc as i32)
        .map_or(TimeZone::UTC, TimeZone::fixed)
}

/// The local time, to the second.
pub fn local(moment: Timestamp) -> DateTime {
    let now = zone().to_datetime(moment);
    now.date().at(now.hour(), now.minute(), now.second(), 0)
}

/// A stamp puts games in the order played: it is the milliseconds since 1970, but always more than
/// the `last` one, so that a clock put back changes no order.
pub(super) fn stamp_after(last: u64, now: Timestamp) -> u64 {
    milliseconds(now).max(last.saturating_add(1))
}

/// The stamp of something that has only a local date.
pub(super) fn stamp_of(date: DateTime, zone: &TimeZone) -> u64 {
    zone.to_timestamp(date).map_or(0, milliseconds)
}

fn milliseconds(moment: Timestamp) -> u64 {
    moment.as_millisecond().try_into().unwrap_or_default()
}
