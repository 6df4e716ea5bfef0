//! Finished and abandoned games, one record a file. Everything else about them is derived from these.
//!
//! A game's moves and result are written once. A finish that follows an abandonment, as it may when two
//! copies have one game open, gets a second file.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::documents::Problem;
use super::{Entry, Store, clock, saves};
use crate::rules::Record;
use crate::rules::sea::Memory;
use crate::rules::text::Document;

/// How many old games make way at a time.
const EVICTED: usize = 20;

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

/// Whether text from inside a document is safe as the name of a file.
pub(super) fn is_file_name(stem: &str) -> bool {
    (1..=200).contains(&stem.len())
        && !stem.contains(|letter: char| "/\\:".contains(letter) || letter.is_control())
}

fn late_finish(id: &str) -> String {
    format!("{id}.finished")
}

impl Store {
    /// A game is known by the id inside it, whatever its file is called. One with none was put there by the player.
    pub(super) fn load_past(&mut self, stem: &str) -> Option<Kept> {
        let mut kept: Kept = self.documents.load(&file(stem))?;
        if !kept.record.id.as_deref().is_some_and(is_file_name) {
            (kept.record.id, kept.record.chosen) = (Some(stem.to_lowercase()), true);
        }
        Some(kept)
    }

    /// The game with this id and the stem of its file, if that has the name that it was given.
    pub(super) fn filed(&mut self, id: &str) -> Option<(String, Kept)> {
        let stems = is_file_name(id).then(|| [late_finish(id), id.to_owned()])?;
        stems
            .into_iter()
            .find_map(|stem| self.load_past(&stem).map(|kept| (stem, kept)))
    }

    /// As [`Self::filed`], under any name.
    fn find_past(&mut self, id: &str) -> Option<(String, Kept)> {
        self.filed(id).or_else(|| {
            let stem = self.games().into_iter().find(|game| game.id == id)?.file?;
            self.load_past(&stem).map(|kept| (stem, kept))
        })
    }

    pub fn past_game(&mut self, id: &str) -> Option<Record> {
        self.find_past(id).map(|(_, kept)| kept.record)
    }

    /// Moves a game to the history. Only its first finish counts, and one that never began leaves no trace.
    pub fn end_game(&mut self, record: &Record, now: Timestamp) {
        let Some(id) = record.id.as_deref() else {
            return;
        };
        self.seen.remove(id);
        self.exclusively(|store| {
            let finished = record.is_finished();
            // An abandoned game is kept as far as any copy had taken it.
            let saved = store.load_save(id).filter(|_| !finished);
            let record = saved.map_or_else(|| record.clone(), |saved| saved.record);
            let games = store.games();
            let is_new = match games.iter().find(|game| game.id == id) {
                Some(earlier) => finished && !earlier.is_finished(),
                None => finished || record.is_begun(),
            };
            if !is_new {
                return store.drop_save_once_filed(id);
            }
            let stamp = clock::stamp_after(games.last().map_or(0, Entry::order), now);
            let record = Record {
                ended: Some(clock::local(now)),
                memory: Memory::default(),
                ..record
            };
            store.file_game(
                id,
                &Kept {
                    record: record.clone(),
                    stamp: Some(stamp),
                    accuracy: None,
                },
            );
            store.learn_from(&record);
        });
    }

    /// Where the history cannot be written, the ended game takes its save's place until it can.
    pub(super) fn file_game(&mut self, id: &str, kept: &Kept) {
        let stem = self.free_stem(id);
        if self.save(&file(&stem), kept) {
            self.documents.remove(&saves::file(id));
        } else {
            self.save(&saves::file(id), kept);
        }
        self.update_results(&[], vec![Entry::of(kept, &stem)]);
    }

    pub(super) fn free_stem(&mut self, id: &str) -> String {
        if self.documents.read(&file(id)).is_some() {
            late_finish(id)
        } else {
            id.to_owned()
        }
    }

    /// Removes the save of an ended game, unless it is all that the shelf has of that game.
    pub(super) fn drop_save_once_filed(&mut self, id: &str) {
        if [id, &late_finish(id)]
            .iter()
            .all(|stem| self.documents.is_written(&file(stem)))
        {
            self.documents.remove(&saves::file(id));
        }
    }

    /// Adds the coach's mark to a game's record, since working it out again takes long.
    pub fn set_accuracy(&mut self, id: &str, accuracy: u8) {
        self.exclusively(|store| {
            let Some((stem, kept)) = store.find_past(id) else {
                return;
            };
            let accuracy = kept.accuracy.or(Some(accuracy));
            let stored = store.documents.load::<Verbatim>(&file(&stem));
            if let Some(Verbatim(mut fields)) = stored.filter(|_| kept.accuracy.is_none()) {
                fields.insert("accuracy".into(), accuracy.into());
                store.cache(&file(&stem), format!("{}\n", Value::Object(fields)));
            }
            store.update_results(&[], vec![Entry::of(&Kept { accuracy, ..kept }, &stem)]);
        });
    }

    /// Writes a copy of a game for the player to pass on, and says where.
    #[cfg(not(target_family = "wasm"))]
    pub fn share(&mut self, record: &Record) -> Option<String> {
        let name = format!("shared/{}", record.file_name());
        let written = self.documents.try_write(&name, record.to_json().as_bytes());
        written
            .ok()
            .map(|()| format!("{}/{name}", self.documents.shelf.place()))
    }

    /// On a small shelf, deletes the moves of the oldest games whose results are safe. Says whether there were any.
    pub(super) fn make_room(&mut self) -> bool {
        if !self.documents.shelf.is_small() {
            return false;
        }
        let mut stems = self.documents.list("history");
        stems.retain(|stem| self.documents.is_written(&file(stem)));
        stems.sort_unstable();
        let oldest: Vec<String> = stems
            .into_iter()
            .filter(|stem| self.has_result(stem))
            .take(EVICTED)
            .collect();
        let removed = oldest
            .iter()
            .filter(|stem| self.documents.shelf.remove(&file(stem)).is_ok())
            .count();
        if removed > 0 {
            self.documents.report(Problem::MovesDropped {
                place: self.documents.shelf.place(),
            });
        }
        removed > 0
    }
}
