//! A whole store, or one game of it, as one file.
//!
//! An export holds the documents as they are, so it is read by the same readers as a data folder.

use std::io;

use serde::{Deserialize, Serialize};

use super::history::{Kept, is_file_name};
use super::{
    Flaw, Problem, Profile, RoomSave, Settings, Store, bests, daily, memory, profile, progress,
    ranking, results, settings,
};
use crate::rules::text::{self, Document, MAX_BYTES, ReadError};

pub const MAX_EXPORT_BYTES: usize = 128 << 20;

pub(super) const FILES: [&str; 8] = [
    profile::FILE,
    settings::FILE,
    progress::FILE,
    memory::FILE,
    ranking::FILE,
    bests::FILE,
    daily::CHALLENGE_FILE,
    daily::DEAL_FILE,
];
pub(super) const FOLDERS: [&str; 5] = ["history", "results", "rooms", "saves", "shared"];

#[derive(Serialize, Deserialize)]
struct Export {
    files: Option<Vec<File>>,
}

impl Document for Export {
    const FORMAT: u64 = 3;

    /// The first format that knew the names of all its files. Each of those declares its own.
    fn format(&self) -> u64 {
        let first_to_know = |file: &File| match (file.name.as_str(), file.folder()) {
            (_, Some("rooms")) => 3,
            (daily::DEAL_FILE, _) => 2,
            _ => 1,
        };
        let files = self.files.iter().flatten();
        files.map(first_to_know).max().unwrap_or(1)
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    name: String,
    text: String,
}

/// Why an export cannot be made, or imported.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TransferError {
    TooLarge,
    Unreadable(#[from] ReadError),
    NotAnExport,
    BadFile { name: String, flaw: Flaw },
}

impl File {
    /// Whether it is a document that a data folder can hold.
    fn check(&self) -> Result<(), Flaw> {
        if self.text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        match (self.name.as_str(), self.folder()) {
            (ranking::FILE, _) => Ok(()),
            (profile::FILE, _) => self.check_as::<Profile>(),
            (settings::FILE, _) => self.check_as::<Settings>(),
            (progress::FILE, _) => self.check_as::<progress::Players>(),
            (memory::FILE, _) => self.check_as::<memory::Memories>(),
            (bests::FILE, _) => self.check_as::<bests::Bests>(),
            (daily::CHALLENGE_FILE | daily::DEAL_FILE, _) => self.check_as::<daily::Tries>(),
            (_, Some("results")) => self.check_as::<results::Results>(),
            (_, Some("history" | "saves" | "shared")) => self.check_game(),
            (_, Some("rooms")) => self.check_room(),
            _ => Err(Flaw::UnknownName),
        }
    }

    /// The folder that it is in, if the rest of its name is that of a document.
    fn folder(&self) -> Option<&str> {
        let (folder, rest) = self.name.split_once('/')?;
        is_file_name(rest.strip_suffix(".json")?).then_some(folder)
    }

    fn check_as<T: Document>(&self) -> Result<(), Flaw> {
        text::read_text::<T>(&self.text)?;
        Ok(())
    }

    fn check_room(&self) -> Result<(), Flaw> {
        let room: RoomSave = text::read_text(&self.text)?;
        match room.view.map(|view| view.read()) {
            Some(Err(_)) => Err(Flaw::IllegalGame),
            _ => Ok(()),
        }
    }

    fn check_game(&self) -> Result<(), Flaw> {
        let kept: Kept = text::read_text(&self.text)?;
        if kept.record.game.is_legal() {
            Ok(())
        } else {
            Err(Flaw::IllegalGame)
        }
    }
}

impl Store {
    /// Everything that can be read. Whatever is left out is reported.
    pub fn export(&mut self) -> Result<String, TransferError> {
        let files = self.exclusively(|store| {
            let names = store.document_names().into_iter();
            names.filter_map(|name| store.export_file(name)).collect()
        });
        let export = text::write_document(&Export { files: Some(files) });
        if export.len() > MAX_EXPORT_BYTES {
            return Err(TransferError::TooLarge);
        }
        Ok(export)
    }

    fn document_names(&mut self) -> Vec<String> {
        let mut names = FILES.map(String::from).to_vec();
        for folder in FOLDERS {
            let stems = self.documents.list(folder);
            names.extend(stems.iter().map(|stem| format!("{folder}/{stem}.json")));
        }
        names.sort_unstable();
        names
    }

    fn export_file(&mut self, name: String) -> Option<File> {
        let bytes = self.documents.read(&name)?;
        let (text, ..) = text::format_1_encoding(&bytes).decode(&bytes);
        let file = File {
            name,
            text: text.into_owned(),
        };
        if let Err(flaw) = file.check() {
            let name = file.name;
            self.documents.report(Problem::NotExported { name, flaw });
            return None;
        }
        Some(file)
    }

    /// The store that an export was made of, in memory.
    pub(super) fn from_export(bytes: &[u8]) -> Result<Self, TransferError> {
        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(TransferError::TooLarge);
        }
        let export: Export = text::read_text(&text::decode(bytes))?;
        let mut store = Self::in_memory();
        let no_shelf = io::ErrorKind::Unsupported.into();
        for file in export.files.ok_or(TransferError::NotAnExport)? {
            if let Err(flaw) = file.check() {
                let name = file.name;
                return Err(TransferError::BadFile { name, flaw });
            }
            store
                .documents
                .hold(&file.name, file.text.into(), &no_shelf);
        }
        Ok(store)
    }

    /// The data folder, unless the store is in memory.
    #[cfg(not(target_family = "wasm"))]
    pub fn folder(&self) -> Option<std::path::PathBuf> {
        match self.documents.shelf.place() {
            super::Place::Folder(folder) => Some(folder),
            super::Place::Memory => None,
        }
    }

    /// Writes a copy of a game for the player to pass on, and gives its path.
    #[cfg(not(target_family = "wasm"))]
    pub fn share(&mut self, record: &crate::rules::Record) -> Option<String> {
        let folder = self.folder()?;
        let name = format!("shared/{}", record.file_name());
        let json = record.to_json();
        self.documents.try_write(&name, json.as_bytes()).ok()?;
        Some(format!("{}/{name}", folder.display()))
    }
}
