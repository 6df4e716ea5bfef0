//! Choosing a game, and the choices before it, as a form.
//!
//! A [`Draft`] gives a [`Form`], and setting one of its fields gives the next draft. The window
//! shows a picture for each [`Way`] to play with the fields under it, and the terminal asks them in
//! turn. Each game describes itself in a file here, and is listed in [`Title`] and [`Way`].

mod battleboats;
mod daily;
mod digest;
mod draft;
mod field;
mod form;
mod officers;
mod primes;
mod sea_battle;
mod sea_rules;
#[cfg(test)]
mod tests;
mod title;
mod way;

pub use digest::Digest;
pub use draft::Draft;
pub use field::{Alternative, Choice, Control, Field, Number, RulePart, Switch};
pub use form::{Circumstances, Form, Section, Tier};
pub use sea_rules::RulesText;
pub use title::Title;
pub use way::{PrimesMode, SeaMode, Way};
