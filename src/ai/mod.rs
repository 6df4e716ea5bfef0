//! The computer's play and its reasons. Plain Rust that sees only what a player would.

pub(crate) mod coach;
pub(crate) mod officers;
pub mod primes;
pub(crate) mod screening;
pub(crate) mod sea;
pub(crate) mod tiles;
