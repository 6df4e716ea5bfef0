//! Numbers, as the language in use writes them.

use fluent::FluentValue;

use super::say;

/// Shorter numbers are written with no mark between their thousands.
const LEAST_GROUPED: f64 = 10_000.0;

/// With a true minus sign.
pub fn number(value: i32) -> String {
    let sign = if value < 0 { "−" } else { "" };
    format!("{sign}{}", value.unsigned_abs())
}

/// A share from 0 to 1, as "42%".
pub fn percent(share: f64) -> String {
    say!("percent", number = format!("{:.0}", 100.0 * share))
}

/// "3.14"
pub fn decimal(value: impl Into<f64>, places: usize) -> String {
    let digits = format!("{:.places$}", value.into());
    match digits.split_once('.') {
        Some((whole, fraction)) => say!("decimal", whole, fraction),
        None => digits,
    }
}

/// "12,345". Every number in a message goes through this, so a seed or a port is given as a string.
pub(super) fn group_digits(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let is_long = number.value >= LEAST_GROUPED && number.value.fract() == 0.0;
    is_long.then(|| grouped(number.value as u64))
}

fn grouped(whole: u64) -> String {
    if whole < 1000 {
        return whole.to_string();
    }
    let low = format!("{:03}", whole % 1000);
    say!("thousands", high = grouped(whole / 1000), low)
}
