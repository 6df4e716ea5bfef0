//! Dates and times of day.

use jiff::civil::{Date, DateTime};

use super::say;

/// "5 Apr 2021"
pub fn date(date: Date) -> String {
    let year = date.year().to_string();
    say!("date", day = date.day(), month = month(date), year)
}

/// "5 Apr"
pub fn day(date: Date) -> String {
    say!("day", day = date.day(), month = month(date))
}

/// "5 Apr 2021, 09:07"
pub fn date_and_time(moment: DateTime) -> String {
    say!(
        "date-and-time",
        date = date(moment.date()),
        time = time(moment)
    )
}

/// "5 Apr, 09:07"
pub fn day_and_time(moment: DateTime) -> String {
    say!(
        "date-and-time",
        date = day(moment.date()),
        time = time(moment)
    )
}

fn month(date: Date) -> String {
    say!("month", number = date.month())
}

fn time(moment: DateTime) -> String {
    moment.strftime("%H:%M").to_string()
}
