//! What the chart says and offers in the three sea games, and while a fleet is placed.
//!
//! Whatever is said of a game is said to a `viewer`, and tells no more than that seat may see.

mod boards;
mod fleets;
mod placement;
mod powers;
mod progress;
mod reports;
mod result;
#[cfg(test)]
mod tests;
mod title;

pub use boards::{board_title, describe_square};
pub use fleets::{Class, classes};
pub use placement::{Slot, berth, overlap, tray};
pub use powers::{Stock, powers};
pub use progress::{Tally, progress};
pub use reports::{quote, report};
#[cfg(any(target_family = "wasm", all(test, feature = "gui")))]
pub use result::headline;
pub use result::{Ending, Verdict};
pub use title::{detail, title};
