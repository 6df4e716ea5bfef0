//! What outlasts a launch: the profile, games, results and rankings.
//!
//! Nothing here stops play. A failure becomes a message, which [`Store::take_problems`] hands over.

mod bests;
#[cfg(target_family = "wasm")]
mod browser;
mod daily;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod history;
mod memory;
mod profile;
mod progress;
mod ranking;
mod results;
mod saves;
mod settings;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::collections::BTreeMap;
use std::io;

pub use bests::{Best, Bests};
#[cfg(target_family = "wasm")]
pub use browser::LocalStorage;
pub use daily::Try;
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, read_limited};
pub use profile::Profile;
pub use progress::Progress;
pub use ranking::Win;
pub use results::Entry;
use serde::de::DeserializeOwned;
pub use settings::Settings;

use crate::rules::Record;
use crate::rules::text::{self, MAX_BYTES, ReadError};

/// Somewhere to keep named documents. A name is a relative path with `/` between its parts.
pub trait Shelf: Send + Sync + 'static {
    /// Nothing if there is no such document.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the document whole, or leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The last part of the name of each document in `folder`.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Keeps every other copy of the game waiting at this call until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
    /// Whether old games should make way when it is full. A disk has other things to delete.
    fn is_small(&self) -> bool;
    /// Where the shelf is, for messages.
    fn place(&self) -> String;
}

pub struct Store {
    shelf: Box<dyn Shelf>,
    /// Documents that could be neither read nor set aside, and so must not be written over.
    untouchable: Vec<String>,
    problems: Vec<String>,
    reported_failure: bool,
    reported_eviction: bool,
    /// Each game as this copy last read or wrote it, by id.
    seen: BTreeMap<String, Record>,
}

impl Store {
    pub fn new(shelf: impl Shelf) -> Self {
        Self {
            shelf: Box::new(shelf),
            untouchable: Vec::new(),
            problems: Vec::new(),
            reported_failure: false,
            reported_eviction: false,
            seen: BTreeMap::new(),
        }
    }

    /// What has gone wrong since the last call, in words for the player.
    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Whether everything so far has reached the shelf.
    pub fn is_working(&self) -> bool {
        !self.reported_failure
    }

    fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        if self.untouchable.iter().any(|other| other == name) {
            return None;
        }
        let bytes = self.shelf.read(name);
        if bytes.is_err() {
            self.untouchable.push(name.to_owned());
        }
        self.check(bytes)?
    }

    fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        match text::read_document(&self.read(name)?) {
            Ok(document) => return Some(document),
            Err(newer @ ReadError::Newer(_)) => self.leave_alone(name, &newer.to_string()),
            Err(damage) => self.set_aside(name, &damage.to_string()),
        }
        None
    }

    /// As [`Self::load`], for a list that the history can supply again if it is damaged or not to be touched.
    fn load_list<T: DeserializeOwned + Default + serde::Serialize>(
        &mut self,
        name: &str,
        rebuild: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let problems = self.problems.len();
        self.load(name).unwrap_or_else(|| {
            if self.problems.len() == problems && !self.untouchable.iter().any(|other| other == name) {
                return T::default();
            }
            let list = rebuild(self);
            self.save(name, &list);
            list
        })
    }

    /// Says whether it reached the shelf, as does [`Self::write`].
    fn save(&mut self, name: &str, document: &impl serde::Serialize) -> bool {
        self.write(name, &text::write_document(document))
    }

    fn write(&mut self, name: &str, text: &str) -> bool {
        if self.untouchable.iter().any(|other| other == name) {
            return false;
        }
        if text.len() > MAX_BYTES {
            return self
                .check(Err::<(), _>(io::Error::other(format!("{name} would pass the limit of 1 MiB"))))
                .is_some();
        }
        let mut written = self.shelf.write(name, text);
        while written.is_err() && self.shelf.is_small() && self.make_room() {
            written = self.shelf.write(name, text);
        }
        self.check(written).is_some()
    }

    /// Runs a read, a change and a write with no other copy of the game in between. It must not nest.
    fn exclusively<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        // Where there is no lock to be had, an unguarded result is better than a lost one.
        let _lock = self.shelf.lock().ok();
        work(self)
    }

    fn leave_alone(&mut self, name: &str, cause: &str) {
        self.untouchable.push(name.to_owned());
        self.problems.push(format!("{name} is left as it is and not used: {}.", cause.trim_end_matches('.')));
    }

    fn set_aside(&mut self, name: &str, cause: &str) {
        let mut spares = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        match spares.find(|spare| matches!(self.shelf.read(spare), Ok(None))) {
            Some(spare) if self.shelf.rename(name, &spare).is_ok() => {
                self.problems.push(format!(
                    "{name} could not be read, and is kept as {spare}: {}.",
                    cause.trim_end_matches('.')
                ));
            }
            _ => self.leave_alone(name, cause),
        }
    }

    /// Reports the first failure only: one full disk should not interrupt every move.
    fn check<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.reported_failure, true)
        {
            self.problems.push(format!("Wardroom cannot save in {}: {error}. You can still play.", self.shelf.place()));
        }
        result.ok()
    }
}
