//! A line of the list of past games.

use std::cmp::Ordering;

use jiff::civil::DateTime;

use super::DOT;
use crate::play::Request;
use crate::rules::text::excerpt;
use crate::rules::tiles::campaign::{Officer, Voyage};
use crate::rules::{Ending, Kind, Summary};
use crate::store::Entry;
use crate::words::{self, say};

pub struct PastGame {
    pub kind: Kind,
    /// Whether it is a win that counts.
    pub is_won: bool,
    /// The game and the level.
    pub title: String,
    pub date: DateTime,
    /// "Won in 41 shots · accuracy 81% · practice".
    pub outcome: String,
    /// What opens its review, if it has one.
    pub review: Option<Request>,
}

impl PastGame {
    pub fn of(entry: &Entry) -> Self {
        let mut details = vec![ending(entry)];
        details.extend(entry.summary.campaign.into_iter().flat_map(voyage));
        if let Some(accuracy) = entry.accuracy {
            details.push(say!("records-accuracy", accuracy));
        }
        if entry.practice {
            details.push(say!("records-practice"));
        }
        if !entry.has_review() {
            details.push(say!("records-no-review"));
        }
        Self {
            kind: entry.summary.game,
            is_won: entry.is_ranked_win(entry.summary.game) || entry.is_win_over_friend(),
            title: match &entry.friend {
                Some(friend) => words::against_friend(entry.summary.game, &excerpt(friend)),
                None => words::against(entry.summary.game, entry.summary.level),
            },
            date: entry.date,
            outcome: details.join(DOT),
            review: entry
                .has_review()
                .then(|| Request::ReviewPast(entry.id.clone())),
        }
    }
}

/// "Won 2–1", from the rounds won and lost.
pub fn rounds_score([won, lost]: [usize; 2]) -> String {
    match won.cmp(&lost) {
        Ordering::Greater => say!("records-rounds-won", won, lost),
        Ordering::Equal => say!("records-rounds-drawn", won, lost),
        Ordering::Less => say!("records-rounds-lost", won, lost),
    }
}

fn ending(entry: &Entry) -> String {
    let Summary { turns, shots, .. } = entry.summary;
    match entry.summary.result {
        _ if let Some(rounds) = entry.rounds => rounds_score(rounds),
        Ending::Won if entry.summary.game.is_for_two() => say!("records-won"),
        Ending::Won if turns > shots => say!("records-won-in-turns", turns),
        Ending::Won if shots > 0 => say!("records-won-in-shots", shots),
        Ending::Won => say!("records-won"),
        Ending::Drawn => say!("records-drawn"),
        Ending::Lost => say!("records-lost"),
        Ending::Unfinished => say!("records-abandoned"),
    }
}

/// How far a campaign came, or at what cost it was won.
fn voyage(end: Voyage) -> [String; 2] {
    let feat = if end.beaten < Officer::ALL.len() {
        say!("records-officers-beaten", count = end.beaten)
    } else {
        say!("records-lanterns", count = end.lanterns)
    };
    [say!("records-rank", rank = end.rank.get()), feat]
}
