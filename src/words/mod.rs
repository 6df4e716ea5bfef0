//! Turns values into sentences. It is the only place that knows a language.
//!
//! The sentences are in `assets/words`, and [`say!`] fetches one. Refusals, reasons and names are
//! typed values in the folders below this one, and get their `Display` here.

mod breaks;
mod campaign;
pub mod coach;
mod dates;
mod language;
mod lists;
pub mod marks;
mod messages;
mod names;
mod numbers;
pub mod officers;
mod online;
mod reasons;
mod refusals;
mod rules;
mod store;
#[cfg(test)]
pub mod tests;

pub use breaks::{may_break_between, strands_a_mark};
pub use dates::{date, date_and_time, day, day_and_time};
pub use language::Language;
pub use lists::{and, commas, or, sentences};
pub use names::{against, against_friend, column_or_row, names, ship_name, vessel_name};
pub use numbers::{decimal, number, percent};

/// The message with this key, in the language in use. The compiler checks the key, and the names
/// of the arguments, which are numbers or strings: `say!("ships-afloat", count, name = "Ada")`.
macro_rules! say {
    ($key:tt $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::words::Language::current().messages(),
            $key
            $(, $name = $crate::words::say!(@value $name $($value)?))*
        )
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

/// Gives a type its `Display`, from an expression that makes a `String` of the value.
macro_rules! worded {
    ($type:ty, |$value:ident| $words:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $value = self;
                f.pad(&$words)
            }
        }
    };
}

pub(crate) use {say, worded};
