//! Records in the terminal.

mod browse;
mod habits;
mod tables;

pub use browse::browse;
pub use habits::habits;
pub use tables::{standings, statistics};
