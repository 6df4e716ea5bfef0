//! A player's totals.

use super::DOT;
use crate::play::{Records, Tally};
use crate::rules::{Kind, Level};
use crate::words::{self, say};

/// How a player has done at one game and level.
pub struct Results {
    pub kind: Kind,
    pub level: Option<Level>,
    /// The part of its finished games that were won, from 0 to 1. Practice does not count.
    pub share_won: Option<f32>,
    /// The game and the level.
    pub title: String,
    /// "3 won, 1 lost".
    pub counts: String,
    /// "Winning streak 2, best 3 · accuracy 81%".
    pub form: String,
}

impl Results {
    /// One for each game and level that `player` has played.
    pub fn of(records: &Records, player: &Option<String>) -> Vec<Self> {
        tallies_of(records, player).map(Self::new).collect()
    }

    fn new(tally: &Tally) -> Self {
        let finished = tally.won + tally.drawn + tally.lost;
        Self {
            kind: tally.game,
            level: tally.level,
            share_won: (finished > 0).then(|| tally.won as f32 / finished as f32),
            title: words::against(tally.game, tally.level),
            counts: counts(tally),
            form: form(tally),
        }
    }
}

/// A figure for all of a player's games together.
pub struct Total {
    pub label: String,
    pub figure: usize,
}

impl Total {
    pub fn all(records: &Records, player: &Option<String>) -> [Self; 3] {
        let own = || tallies_of(records, player);
        let played = records.games_of(player).count();
        let won = own().map(|tally| tally.won).sum();
        let streak = own().map(|tally| tally.best_streak).max().unwrap_or(0);
        [
            (say!("results-total-played"), played),
            (say!("results-total-won"), won),
            (say!("results-total-streak"), streak),
        ]
        .map(|(label, figure)| Self { label, figure })
    }
}

fn tallies_of<'a>(
    records: &'a Records,
    player: &'a Option<String>,
) -> impl Iterator<Item = &'a Tally> {
    let tallies = records.tallies.iter();
    tallies.filter(move |tally| tally.name == *player)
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
