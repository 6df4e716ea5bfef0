//! Saved games and other places to go back to, in words.

use jiff::civil::{Date, DateTime};

use crate::play::game::{Bookmark, Request};
use crate::play::{primes, sea};
use crate::rules::{Game, Kind, Record};

/// Something to go back to, in words.
pub struct Resumable {
    pub place: Bookmark,
    /// For the menu: "round 2 of 5".
    pub brief: String,
    /// For a list: "21 With Primes, Hard", and then "round 2 of 5, practice".
    pub title: String,
    pub progress: String,
}

impl Resumable {
    pub(super) fn of(place: Bookmark, today: Date) -> Option<Self> {
        let (brief, title, progress) = match &place {
            Bookmark::Placement { level, .. } => (
                "placing ships".into(),
                Kind::SeaBattle.against(Some(*level)),
                "placing ships".into(),
            ),
            Bookmark::Table {
                record,
                last_summary: true,
                ..
            } => (
                "your last result".into(),
                title(record, today),
                "over, with its result to see".into(),
            ),
            Bookmark::Table { record, .. } => {
                (brief(record, today), title(record, today), progress(record))
            }
            _ => return None,
        };
        Some(Self {
            place,
            brief,
            title,
            progress,
        })
    }

    /// Its line in a list: "round 2 of 5 · begun 26 Dec, 09:07".
    pub fn detail(&self) -> String {
        let began = match &self.place {
            Bookmark::Table { record, .. } => record
                .date
                .as_ref()
                .and_then(|date| date.parse::<DateTime>().ok()),
            _ => None,
        };
        began.map_or(self.progress.clone(), |date| {
            format!(
                "{} · begun {}",
                self.progress,
                date.strftime("%-d %b, %H:%M")
            )
        })
    }

    /// A game that is over has nothing left to give up.
    pub fn give_up(&self) -> Option<Request> {
        let is_over = matches!(
            self.place,
            Bookmark::Table {
                last_summary: true,
                ..
            }
        );
        (!is_over).then(|| Request::GiveUp(self.place.clone()))
    }
}

/// "21 With Primes, Hard, round 2 of 5".
pub fn describe_save(record: &Record, today: Date) -> String {
    format!("{}, {}", title(record, today), progress(record))
}

fn title(record: &Record, today: Date) -> String {
    let name = record.kind().against(record.summary().level);
    earlier_day(record, today).map_or(name.clone(), |day| format!("{name} of {day}"))
}

/// The date of a daily challenge that is not today's.
pub fn earlier_day(record: &Record, today: Date) -> Option<String> {
    record
        .daily
        .filter(|&day| day != today)
        .map(|day| day.strftime("%-d %b").to_string())
}

fn progress(record: &Record) -> String {
    position(record)
        + if record.is_practice() {
            ", practice"
        } else {
            ""
        }
}

/// "round 2 of 5" or "turn 7".
fn position(record: &Record) -> String {
    match &record.game {
        Game::Primes(log) => primes::wording::round_of(log.rounds.len(), log.setup).to_lowercase(),
        Game::Sea(log) if log.variant.is_battle() => {
            format!("turn {}", log.moves.len().div_ceil(2) + 1)
        }
        Game::Sea(log) => format!("turn {}", log.moves.len() + 1),
    }
}

fn brief(record: &Record, today: Date) -> String {
    match (&record.game, earlier_day(record, today)) {
        (Game::Primes(_), _) => position(record),
        (Game::Sea(_), Some(day)) => format!("Daily of {day}"),
        (Game::Sea(_), None) if record.daily.is_some() => format!("Daily, {}", position(record)),
        (Game::Sea(log), None) => {
            format!("{}, {}", sea::wording::title(log.variant), position(record))
        }
    }
}
