//! The best results at Battleboats.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Entry, Store};
use crate::rules::Ending;
use crate::rules::sea::{Mode, Variant};

const FILE: &str = "bests.json";
const KEPT: usize = 10;

/// The fields are in the order by which results rank.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Best {
    pub turns: usize,
    pub shots: usize,
    pub date: DateTime,
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    standard: Vec<Best>,
    expert: Vec<Best>,
}

impl Bests {
    pub fn of(&self, mode: Mode) -> &[Best] {
        if mode == Mode::Standard { &self.standard } else { &self.expert }
    }

    pub fn add(&mut self, mode: Mode, best: Best) {
        let list = if mode == Mode::Standard { &mut self.standard } else { &mut self.expert };
        list.push(best);
        list.sort();
        list.truncate(KEPT);
    }
}

impl Store {
    pub fn load_bests(&mut self) -> Bests {
        let mut bests: Bests = self.load_list(FILE, |store| {
            let mut bests = Bests::default();
            for Entry { name, date, summary, .. } in store.listed_results().into_iter().filter(|entry| !entry.practice)
            {
                let mode = Mode::ALL.into_iter().find(|&mode| summary.game == Variant::Boats(mode).into());
                if let Some(mode) = mode.filter(|_| summary.result == Ending::Won) {
                    bests.add(mode, Best { turns: summary.turns, shots: summary.shots, date, name });
                }
            }
            bests
        });
        for list in [&mut bests.standard, &mut bests.expert] {
            list.sort();
        }
        bests
    }

    pub(super) fn add_best(&mut self, mode: Mode, best: Best) {
        let mut bests = self.load_bests();
        bests.add(mode, best);
        self.save(FILE, &bests);
    }
}
