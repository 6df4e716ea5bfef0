//! What a screen says and offers, for the seat that is looking. The window and the terminal both
//! show what is built here, each in its own way.

mod audience;
pub mod curtain;
pub mod daily;
pub mod graph;
pub mod habits;
pub mod help;
pub mod honours;
pub mod invite;
pub mod joining;
pub mod lesson;
pub mod menu;
pub mod officers;
pub mod online;
pub mod primes;
pub mod puzzles;
pub mod question;
pub mod records;
pub mod review;
pub mod room;
mod saved_room;
pub mod saves;
pub mod sea;
pub mod sequel;
pub mod setup;
mod side;
pub mod standings;

pub use audience::{Audience, Party};
pub use side::{BySide, Side};

use crate::play::Request;

/// Something that the player may do: a button in the window, and an answer in the terminal.
#[derive(Clone, Debug)]
pub struct Offer {
    pub label: String,
    pub request: Request,
}

impl Offer {
    pub fn new(label: String, request: Request) -> Self {
        Self { label, request }
    }
}
