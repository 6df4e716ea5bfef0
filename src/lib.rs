//! Wardroom: 21 With Primes, Sea Battle and Battleboats, in a window, a browser or a terminal.
//!
//! [`rules`] and [`ai`] are plain Rust and can be used on their own. [`run`] is the whole program.

#![warn(missing_docs)]
// A build with one front end leaves unused what only the other needs. The full build checks it all.
#![cfg_attr(
    any(target_family = "wasm", not(feature = "gui")),
    allow(dead_code, unused_imports)
)]

pub mod ai;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(feature = "gui")]
mod gui;
mod play;
mod present;
mod protocol;
pub mod rules;
#[cfg(not(target_family = "wasm"))]
mod server;
mod socket;
mod store;
mod words;

/// Runs the game as the process's arguments ask, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return cli::run();
    #[cfg(target_family = "wasm")]
    {
        #[cfg(feature = "gui")]
        gui::platform::web::play();
        std::process::ExitCode::SUCCESS
    }
}
