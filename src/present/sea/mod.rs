//! What the chart says and offers in the three sea games, and while a fleet is placed.
//!
//! Whatever is said of a game is said to a `viewer` or an `Audience`, and tells no more than they
//! may see.

mod boards;
mod captions;
mod fleets;
#[cfg(feature = "gui")]
mod online;
mod par;
mod placement;
mod powers;
mod progress;
mod reports;
mod result;
mod salvos;
mod status;
#[cfg(test)]
mod tests;
mod title;

pub use boards::{board_title, describe_square, waters_title};
pub use captions::{last_shot, last_strike, last_turn};
pub use fleets::{Class, classes, ship_label};
#[cfg(feature = "gui")]
pub use online::{friend_placing, on_its_way, rematch_starter, who_fires_first};
pub use par::{MedalLine, benchmark_score, medal_lines};
pub use placement::{
    Mooring, berth, margin_rule, placing_game, placing_title, readiness, ruling, waiting_ships,
};
pub use powers::{Stock, powers};
pub use progress::{Tally, progress, stage};
pub use reports::{last_report, quote, report};
#[cfg(any(target_family = "wasm", all(test, feature = "gui")))]
pub use result::headline;
pub use result::{Ending, Hits, Verdict};
pub use status::{Status, again_news, is_last_ship, last_ship_news};
pub use title::{daily_title, detail, rules_title, title};
