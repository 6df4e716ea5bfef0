//! A player's totals.

use super::DOT;
use super::head_to_head::standing;
use crate::play::{Records, Rivalry, Tally};
use crate::rules::text::excerpt;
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
    /// One for each game and level that `player` has played, after one for each friend and game.
    pub fn of(records: &Records, player: &Option<String>) -> Vec<Self> {
        let friends = rivalries_of(records, player).map(Self::against_friend);
        friends
            .chain(tallies_of(records, player).map(Self::new))
            .collect()
    }

    fn against_friend(rivalry: Rivalry) -> Self {
        let ([won, lost], drawn) = (rivalry.won, rivalry.drawn);
        Self {
            kind: rivalry.game,
            level: None,
            share_won: Some(won as f32 / (won + drawn + lost) as f32),
            title: words::against_friend(rivalry.game, &excerpt(&rivalry.names[1])),
            counts: counts([won, drawn, lost, 0, 0]),
            form: standing(&rivalry),
        }
    }

    fn new(tally: &Tally) -> Self {
        let finished = tally.won + tally.drawn + tally.lost;
        Self {
            kind: tally.game,
            level: tally.level,
            share_won: (finished > 0).then(|| tally.won as f32 / finished as f32),
            title: words::against(tally.game, tally.level),
            counts: counts([
                tally.won,
                tally.drawn,
                tally.lost,
                tally.abandoned,
                tally.practice,
            ]),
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

/// With `player` first in each.
fn rivalries_of<'a>(
    records: &'a Records,
    player: &'a Option<String>,
) -> impl Iterator<Item = Rivalry> {
    let rivalries = records.head_to_head.iter();
    rivalries.filter_map(move |rivalry| rivalry.seen_by(player.as_ref()?))
}

/// Leaves out whatever has never happened.
fn counts([won, drawn, lost, abandoned, practice]: [usize; 5]) -> String {
    let unless_zero = |count, describe: fn(usize) -> String| (count > 0).then(|| describe(count));
    let counts = [
        unless_zero(won, |count| say!("results-won", count)),
        unless_zero(drawn, |count| say!("results-drawn", count)),
        unless_zero(lost, |count| say!("results-lost", count)),
        unless_zero(abandoned, |count| say!("results-abandoned", count)),
        unless_zero(practice, |count| say!("results-practice", count)),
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
