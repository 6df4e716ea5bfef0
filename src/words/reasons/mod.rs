//! The computer's reasons, its hints, and what it has learned.

mod habits;
mod officers;
mod sea;
#[cfg(test)]
mod tests;
mod tiles;
