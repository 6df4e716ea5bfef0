//! Results by player, game and level.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::rules::{Ending, Kind, Level};
use crate::store::Entry;

/// Its fields are those of `statistics` in `wardroom records --json`. Practice counts only in `practice`.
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
    /// "3 won, 1 lost · streak 2, best 3 · accuracy 81%".
    pub fn words(&self) -> [String; 2] {
        let counts = [
            (self.won, "won"),
            (self.drawn, "drawn"),
            (self.lost, "lost"),
            (self.abandoned, "abandoned"),
            (self.practice, "practice"),
        ];
        let counts = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{count} {what}"));
        let accuracy = self
            .accuracy
            .map_or(String::new(), |accuracy| format!(" · accuracy {accuracy}%"));
        [
            counts.collect::<Vec<_>>().join(", "),
            format!(
                "Streak {}, best {}{accuracy}",
                self.streak, self.best_streak
            ),
        ]
    }
}

/// Sorted by name, game and level. `games` are in the order played.
///
/// A hint or an undo does not stop a loss from ending a streak, or a game going badly could always be got out of.
pub fn tallies(games: &[Entry]) -> Vec<Tally> {
    let mut groups: BTreeMap<_, Vec<&Entry>> = BTreeMap::new();
    for game in games {
        groups
            .entry((&game.name, game.summary.game, game.summary.level))
            .or_default()
            .push(game);
    }
    let tally =
        |((name, game, level), all): ((&Option<String>, Kind, Option<Level>), Vec<&Entry>)| {
            let counting: Vec<&Entry> = all
                .iter()
                .copied()
                .filter(|entry| !entry.practice)
                .collect();
            let count = |result| {
                counting
                    .iter()
                    .filter(|entry| entry.summary.result == result)
                    .count()
            };
            let [won, drawn, lost, abandoned] =
                [Ending::Won, Ending::Drawn, Ending::Lost, Ending::Unfinished].map(count);
            let practice = all.len() - counting.len();
            let marks: Vec<f64> = counting
                .iter()
                .filter_map(|entry| entry.accuracy.map(f64::from))
                .collect();
            let accuracy = (!marks.is_empty())
                .then(|| (marks.iter().sum::<f64>() / marks.len() as f64).round() as u8);
            let (streak, best_streak) = streaks(&all);
            Tally {
                name: name.clone(),
                game,
                level,
                won,
                drawn,
                lost,
                abandoned,
                practice,
                streak,
                best_streak,
                accuracy,
            }
        };
    groups.into_iter().map(tally).collect()
}

/// The run of wins at the end, and the longest.
fn streaks(games: &[&Entry]) -> (usize, usize) {
    let (mut streak, mut best) = (0, 0);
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
