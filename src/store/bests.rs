//! The best results at Battleboats.

use std::collections::HashSet;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::ledger::{merge_lines, name_key};
use super::{Entry, Store, clock};
use crate::rules::sea::{BoatsMode, Rules};
use crate::rules::text::{Document, write_document};

pub(super) const FILE: &str = "bests.json";
/// How many of each mode's results are its bests.
const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub turns: usize,
    pub shots: usize,
    pub date: DateTime,
    pub name: Option<String>,
    /// Nothing for a line from outside.
    #[serde(skip)]
    pub id: Option<String>,
}

/// Each list is best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    standard: Vec<Best>,
    expert: Vec<Best>,
}

impl Document for Bests {
    const FORMAT: u64 = 1;
}

impl Best {
    fn of(game: &Entry) -> Self {
        Self {
            turns: game.summary.turns,
            shots: game.summary.shots,
            date: game.date,
            name: game.name.clone(),
            id: Some(game.id.clone()),
        }
    }

    /// What tells which game a line stands for.
    fn key(&self) -> (usize, usize, DateTime, String) {
        (
            self.turns,
            self.shots,
            self.date,
            name_key(self.name.as_deref()),
        )
    }
}

impl Bests {
    pub fn of(&self, mode: BoatsMode) -> &[Best] {
        if mode == BoatsMode::Standard {
            &self.standard
        } else {
            &self.expert
        }
    }

    fn of_mut(&mut self, mode: BoatsMode) -> &mut Vec<Best> {
        if mode == BoatsMode::Standard {
            &mut self.standard
        } else {
            &mut self.expert
        }
    }

    /// Only the first places.
    pub fn top(&self) -> Self {
        let top = |list: &[Best]| list.iter().take(PLACES).cloned().collect();
        Self {
            standard: top(&self.standard),
            expert: top(&self.expert),
        }
    }
}

impl Store {
    fn load_bests(&mut self) -> Bests {
        self.documents.load(FILE).unwrap_or_default()
    }

    /// Every ranked win. The file gets the first places, and keeps its lines from outside.
    pub(super) fn derive_bests(&mut self, games: &[Entry]) -> Bests {
        let stored = self.load_bests();
        let zone = clock::zone();
        let mut all = Bests::default();
        let mut cached = Bests::default();
        let mut is_stale = false;
        for mode in BoatsMode::ALL {
            let wins = games
                .iter()
                .filter(|game| game.is_ranked_win(Rules::boats(mode).into()));
            let mut ranked: Vec<(u64, Best)> =
                wins.map(|game| (game.order(), Best::of(game))).collect();
            let known: HashSet<_> = ranked.iter().map(|(_, best)| best.key()).collect();
            let outside = stored
                .of(mode)
                .iter()
                .filter(|line| !known.contains(&line.key()));
            ranked.extend(outside.map(|line| (clock::stamp_of(line.date, &zone), line.clone())));
            ranked.sort_by_key(|(order, best)| (best.turns, best.shots, *order));
            *all.of_mut(mode) = ranked.into_iter().map(|(_, best)| best).collect();

            let kept = all
                .of(mode)
                .iter()
                .enumerate()
                .filter(|(place, best)| *place < PLACES || best.id.is_none());
            *cached.of_mut(mode) = kept.map(|(_, best)| best.clone()).collect();
            is_stale |= merge_lines(
                &mut stored.of(mode).to_vec(),
                cached.of(mode).to_vec(),
                Best::key,
            );
        }
        if is_stale {
            self.cache(FILE, write_document(&cached));
        }
        all
    }

    /// Adds the lines of another store that no game of its own accounts for.
    pub(super) fn merge_bests(&mut self, theirs: &Bests) {
        let mut ours = self.load_bests();
        let grown = BoatsMode::ALL.map(|mode| {
            let outside = theirs.of(mode).iter().filter(|best| best.id.is_none());
            merge_lines(ours.of_mut(mode), outside.cloned().collect(), Best::key)
        });
        if grown.contains(&true) {
            self.save(FILE, &ours);
        }
    }
}
