//! Results by player, game and level.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Serialize;

use crate::rules::{Ending, Kind, Level};
use crate::store::Entry;

/// Its fields are those of `statistics` in `wardroom records --json`. A practice game counts only
/// in `practice`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tally {
    pub name: Option<String>,
    pub game: Kind,
    pub level: Option<Level>,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub abandoned: usize,
    pub practice: usize,
    /// Wins in a row.
    pub streak: usize,
    pub best_streak: usize,
    /// The mean of the games that have one.
    pub accuracy: Option<u8>,
}

impl Tally {
    /// Of one player's games of one kind and level, in the order played.
    fn of(games: &[&Entry]) -> Self {
        let counted = || games.iter().filter(|game| !game.practice);
        let ended = |ending| {
            counted()
                .filter(|game| game.summary.result == ending)
                .count()
        };
        let accuracies: Vec<u8> = counted().filter_map(|game| game.accuracy).collect();
        let (streak, best_streak) = streaks(games);
        let first = games[0];
        Self {
            name: first.name.clone(),
            game: first.summary.game,
            level: first.summary.level,
            won: ended(Ending::Won),
            drawn: ended(Ending::Drawn),
            lost: ended(Ending::Lost),
            abandoned: ended(Ending::Unfinished),
            practice: games.len() - counted().count(),
            streak,
            best_streak,
            accuracy: mean(&accuracies),
        }
    }
}

/// Sorted by name, game and level. `games` are in the order played. Those between two people are
/// tallied head to head instead.
pub fn tallies(games: &[Entry]) -> Vec<Tally> {
    let mut groups: BTreeMap<_, Vec<&Entry>> = BTreeMap::new();
    for game in games.iter().filter(|game| !game.summary.game.is_for_two()) {
        let key = (&game.name, game.summary.game, game.summary.level);
        groups.entry(key).or_default().push(game);
    }
    groups.values().map(|group| Tally::of(group)).collect()
}

fn mean(accuracies: &[u8]) -> Option<u8> {
    if accuracies.is_empty() {
        return None;
    }
    let sum: f64 = accuracies.iter().copied().map(f64::from).sum();
    Some((sum / accuracies.len() as f64).round() as u8)
}

/// The run of wins at the end, and the longest.
///
/// A hint or an undo does not stop a loss from ending a streak, or a game going badly could always
/// be got out of.
pub(super) fn streaks(games: &[&Entry]) -> (usize, usize) {
    let mut streak = 0;
    let mut best = 0;
    for game in games {
        match game.summary.result {
            Ending::Won if !game.practice => streak += 1,
            Ending::Won => {}
            _ if !game.practice || game.aided => streak = 0,
            _ => {}
        }
        best = best.max(streak);
    }
    (streak, best)
}

/// How many of `days` follow one another, up to `last`.
pub(super) fn days_in_a_row(days: &BTreeSet<Date>, last: Date) -> usize {
    let backwards = std::iter::successors(Some(last), |day| day.yesterday().ok());
    backwards.take_while(|day| days.contains(day)).count()
}
