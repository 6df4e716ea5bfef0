//! Records in the terminal.

mod browse;
mod earned;
mod habits;
mod tables;

pub use browse::browse;
pub use earned::earned;
pub use habits::habits;
pub use tables::{commendations, standings, statistics};
