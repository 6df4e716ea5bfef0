//! Wardroom: 21 With Primes at a card table, in a window or a terminal.
//!
//! [`rules`] and [`ai`] are plain Rust and can be used on their own. [`run`] is the whole program.

#![warn(missing_docs)]

pub mod ai;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(feature = "gui")]
mod gui;
mod play;
pub mod rules;
mod store;

/// Runs the game as the process's arguments ask, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
