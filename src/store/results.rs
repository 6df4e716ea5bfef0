//! A line for every past game, so that the history need not be read whole.
//!
//! The lines are a cache, spread over a fixed number of files by id so that adding one rewrites
//! little. Only the line of a game whose moves a full browser dropped holds anything that the
//! history does not.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Entry, Feat, Store};
use crate::rules::Kind;
use crate::rules::text::{Document, write_document};

const FILES: u32 = 64;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Results {
    results: Vec<Entry>,
}

impl Document for Results {
    const FORMAT: u64 = 2;

    fn format(&self) -> u64 {
        let kinds = self.results.iter().map(|line| line.summary.game);
        kinds.map(format_naming).max().unwrap_or(1)
    }
}

/// The oldest format of the results, or of the profile, that has a name for `kind`.
pub(super) fn format_naming(kind: Kind) -> u64 {
    match kind {
        Kind::Dealt | Kind::DailyDeal | Kind::Officers => 2,
        Kind::PrimesForTwo | Kind::BattleForTwo => 2,
        _ => 1,
    }
}

#[derive(Deserialize)]
struct AsWritten {
    format: u64,
    results: Vec<Entry>,
}

fn file(id: &str) -> String {
    let hash = id
        .to_lowercase()
        .bytes()
        .fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % FILES);
    format!("results/{hash:02}.json")
}

/// The line that counts for each game.
#[derive(Default)]
struct Games {
    lines: Vec<Entry>,
    places: HashMap<String, usize>,
}

impl Games {
    /// Returns the line's place, if it is now the one that counts.
    fn admit(&mut self, line: Entry) -> Option<usize> {
        let place = *self
            .places
            .entry(line.id.clone())
            .or_insert(self.lines.len());
        match self.lines.get_mut(place) {
            Some(known) if known.precedence() <= line.precedence() => return None,
            Some(known) => *known = line,
            None => self.lines.push(line),
        }
        Some(place)
    }

    fn in_order(mut self) -> Vec<Entry> {
        self.lines.retain(|game| !game.unplayed);
        self.lines
            .sort_by_cached_key(|game| (game.order(), game.id.clone()));
        self.lines
    }
}

impl Store {
    /// A file that is just as it was written needs none of the tidying that makes reading slow.
    fn load_results(&mut self, file: &str) -> Vec<Entry> {
        let as_written = self
            .documents
            .read(file)
            .and_then(|bytes| serde_json::from_slice::<AsWritten>(&bytes).ok());
        let mut lines = match as_written {
            Some(AsWritten {
                format: 1..=Results::FORMAT,
                results,
            }) => results,
            _ => {
                self.documents
                    .load::<Results>(file)
                    .unwrap_or_default()
                    .results
            }
        };
        for line in &mut lines {
            line.id = line.id.to_lowercase();
            line.file = line.file.as_deref().map(str::to_lowercase);
        }
        lines
    }

    pub(super) fn has_result(&mut self, id: &str) -> bool {
        self.load_results(&file(id))
            .iter()
            .any(|entry| entry.id == id)
    }

    /// Removes the lines with the `stale` ids, and adds the `fresh` ones in place of any with the
    /// same id.
    pub(super) fn update_results(&mut self, stale: &[String], fresh: Vec<Entry>) {
        self.exclusively(|store| {
            for (file, results) in store.changed_results(stale, fresh) {
                store.cache(&file, write_document(&results));
            }
        });
    }

    /// Adds lines that the history may not be able to bring back.
    pub(super) fn save_results(&mut self, lines: Vec<Entry>) {
        for (file, results) in self.changed_results(&[], lines) {
            self.save(&file, &results);
        }
    }

    /// The files that an update changes, with their new contents.
    fn changed_results(&mut self, stale: &[String], fresh: Vec<Entry>) -> Vec<(String, Results)> {
        let replaced: BTreeSet<String> = stale
            .iter()
            .chain(fresh.iter().map(|line| &line.id))
            .cloned()
            .collect();
        let mut by_file: HashMap<String, Vec<Entry>> =
            replaced.iter().map(|id| (file(id), Vec::new())).collect();
        for line in fresh {
            by_file.entry(file(&line.id)).or_default().push(line);
        }
        let changed = by_file.into_iter().filter_map(|(file, fresh)| {
            let before = self.load_results(&file);
            let others = before
                .iter()
                .filter(|line| !replaced.contains(&line.id))
                .cloned();
            let results: Vec<Entry> = others.chain(fresh).collect();
            (results != before).then_some((file, Results { results }))
        });
        changed.collect()
    }

    /// Every player's past games, once each, in the order played.
    pub(super) fn games(&mut self) -> Vec<Entry> {
        let mut games = Games::default();
        let unlisted = self.read_lines(&mut games);
        self.read_records(unlisted, &mut games);
        self.add_missing_feats(&mut games.lines);
        games.in_order()
    }

    /// A release that knows no feats writes lines without them, and drops those that it finds.
    fn add_missing_feats(&mut self, lines: &mut [Entry]) {
        let lacks_feats =
            |line: &&mut Entry| line.feats.is_none() && line.is_completed() && !line.moves_dropped;
        let mut fresh = Vec::new();
        for line in lines.iter_mut().filter(lacks_feats) {
            if let Some(kept) = self.load_past(line.stem()) {
                line.feats = Some(Feat::all_in(&kept.record));
                fresh.push(line.clone());
            }
        }
        if !fresh.is_empty() {
            self.update_results(&[], fresh);
        }
    }

    /// Adds the cached lines to `games`. Returns the records that have none, each with any line
    /// that was too brief.
    fn read_lines(&mut self, games: &mut Games) -> Vec<(String, Option<Entry>)> {
        // A line names its file in lower case.
        let stems = self.documents.list("history").into_iter();
        let mut files: HashMap<String, (String, bool)> = stems
            .map(|stem| (stem.to_lowercase(), (stem, false)))
            .collect();
        let mut brief = HashMap::new();
        for results in self.documents.list("results") {
            for mut line in self.load_results(&format!("results/{results}.json")) {
                match files.get_mut(line.stem()) {
                    Some((stem, _)) if line.is_too_brief() => {
                        brief.insert(stem.clone(), line);
                        continue;
                    }
                    Some((stem, has_line)) => {
                        line.file = (*stem != line.id).then(|| stem.clone());
                        *has_line = true;
                    }
                    None => line.moves_dropped = true,
                }
                games.admit(line);
            }
        }
        let unlisted = files.into_values().filter(|(_, has_line)| !has_line);
        unlisted
            .map(|(stem, _)| (stem.clone(), brief.remove(&stem)))
            .collect()
    }

    /// Adds the `unlisted` records to `games`, and to the cache.
    fn read_records(&mut self, unlisted: Vec<(String, Option<Entry>)>, games: &mut Games) {
        let mut stale = Vec::new();
        let mut fresh = BTreeSet::new();
        for (stem, brief) in unlisted {
            let Some(mut kept) = self.load_past(&stem) else {
                brief.map(|line| games.admit(line));
                continue;
            };
            kept.accuracy = kept
                .accuracy
                .or(brief.as_ref().and_then(|line| line.accuracy));
            let line = Entry::of(&kept, &stem);
            stale.extend(brief.map(|brief| brief.id).filter(|id| *id != line.id));
            fresh.extend(games.admit(line));
        }
        if !(stale.is_empty() && fresh.is_empty()) {
            self.update_results(
                &stale,
                fresh
                    .into_iter()
                    .map(|place| games.lines[place].clone())
                    .collect(),
            );
        }
    }
}
