//! Choosing a game, and the choices before it, as a form.
//!
//! A [`Draft`] gives a [`Form`], and setting one of its fields gives the next draft. The window
//! lays the fields out and the terminal asks them in turn, and neither knows any game. Each game
//! describes itself in a file here, and is listed in [`Title`].

mod battleboats;
mod draft;
mod field;
mod form;
mod primes;
mod sea_battle;
#[cfg(test)]
mod tests;
mod title;

pub use draft::Draft;
pub use field::{Choice, Control, Field, Number, Switch};
pub use form::{Circumstances, Column, Form, Section};
pub use title::Title;
