//! The rankings in words.

use std::ops::RangeBounds;

use super::records::{player_name, rounds_score};
use crate::play::{Score, Standing, Standings};
use crate::rules::Kind;
use crate::store::DAILIES;
use crate::words::{self, say};

/// How many places of a ranking are shown at a time.
pub const PLACES: usize = 10;

/// A line of a ranking.
pub struct Line {
    /// Counted from 1.
    pub place: usize,
    /// Whether `place` is a rank. A daily's tries are only in order of date.
    pub is_ranked: bool,
    pub score: String,
    pub date: String,
    pub name: String,
    /// Whether it is the game just finished.
    pub is_latest: bool,
}

impl Line {
    fn new(standing: &Standing, kind: Kind) -> Self {
        Self {
            place: standing.place,
            is_ranked: is_ranked(kind),
            score: describe(standing.score),
            date: words::date(standing.date),
            name: match standing.name {
                Some(_) => player_name(standing.name),
                None => "–".into(),
            },
            is_latest: standing.is_latest,
        }
    }

    /// The line as it is read out.
    pub fn sentence(&self) -> String {
        let score = self.score.as_str();
        let name = self.name.as_str();
        let date = self.date.as_str();
        if self.is_ranked {
            say!("ranking-place", place = self.place, score, name, date)
        } else {
            say!("ranking-try", score, name, date)
        }
    }
}

/// Whether its list has places. A daily's is in order of date.
pub fn is_ranked(kind: Kind) -> bool {
    !DAILIES.contains(&kind)
}

pub fn list_title(kind: Kind) -> String {
    match kind {
        Kind::Challenge => say!("ranking-title-challenge"),
        Kind::Daily => say!("ranking-title-daily"),
        Kind::DailyDeal => say!("ranking-title-daily-deal"),
        _ => say!("ranking-title-bests", game = kind.to_string()),
    }
}

/// The lines at the indices in `range`, and the game just finished wherever it came.
pub fn lines(standings: &Standings, kind: Kind, range: impl RangeBounds<usize>) -> Vec<Line> {
    let shown = standings.lines(kind, range);
    shown.iter().map(|line| Line::new(line, kind)).collect()
}

/// Where the game just finished came, as it is read out.
pub fn latest_place(standings: &Standings, kind: Kind) -> Option<String> {
    let latest = lines(standings, kind, ..0).pop()?;
    let title = list_title(kind);
    Some(say!("ranking-latest", title, line = latest.sentence()))
}

/// What is wrong with the file that a ranking was read from.
pub fn complaints(standings: &Standings, kind: Kind) -> Vec<String> {
    if kind != Kind::Challenge {
        return Vec::new();
    }
    let complaints = standings.complaints.iter();
    complaints.map(ToString::to_string).collect()
}

fn describe(score: Score) -> String {
    match score {
        Score::Shots(count) => say!("shots", count),
        Score::TurnsAndShots { turns, shots } => {
            words::commas([say!("turns", count = turns), say!("shots", count = shots)])
        }
        Score::Practice => say!("ranking-practice"),
        Score::Begun => say!("ranking-begun"),
        Score::Abandoned => say!("records-abandoned"),
        Score::OutOfShots => say!("ranking-out-of-shots"),
        Score::Rounds(rounds) => rounds_score(rounds),
    }
}
