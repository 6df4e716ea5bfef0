//! What outlasts a launch: the history of games, what follows from it, the saves and the profile.
//!
//! Nothing here stops play. A failure becomes a [`Problem`] for [`Store::take_problems`].

mod bests;
#[cfg(target_family = "wasm")]
mod browser;
pub mod clock;
mod daily;
mod documents;
mod entry;
mod export;
mod feats;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod history;
mod import;
mod ledger;
mod memory;
mod problem;
mod profile;
mod progress;
mod ranking;
mod reminders;
mod results;
mod rooms;
mod saves;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::io;

pub use bests::{Best, Bests};
#[cfg(target_family = "wasm")]
pub use browser::LocalStorage;
pub use daily::{DAILIES, Try};
use documents::Documents;
pub use entry::Entry;
pub use export::{MAX_EXPORT_BYTES, TransferError};
pub use feats::{Feat, round_endings, rounds_won_and_lost};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, read_limited, write_whole};
pub use import::Imported;
pub use ledger::Ledger;
pub use problem::{Fault, Flaw, Place, Problem};
pub use profile::Profile;
pub use progress::Progress;
pub use ranking::{Complaint, FILE as RANKING_FILE, Win};
pub use rooms::RoomSave;
pub use settings::Settings;
use shelf::{Nowhere, Shelf};
#[cfg(test)]
pub use tests::disk::Disk;
use writer::Change;

use crate::rules::Record;
use crate::rules::text::{Document, write_document};

pub struct Store {
    documents: Documents,
    /// Each saved game as this copy last read or wrote it, by id.
    seen: BTreeMap<String, Record>,
    /// The stamp of the save that was last played.
    newest_save: u64,
}

impl Store {
    pub fn new(shelf: impl Shelf) -> Self {
        Self {
            documents: Documents::new(shelf),
            seen: BTreeMap::new(),
            newest_save: 0,
        }
    }

    /// A store that lasts only as long as the program.
    pub fn in_memory() -> Self {
        let mut store = Self::new(Nowhere);
        store.documents.expect_failure();
        store
    }

    /// From now on another thread does the writing. What it has yet to write is read as if it had,
    /// and is waited for when the store is dropped.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn write_behind(&mut self) {
        self.documents.write_behind();
    }

    /// Whether anything was still on its way to the shelf at the last [`Self::take_problems`], or
    /// has been sent since.
    pub fn is_saving(&self) -> bool {
        self.documents.is_saving()
    }

    /// Waits until nothing is on its way to the shelf.
    pub fn finish_saving(&mut self) {
        self.documents.catch_up();
        if self.is_saving() {
            self.documents.flush();
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.documents.take_problems()
    }

    /// Tries again to write whatever could not be written.
    pub fn retry(&mut self) {
        self.documents.retry();
    }

    /// Whether the shelf has refused nothing that it still lacks.
    pub fn is_working(&self) -> bool {
        self.documents.all_written()
    }

    /// Writes a document that nothing could bring back.
    fn save(&mut self, name: &str, document: &impl Document) {
        self.save_bytes(name, write_document(document).into());
    }

    fn save_bytes(&mut self, name: &str, bytes: Vec<u8>) {
        if self.documents.defer(|| Change::save(name, &bytes)) {
            return;
        }
        match self.write_making_room(name, &bytes) {
            Ok(()) => self.documents.retry(),
            Err(error) => {
                self.documents.wait_for(name);
                self.documents.hold(name, bytes, &error);
            }
        }
    }

    /// Saves a document in place of the `old` one. Until it can be written under its own name, it
    /// has the old one's too.
    fn save_in_place_of(&mut self, old: &str, name: &str, document: &impl Document) {
        let bytes: Vec<u8> = write_document(document).into();
        let change = || Change::save(name, &bytes).then_remove(old);
        if self.documents.defer(change) {
            return;
        }
        self.save_bytes(name, bytes.clone());
        match self.documents.is_written(name) {
            true => self.documents.remove(old),
            false => self.save_bytes(old, bytes),
        }
    }

    /// Writes a document that follows from the history. A failure costs nothing, and goes untold.
    fn cache(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        let bytes = bytes.as_ref();
        if !self.documents.defer(|| Change::cache(name, bytes)) {
            self.write_making_room(name, bytes).ok();
        }
    }

    fn write_making_room(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        loop {
            match self.documents.try_write(name, bytes) {
                Err(error) if error.kind() == io::ErrorKind::StorageFull && self.make_room() => {}
                outcome => return outcome,
            }
        }
    }

    /// Runs a read, a change and a write with no other copy of the game in between.
    fn exclusively<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outermost = self.documents.lock();
        let result = work(self);
        if outermost {
            self.documents.unlock();
        }
        result
    }
}
