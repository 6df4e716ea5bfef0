//! A whole store as one file, and the merging of such a file into another store.
//!
//! An export holds the documents as they are, so it is read by the same readers as a data folder.

use std::collections::{BTreeSet, HashMap};
use std::io;

use serde::{Deserialize, Serialize};

use super::documents::Problem;
use super::history::{self, Kept, is_file_name};
use super::{
    Entry, Profile, Settings, Store, bests, daily, memory, profile, progress, ranking, results,
    saves, settings,
};
use crate::rules::Record;
use crate::rules::text::{self, Document, MAX_BYTES, ReadError, excerpt};

pub const MAX_EXPORT_BYTES: usize = 128 << 20;

pub(super) const FILES: [&str; 7] = [
    profile::FILE,
    settings::FILE,
    progress::FILE,
    memory::FILE,
    ranking::FILE,
    bests::FILE,
    daily::FILE,
];
pub(super) const FOLDERS: [&str; 4] = ["history", "results", "saves", "shared"];

#[derive(Serialize, Deserialize)]
struct Export {
    files: Option<Vec<File>>,
}

impl Document for Export {
    const FORMAT: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct File {
    name: String,
    text: String,
}

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("it is larger than the limit of {} MiB", MAX_EXPORT_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("it is not an export, which has a list of \"files\"")]
    NotAnExport,
    #[error("its {} cannot be read: {cause}", excerpt(.name))]
    BadFile { name: String, cause: ReadError },
}

/// What an import added.
#[derive(Debug)]
pub struct Imported {
    pub games: usize,
    pub saves: usize,
    /// Everyone who has a game in the export.
    pub players: BTreeSet<String>,
}

impl File {
    /// Whether it is a document that a data folder can hold.
    fn check(&self) -> Result<(), ReadError> {
        let malformed = |cause: &str| Err(ReadError::Malformed(cause.into()));
        let is_document = |name: &str| name.strip_suffix(".json").is_some_and(is_file_name);
        let place = self
            .name
            .split_once('/')
            .filter(|(_, name)| is_document(name));
        match (self.name.as_str(), place.map(|(folder, _)| folder)) {
            _ if self.text.len() > MAX_BYTES => Err(ReadError::TooLarge),
            (ranking::FILE, _) => Ok(()),
            (profile::FILE, _) => self.read::<Profile>().map(drop),
            (settings::FILE, _) => self.read::<Settings>().map(drop),
            (progress::FILE, _) => self.read::<progress::Players>().map(drop),
            (memory::FILE, _) => self.read::<memory::Memories>().map(drop),
            (bests::FILE, _) => self.read::<bests::Bests>().map(drop),
            (daily::FILE, _) => self.read::<daily::Tries>().map(drop),
            (_, Some("results")) => self.read::<results::Results>().map(drop),
            (_, Some("history" | "saves" | "shared"))
                if self.read::<Kept>()?.record.game.is_legal() =>
            {
                Ok(())
            }
            (_, Some("history" | "saves" | "shared")) => malformed("its game breaks the rules"),
            _ => malformed("a data folder has no such file"),
        }
    }

    fn read<T: Document>(&self) -> Result<T, ReadError> {
        text::read_text(&self.text)
    }
}

impl Store {
    /// Everything that can be read. Whatever is left out is reported.
    pub fn export(&mut self) -> Result<String, TransferError> {
        let files = self.exclusively(|store| {
            let mut names = FILES.map(String::from).to_vec();
            for folder in FOLDERS {
                names.extend(
                    store
                        .documents
                        .list(folder)
                        .iter()
                        .map(|stem| format!("{folder}/{stem}.json")),
                );
            }
            names.sort_unstable();
            names
                .into_iter()
                .filter_map(|name| store.export_file(name))
                .collect()
        });
        let export = text::write_document(&Export { files: Some(files) });
        if export.len() > MAX_EXPORT_BYTES {
            Err(TransferError::TooLarge)
        } else {
            Ok(export)
        }
    }

    fn export_file(&mut self, name: String) -> Option<File> {
        let bytes = self.documents.read(&name)?;
        let file = File {
            name,
            text: text::format_1_encoding(&bytes)
                .decode(&bytes)
                .0
                .into_owned(),
        };
        let Err(cause) = file.check() else {
            return Some(file);
        };
        self.documents.report(Problem::NotExported {
            name: file.name,
            cause: cause.to_string(),
        });
        None
    }

    /// Adds whatever an export has that this store lacks. One that is refused changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, TransferError> {
        let mut other = Self::from_export(bytes)?;
        let theirs = other.ledger();
        let mut players: BTreeSet<String> = theirs
            .games
            .iter()
            .filter_map(|game| game.name.clone())
            .collect();
        players.extend(
            other
                .saves()
                .iter()
                .filter_map(|save| Some(save.name.as_ref()?.to_string())),
        );
        Ok(self.exclusively(|store| {
            let imported = Imported {
                games: store.merge_history(&mut other),
                saves: store.merge_saves(&mut other),
                players,
            };
            store.merge_ranking(&mut other, theirs.challenge);
            store.merge_bests(&theirs.battleboats);
            store.merge_tries(theirs.daily);
            store.merge_progress(&mut other);
            store.merge_memories(&mut other);
            store.merge_choices(&mut other);
            store.ledger();
            imported
        }))
    }

    fn from_export(bytes: &[u8]) -> Result<Self, TransferError> {
        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(TransferError::TooLarge);
        }
        let export: Export = text::read_text(&text::decode(bytes))?;
        let mut store = Self::in_memory();
        for file in export.files.ok_or(TransferError::NotAnExport)? {
            file.check().map_err(|cause| TransferError::BadFile {
                name: file.name.clone(),
                cause,
            })?;
            store.documents.hold(
                &file.name,
                file.text.into(),
                &io::ErrorKind::Unsupported.into(),
            );
        }
        Ok(store)
    }

    /// Returns the number of results that are new here.
    fn merge_history(&mut self, other: &mut Store) -> usize {
        let ours: HashMap<String, Entry> = self
            .games()
            .into_iter()
            .map(|game| (game.id.clone(), game))
            .collect();
        let is_new = |game: &Entry| {
            ours.get(&game.id)
                .is_none_or(|own| game.is_finished() && !own.is_finished())
        };
        // A small shelf dropped those moves for want of room.
        let has_room = !self.documents.shelf.is_small();
        let lacks_moves =
            |game: &Entry| has_room && !game.moves_dropped && ours[&game.id].moves_dropped;

        let (mut lines, mut records, mut new) = (Vec::new(), Vec::new(), 0);
        for game in other
            .games()
            .into_iter()
            .filter(|game| is_new(game) || lacks_moves(game))
        {
            new += usize::from(is_new(&game));
            let Some(kept) = other.load_past(game.stem()).filter(|_| !game.moves_dropped) else {
                lines.push(game);
                continue;
            };
            let (stem, kept) = (
                self.free_stem(&game.id),
                Kept {
                    accuracy: game.accuracy,
                    ..kept
                },
            );
            lines.push(Entry::of(&kept, &stem));
            records.push((history::file(&stem), kept));
        }
        // The lines go first, so that a small shelf can drop the oldest moves as it fills.
        self.save_results(lines);
        for (name, kept) in records {
            self.save(&name, &kept);
        }
        new
    }

    /// Takes the saves of games that have not ended here, and returns how many.
    fn merge_saves(&mut self, other: &mut Store) -> usize {
        let ended: Vec<String> = self.games().into_iter().map(|game| game.id).collect();
        let is_open = |record: &Record| record.id.as_ref().is_some_and(|id| !ended.contains(id));
        let mut taken = 0;
        for theirs in other
            .kept_saves()
            .into_iter()
            .filter(|theirs| is_open(&theirs.record))
        {
            if let Some(record) = self.save_to_take(theirs.record).filter(is_open) {
                self.save(
                    &saves::file(record.id.as_deref().unwrap_or_default()),
                    &Kept { record, ..theirs },
                );
                taken += 1;
            }
        }
        taken
    }

    /// Of one game saved in both places, theirs is taken if it goes on from ours. If it went another way,
    /// it is kept beside ours as practice.
    fn save_to_take(&mut self, theirs: Record) -> Option<Record> {
        let id = theirs.id.clone()?;
        let Some(Kept { record: ours, .. }) = self.load_save(&id) else {
            return Some(theirs);
        };
        let leads_to =
            |early: &Record, late: &Record| late.game.truncated(early.game.length()) == early.game;
        if leads_to(&theirs, &ours) {
            return None;
        }
        if leads_to(&ours, &theirs) {
            // A game that has become practice here stays so.
            return Some(Record {
                chosen: theirs.chosen || (ours.is_practice() && !theirs.is_practice()),
                ..theirs
            });
        }
        let id = format!("{id}-{}", theirs.fingerprint());
        let is_new = self.load_save(&id).is_none();
        is_new.then_some(Record {
            id: Some(id),
            chosen: true,
            copied: true,
            daily: None,
            ..theirs
        })
    }

    /// Takes the profile if nobody has registered here, and the settings and shared records that are missing.
    fn merge_choices(&mut self, other: &mut Store) {
        let profile = other.load_profile();
        if self.load_profile().name.is_none() && profile.name.is_some() {
            self.save_profile(&profile);
        }
        let shared = other
            .documents
            .list("shared")
            .into_iter()
            .map(|stem| format!("shared/{stem}.json"));
        for name in shared.chain([settings::FILE.into()]) {
            if let (None, Some(bytes)) = (self.documents.read(&name), other.documents.read(&name)) {
                self.save_bytes(&name, bytes);
            }
        }
    }
}
