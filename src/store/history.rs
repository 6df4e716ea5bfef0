//! Finished and abandoned games, one record a file. All else about them is derived from these.
//!
//! A game's moves and result are written once. A finish that follows an abandonment, as it may when
//! two copies have one game open, gets a second file.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Entry, Problem, Store, clock, saves};
use crate::rules::Record;
use crate::rules::sea::Memory;
use crate::rules::text::Document;

/// How many old games make way at a time.
const EVICTED: usize = 20;
/// In bytes.
const LONGEST_STEM: usize = 200;

/// A record, with what the store adds to it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    #[serde(flatten)]
    pub record: Record,
    /// When it was last played: see [`clock::stamp_after`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<u64>,
    /// Nothing until the coach has marked the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
}

impl Document for Kept {
    const FORMAT: u64 = Record::FORMAT;

    fn format(&self) -> u64 {
        self.record.format()
    }
}

impl Kept {
    pub fn new(record: Record, stamp: u64) -> Self {
        Self {
            record,
            stamp: Some(stamp),
            accuracy: None,
        }
    }
}

/// A game in the history, and where it is.
pub(super) struct Filed {
    /// The name of its file, less the folder and `.json`.
    stem: String,
    pub kept: Kept,
}

/// A record with every field that its file has, whether or not this release knows it.
#[derive(Serialize, Deserialize)]
struct Verbatim(Map<String, Value>);

impl Document for Verbatim {
    const FORMAT: u64 = Record::FORMAT;
}

pub(super) fn file(stem: &str) -> String {
    format!("history/{stem}.json")
}

/// The stem of a game's second file.
fn late_finish(id: &str) -> String {
    format!("{id}.finished")
}

/// Whether text from inside a document is safe as the name of a file.
pub(super) fn is_file_name(stem: &str) -> bool {
    let is_unsafe = |letter: char| matches!(letter, '/' | '\\' | ':') || letter.is_control();
    (1..=LONGEST_STEM).contains(&stem.len()) && !stem.contains(is_unsafe)
}

// Reading.
impl Store {
    pub fn past_game(&mut self, id: &str) -> Option<Record> {
        Some(self.filed_anywhere(id)?.kept.record)
    }

    /// A game is known by the id inside it, whatever its file is called.
    pub(super) fn load_past(&mut self, stem: &str) -> Option<Kept> {
        let mut kept: Kept = self.documents.load(&file(stem))?;
        let has_id = kept.record.id.as_deref().is_some_and(is_file_name);
        if !has_id {
            // The player put it there.
            kept.record.id = Some(stem.to_lowercase());
            kept.record.chosen = true;
        }
        Some(kept)
    }

    /// The game with this id, if its file still has the name that it was given.
    pub(super) fn filed(&mut self, id: &str) -> Option<Filed> {
        if !is_file_name(id) {
            return None;
        }
        self.filed_as(late_finish(id))
            .or_else(|| self.filed_as(id.to_owned()))
    }

    /// As [`Self::filed`], even if the file has been renamed.
    fn filed_anywhere(&mut self, id: &str) -> Option<Filed> {
        if let Some(filed) = self.filed(id) {
            return Some(filed);
        }
        let entry = self.games().into_iter().find(|game| game.id == id)?;
        self.filed_as(entry.file?)
    }

    fn filed_as(&mut self, stem: String) -> Option<Filed> {
        let kept = self.load_past(&stem)?;
        Some(Filed { stem, kept })
    }
}

// Adding.
impl Store {
    /// Moves a game to the history. Only its first finish counts, and one that never began leaves
    /// no trace.
    pub fn end_game(&mut self, record: &Record, now: Timestamp) {
        let Some(id) = record.id.as_deref() else {
            return;
        };
        self.seen.remove(id);
        self.exclusively(|store| {
            let is_finish = record.is_finished();
            let mut record = store.furthest_played(id, record);
            let games = store.games();
            let is_new = match games.iter().find(|game| game.id == id) {
                Some(earlier) => is_finish && !earlier.is_finished(),
                None => is_finish || record.is_begun(),
            };
            if !is_new {
                store.drop_save_once_filed(id);
                return;
            }
            record.ended = Some(clock::local(now));
            record.memory = Memory::default();
            let last_stamp = games.last().map_or(0, Entry::order);
            let kept = Kept::new(record, clock::stamp_after(last_stamp, now));
            store.file_game(id, &kept);
            store.learn_from(&kept.record);
        });
    }

    /// An abandoned game is kept as far as any copy had taken it.
    fn furthest_played(&mut self, id: &str, record: &Record) -> Record {
        match self.load_save(id) {
            Some(saved) if !record.is_finished() => saved.record,
            _ => record.clone(),
        }
    }

    /// Where the history cannot be written, the ended game takes its save's place until it can.
    pub(super) fn file_game(&mut self, id: &str, kept: &Kept) {
        let stem = self.free_stem(id);
        self.save_in_place_of(&saves::file(id), &file(&stem), kept);
        self.update_results(&[], vec![Entry::of(kept, &stem)]);
    }

    /// Where the next record of this game goes.
    pub(super) fn free_stem(&mut self, id: &str) -> String {
        match self.documents.read(&file(id)) {
            Some(_) => late_finish(id),
            None => id.to_owned(),
        }
    }

    /// Removes the save of an ended game, unless it is all that the shelf has of that game.
    pub(super) fn drop_save_once_filed(&mut self, id: &str) {
        let mut is_written = |stem: &str| {
            self.documents.wait_for(&file(stem));
            self.documents.is_written(&file(stem))
        };
        if is_written(id) && is_written(&late_finish(id)) {
            self.documents.remove(&saves::file(id));
        }
    }

    /// Adds the coach's mark to a game's record, since working it out again takes long. The first
    /// mark stands.
    pub fn set_accuracy(&mut self, id: &str, accuracy: u8) {
        self.exclusively(|store| {
            let Some(Filed { stem, mut kept }) = store.filed_anywhere(id) else {
                return;
            };
            if kept.accuracy.is_none() {
                kept.accuracy = Some(accuracy);
                store.write_accuracy(&file(&stem), accuracy);
            }
            store.update_results(&[], vec![Entry::of(&kept, &stem)]);
        });
    }

    fn write_accuracy(&mut self, file: &str, accuracy: u8) {
        if let Some(Verbatim(mut fields)) = self.documents.load(file) {
            fields.insert("accuracy".into(), accuracy.into());
            self.cache(file, format!("{}\n", Value::Object(fields)));
        }
    }
}

// Making room.
impl Store {
    /// On a small shelf, deletes the moves of the oldest games. Says whether it deleted any.
    pub(super) fn make_room(&mut self) -> bool {
        if !self.documents.shelf.is_small() {
            return false;
        }
        let mut has_made_room = false;
        for stem in self.oldest_with_results() {
            has_made_room |= self.documents.shelf.remove(&file(&stem)).is_ok();
        }
        if has_made_room {
            let place = self.documents.shelf.place();
            self.documents.report(Problem::MovesDropped { place });
        }
        has_made_room
    }

    /// The stems of the oldest records whose results would outlast them.
    fn oldest_with_results(&mut self) -> Vec<String> {
        let mut stems = self.documents.list("history");
        stems.retain(|stem| self.documents.is_written(&file(stem)));
        // An id begins with the time at which its game did.
        stems.sort_unstable();
        stems
            .into_iter()
            .filter(|stem| self.has_result(stem))
            .take(EVICTED)
            .collect()
    }
}
