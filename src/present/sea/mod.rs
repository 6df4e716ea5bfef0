//! What the chart says and offers in the three sea games, and while a fleet is placed.
//!
//! Whatever is said of a game is said to a `viewer`, and tells no more than that seat may see.

mod boards;
mod fleets;
mod par;
mod placement;
mod powers;
mod progress;
mod reports;
mod result;
mod status;
#[cfg(test)]
mod tests;
mod title;

pub use boards::{board_title, describe_square};
pub use fleets::{Class, classes};
pub use par::{MedalLine, benchmark_score, medal_lines};
pub use placement::{Mooring, berth, readiness, ruling, waiting_ships};
pub use powers::{Stock, powers};
pub use progress::{Tally, progress, stage};
pub use reports::{last_report, last_shot, last_strike, quote, report};
#[cfg(any(target_family = "wasm", all(test, feature = "gui")))]
pub use result::headline;
pub use result::{Ending, Hits, Verdict};
pub use status::{Status, is_last_ship, last_ship_news};
pub use title::{daily_title, detail, title};
