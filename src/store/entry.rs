//! A past game in brief: its line in the results.

use std::ops::Not;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::history::Kept;
use super::{DAILIES, Feat, clock, rounds_won_and_lost};
use crate::rules::{Ending, Game, Kind, Record, Summary};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub name: Option<String>,
    /// The other person, in a game between two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    /// When it ended, in local time.
    pub date: DateTime,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub practice: bool,
    /// Whether it counted until a hint or an undo.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub aided: bool,
    /// Nothing until the coach has marked the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
    /// Nothing unless it is a finished game that counts, whose moves have been looked through.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feats: Option<Vec<Feat>>,
    /// A line with no stamp has none of the fields below it either.
    #[serde(skip_serializing_if = "Option::is_none")]
    stamp: Option<u64>,
    /// The day of a daily challenge or a daily deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Those won and those lost, in a finished daily deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<[usize; 2]>,
    /// Whether it was abandoned after a whole round of 21 With Primes.
    #[serde(default, skip_serializing_if = "Not::not")]
    has_round: bool,
    /// Whether it was abandoned before the player's first move.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) unplayed: bool,
    /// The stem of its record's file, where that is not its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<String>,
    /// Whether its record is gone.
    #[serde(skip)]
    pub moves_dropped: bool,
}

impl Entry {
    pub(super) fn of(
        Kept {
            record,
            stamp,
            accuracy,
        }: &Kept,
        stem: &str,
    ) -> Self {
        let id = record.id.clone().unwrap_or_default();
        let summary = record.summary();
        let abandoned = summary.result == Ending::Unfinished;
        // Two people agree on their own undos and seeds.
        let practice = match record.is_for_two() {
            true => record.copied,
            false => record.is_practice(),
        };
        let mut entry = Self {
            name: record.name.as_ref().map(ToString::to_string),
            friend: record.friend().map(ToString::to_string),
            date: record
                .ended
                .or_else(|| start_date(record))
                .unwrap_or_default(),
            summary,
            practice,
            aided: practice && !record.chosen && !record.copied,
            accuracy: *accuracy,
            stamp: *stamp,
            day: record.daily.filter(|_| DAILIES.contains(&summary.game)),
            rounds: (summary.game == Kind::DailyDeal && !abandoned)
                .then(|| rounds_won_and_lost(record)),
            feats: None,
            has_round: abandoned
                && matches!(&record.game, Game::Primes(log) if log.finished_rounds() > 0),
            unplayed: abandoned && !record.is_begun(),
            file: (stem != id).then(|| stem.to_owned()),
            moves_dropped: false,
            id,
        };
        entry.feats = entry.is_completed().then(|| Feat::all_in(record));
        let correction = if abandoned && stamp.is_none() {
            clock_put_back(record)
        } else {
            0
        };
        entry.stamp = Some(entry.order().saturating_sub(correction));
        entry
    }

    /// Its place among the games played. With no stamp it is when the game began, as its id tells.
    pub fn order(&self) -> u64 {
        let began = || self.id.split_once('-')?.0.parse().ok();
        self.stamp
            .or_else(began)
            .unwrap_or_else(|| clock::stamp_of(self.date, &TimeZone::UTC))
    }

    pub fn is_finished(&self) -> bool {
        self.summary.result != Ending::Unfinished
    }

    /// Whether it is a finished game that counts, as none between two people does.
    pub fn is_completed(&self) -> bool {
        self.is_finished() && !self.practice && !self.summary.game.is_for_two()
    }

    pub fn is_ranked_win(&self, kind: Kind) -> bool {
        self.is_completed() && (self.summary.game, self.summary.result) == (kind, Ending::Won)
    }

    pub fn is_win_over_friend(&self) -> bool {
        self.summary.game.is_for_two() && self.summary.result == Ending::Won && !self.practice
    }

    pub fn has_review(&self) -> bool {
        !self.moves_dropped && (self.is_finished() || self.has_round)
    }

    /// Whether the seed or the position was the player's own choice.
    pub(super) fn is_chosen(&self) -> bool {
        self.practice && !self.aided
    }

    pub(super) fn stem(&self) -> &str {
        self.file.as_deref().unwrap_or(&self.id)
    }

    /// Whether it has no stamp, and its record has more to tell: a day, how far it got, or what it
    /// is a copy of.
    pub(super) fn is_too_brief(&self) -> bool {
        self.stamp.is_none()
            && (self.summary.game == Kind::Daily || !self.is_finished() || self.is_chosen())
    }

    /// Of the lines of one game, the least is the one that counts: its first finish.
    pub(super) fn precedence(&self) -> impl Ord {
        (
            !self.is_finished(),
            self.order(),
            self.moves_dropped,
            self.accuracy.is_none(),
            self.file.is_some(),
        )
    }
}

fn start_date(record: &Record) -> Option<DateTime> {
    record.date.as_ref()?.parse().ok()
}

/// The milliseconds by which a game seems to have ended before it began.
fn clock_put_back(record: &Record) -> u64 {
    let span = start_date(record)
        .zip(record.ended)
        .map(|(start, end)| start.duration_since(end));
    span.and_then(|span| span.as_millis().try_into().ok())
        .unwrap_or(0)
}
