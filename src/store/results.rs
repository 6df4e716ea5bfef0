//! A line for every past game, so that Records need not read the games themselves.
//!
//! The lines are spread over a fixed number of files by id, so that adding one rewrites little. A game
//! in the history that has no line is given one again when the lines are next read.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::{Record, Summary};

const FILES: u32 = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub name: Option<String>,
    /// When it ended.
    pub date: DateTime,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// Whether it counted until a hint or an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aided: bool,
    /// Nothing until the coach has marked the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
}

#[derive(Default, Serialize, Deserialize)]
struct Results {
    results: Vec<Entry>,
}

impl Entry {
    /// Nothing for a record with no id.
    pub fn of(record: &Record) -> Option<Self> {
        Some(Self {
            id: record.id.clone()?,
            name: record.name.as_ref().map(ToString::to_string),
            date: record.ended.or_else(|| record.date.as_ref()?.parse().ok()).unwrap_or_default(),
            summary: record.summary(),
            practice: record.is_practice(),
            aided: record.is_practice() && !record.chosen && !record.copied,
            accuracy: None,
        })
    }
}

fn file(id: &str) -> String {
    let hash = id.to_lowercase().bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % FILES);
    format!("results/{hash:02}.json")
}

impl Store {
    fn load_results(&mut self, file: &str) -> Vec<Entry> {
        self.load::<Results>(file).unwrap_or_default().results
    }

    pub(super) fn result(&mut self, id: &str) -> Option<Entry> {
        self.load_results(&file(id)).into_iter().find(|entry| entry.id.eq_ignore_ascii_case(id))
    }

    pub(super) fn listed_results(&mut self) -> Vec<Entry> {
        self.ids("results").iter().flat_map(|file| self.load_results(&format!("results/{file}.json"))).collect()
    }

    /// How many games that count have ended just as this one did.
    pub(super) fn count_twins(&mut self, entry: &Entry) -> usize {
        let is_twin = |other: &&Entry| {
            (&other.name, other.date, other.summary, other.practice) == (&entry.name, entry.date, entry.summary, false)
        };
        self.listed_results().iter().filter(is_twin).count()
    }

    /// Adds the entries, in place of any with the same id.
    pub(super) fn put_results(&mut self, entries: Vec<Entry>) {
        let mut by_file: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        for entry in entries {
            by_file.entry(file(&entry.id)).or_default().push(entry);
        }
        for (file, entries) in by_file {
            let mut results = self.load_results(&file);
            results.retain(|old| entries.iter().all(|new| !new.id.eq_ignore_ascii_case(&old.id)));
            results.extend(entries);
            self.save(&file, &Results { results });
        }
    }

    pub fn set_accuracy(&mut self, id: &str, accuracy: u8) {
        self.exclusively(|store| {
            let entry = store.result(id).map(|entry| Entry { accuracy: Some(accuracy), ..entry });
            store.put_results(entry.into_iter().collect());
        });
    }

    /// Every player's past games, in the order in which they began.
    pub fn results(&mut self) -> Vec<Entry> {
        let mut entries = self.listed_results();
        let known: BTreeSet<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        let mut missing = self.ids("history");
        missing.retain(|id| !known.contains(id.as_str()) && !known.contains(id.to_lowercase().as_str()));
        if !missing.is_empty() {
            entries.extend(self.exclusively(|store| {
                let found: Vec<Entry> = missing.iter().filter_map(|id| Entry::of(&store.past_game(id)?)).collect();
                store.put_results(found.clone());
                found
            }));
        }
        entries.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        entries
    }
}
