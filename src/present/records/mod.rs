//! Records: a player's past games, results and progress.

mod commendations;
mod games;
mod head_to_head;
mod progress;
mod results;

pub use commendations::{Cabinet, Citation};
pub use games::{PastGame, rounds_score};
pub use head_to_head::{head_to_head, head_to_head_in};
pub use progress::{Trend, kinds_played};
pub use results::{Results, Total};

use crate::play::{CurrentPlayer, Records};
use crate::rules::text::excerpt;
use crate::words::say;

/// What stands between the details on one line.
pub const DOT: &str = " · ";

/// A name from the history, made fit to show. Games played before registering have none.
pub fn player_name(name: &Option<String>) -> String {
    match name {
        Some(name) => excerpt(name),
        None => say!("records-guest"),
    }
}

/// The player whose records are shown first.
pub fn first_player(records: &Records, current: &CurrentPlayer) -> Option<String> {
    records.spelling_of(current.profile.name.as_ref())
}

/// The player after `shown` in the alphabet, going round, if there is another.
pub fn next_player(records: &Records, shown: &Option<String>) -> Option<Option<String>> {
    let players = records.players();
    let later = players.iter().find(|name| *name > shown);
    let next = later.or(players.first())?;
    (next != shown).then(|| next.clone())
}
