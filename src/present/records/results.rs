//! A player's totals.

use super::DOT;
use crate::play::{Records, Tally};
use crate::words::{self, say};

/// How a player has done at one game and level.
pub struct Results {
    /// The game and the level.
    pub title: String,
    /// "3 won, 1 lost".
    pub counts: String,
    /// "Streak 2, best 3 · accuracy 81%".
    pub form: String,
}

impl Results {
    /// One for each game and level that `player` has played.
    pub fn of(records: &Records, player: &Option<String>) -> Vec<Self> {
        let own = records.tallies.iter().filter(|tally| tally.name == *player);
        own.map(Self::new).collect()
    }

    fn new(tally: &Tally) -> Self {
        Self {
            title: words::against(tally.game, tally.level),
            counts: counts(tally),
            form: form(tally),
        }
    }
}

/// Leaves out whatever has never happened.
fn counts(tally: &Tally) -> String {
    let unless_zero = |count, describe: fn(usize) -> String| (count > 0).then(|| describe(count));
    let counts = [
        unless_zero(tally.won, |count| say!("results-won", count)),
        unless_zero(tally.drawn, |count| say!("results-drawn", count)),
        unless_zero(tally.lost, |count| say!("results-lost", count)),
        unless_zero(tally.abandoned, |count| say!("results-abandoned", count)),
        unless_zero(tally.practice, |count| say!("results-practice", count)),
    ];
    words::commas(counts.into_iter().flatten())
}

fn form(tally: &Tally) -> String {
    let best = tally.best_streak;
    let mut details = vec![say!("results-streak", streak = tally.streak, best)];
    if let Some(accuracy) = tally.accuracy {
        details.push(say!("records-accuracy", accuracy));
    }
    details.join(DOT)
}
