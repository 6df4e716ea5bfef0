//! The lists of the daily challenge and the daily deal: the one try that counts on each day.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::ledger::merge_lines;
use super::{Entry, Store};
use crate::rules::text::{Document, write_document};
use crate::rules::{Ending, Kind, Record};

pub(super) const CHALLENGE_FILE: &str = "daily.json";
pub(super) const DEAL_FILE: &str = "daily-deal.json";

/// The games that have one try a day.
pub const DAILIES: [Kind; 2] = [Kind::Daily, Kind::DailyDeal];

fn file(daily: Kind) -> &'static str {
    match daily {
        Kind::DailyDeal => DEAL_FILE,
        _ => CHALLENGE_FILE,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub day: Date,
    pub id: String,
    pub name: Option<String>,
    /// Nothing while it is being played.
    pub result: Option<Ending>,
    pub shots: usize,
    /// Those won and those lost, in a finished daily deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<[usize; 2]>,
    pub practice: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tries {
    tries: Vec<Try>,
}

impl Document for Tries {
    const FORMAT: u64 = 1;
}

/// How good a game's claim to be its day's try is, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Played,
    /// Only the list's own file knows of it.
    Listed,
    /// It was practice from the start, or has been given away since.
    Chosen,
}

impl Claim {
    fn of(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Played }
    }
}

impl Try {
    /// Whether it was played to its end, won or lost, with no help.
    pub fn is_completed(&self) -> bool {
        !self.practice && self.result.is_some_and(|end| end != Ending::Unfinished)
    }

    fn ended(game: &Entry) -> Option<(Claim, Self)> {
        let Entry {
            id,
            name,
            summary,
            practice,
            ..
        } = game.clone();
        let ended = Self {
            day: game.day?,
            id,
            name,
            result: Some(summary.result),
            shots: summary.shots,
            rounds: game.rounds,
            practice,
        };
        Some((Claim::of(game.is_chosen()), ended))
    }

    fn under_way(save: &Record) -> Option<(Claim, Self)> {
        let day = save.daily.filter(|_| save.is_begun())?;
        let name = save.name.as_ref().map(ToString::to_string);
        let begun = Self {
            day,
            id: save.id.clone()?,
            name,
            result: None,
            shots: 0,
            rounds: None,
            practice: false,
        };
        Some((Claim::of(save.chosen), begun))
    }
}

impl Store {
    fn load_tries(&mut self, daily: Kind) -> Vec<Try> {
        let stored: Option<Tries> = self.documents.load(file(daily));
        stored.unwrap_or_default().tries
    }

    /// Each day's try, newest first. Any other game of that `daily` becomes practice in `games`.
    pub(super) fn derive_tries(
        &mut self,
        daily: Kind,
        games: &mut [Entry],
        saves: &[Record],
    ) -> Vec<Try> {
        let stored = self.load_tries(daily);
        let mut unclaimed: HashMap<&str, &Try> =
            stored.iter().map(|line| (line.id.as_str(), line)).collect();
        let mut dailies: Vec<&mut Entry> = games
            .iter_mut()
            .filter(|game| game.summary.game == daily)
            .collect();
        for game in &mut dailies {
            let line = unclaimed.remove(game.id.as_str());
            game.day = game.day.or(line.map(|line| line.day));
        }
        let mut claims: Vec<(Claim, Try)> =
            dailies.iter().filter_map(|game| Try::ended(game)).collect();
        let saves = saves.iter().filter(|save| save.kind() == daily);
        for (claim, begun) in saves.filter_map(Try::under_way) {
            unclaimed.remove(begun.id.as_str());
            claims.push((claim, begun));
        }
        let outside = stored
            .iter()
            .filter(|line| unclaimed.contains_key(line.id.as_str()));
        claims.extend(outside.map(|line| (Claim::Listed, line.clone())));
        claims.sort_by_key(|(claim, _)| *claim);

        let mut by_day = BTreeMap::new();
        for (_, claimant) in claims {
            by_day.entry(claimant.day).or_insert(claimant);
        }
        for game in dailies {
            if game
                .day
                .and_then(|day| by_day.get(&day))
                .is_some_and(|first| first.id != game.id)
            {
                game.practice = true;
                game.aided = false;
            }
        }
        let tries: Vec<Try> = by_day.into_values().rev().collect();
        let listed: HashMap<Date, &Try> = stored.iter().map(|line| (line.day, line)).collect();
        if tries
            .iter()
            .any(|each| listed.get(&each.day) != Some(&each))
        {
            self.cache(
                file(daily),
                write_document(&Tries {
                    tries: tries.clone(),
                }),
            );
        }
        tries
    }

    /// Adds another store's tries for the days that have none here.
    pub(super) fn merge_tries(&mut self, daily: Kind, theirs: Vec<Try>) {
        let mut tries = self.load_tries(daily);
        if merge_lines(&mut tries, theirs, |each| each.day) {
            self.save(file(daily), &Tries { tries });
        }
    }
}
