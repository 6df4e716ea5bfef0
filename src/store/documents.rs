//! Reads and writes documents on a shelf that may fail.
//!
//! A document that cannot be written stays in memory, where it is read as if it had been, and is
//! written as soon as the shelf takes anything again.

mod behind;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Weak};

use super::shelf::{Lock, Shelf};
use super::writer::{Change, Writer};
use super::{Fault, Flaw, Problem};
use crate::rules::text::{self, Document, MAX_BYTES, ReadError};

pub struct Documents {
    pub shelf: Arc<dyn Shelf>,
    writer: Option<Writer>,
    unwritten: BTreeMap<String, Vec<u8>>,
    /// Documents that could be neither read nor set aside, and so must not be written over.
    untouchable: BTreeSet<String>,
    lock: Option<io::Result<Arc<Lock>>>,
    /// The same lock, which pending changes may hold for longer.
    shared_lock: Weak<Lock>,
    problems: Vec<Problem>,
    /// Every problem so far, by the document that it is about.
    reported: BTreeMap<Option<String>, Vec<Problem>>,
    /// Whether the player knows that saving fails. One full disk should not interrupt every move.
    failure_known: bool,
}

impl Documents {
    pub fn new(shelf: impl Shelf) -> Self {
        Self {
            shelf: Arc::new(shelf),
            writer: None,
            unwritten: BTreeMap::new(),
            untouchable: BTreeSet::new(),
            lock: None,
            shared_lock: Weak::new(),
            problems: Vec::new(),
            reported: BTreeMap::new(),
            failure_known: false,
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.catch_up();
        std::mem::take(&mut self.problems)
    }

    /// Passes each problem on once.
    pub fn report(&mut self, problem: Problem) {
        let document = problem.document().map(String::from);
        let earlier = self.reported.entry(document).or_default();
        if !earlier.contains(&problem) {
            earlier.push(problem.clone());
            self.problems.push(problem);
        }
    }

    pub fn expect_failure(&mut self) {
        self.failure_known = true;
    }

    fn report_failure(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.failure_known, true) {
            self.problems.push(Problem::CannotSave {
                place: self.shelf.place(),
                fault: error.into(),
            });
        }
    }

    /// Blames the document only if the shelf itself is within reach.
    fn report_unreadable(&mut self, name: &str, error: &io::Error) {
        match self.shelf.list("") {
            Ok(_) => self.report(Problem::LeftAlone {
                name: name.into(),
                flaw: Fault::from(error).into(),
            }),
            Err(error) => self.report_failure(&error),
        }
    }

    /// Says whether this call took the lock. Without one, an unguarded result is better than a lost
    /// one.
    pub fn lock(&mut self) -> bool {
        let was_free = self.lock.is_none();
        if was_free {
            self.lock = Some(self.take_lock());
        }
        was_free
    }

    fn take_lock(&mut self) -> io::Result<Arc<Lock>> {
        if let Some(held) = self.shared_lock.upgrade() {
            return Ok(held);
        }
        let lock = Arc::new(self.shelf.lock()?);
        self.shared_lock = Arc::downgrade(&lock);
        Ok(lock)
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    /// The names, less `.json`, of the documents in `folder`, in no order.
    pub fn list(&mut self, folder: &str) -> Vec<String> {
        self.catch_up();
        let listed = self
            .shelf
            .list(folder)
            .inspect_err(|error| self.report_unreadable(folder, error));
        let mut names = listed.unwrap_or_default();
        let prefix = format!("{folder}/");
        let unwritten = self.unwritten.keys().map(|name| (name.as_str(), true));
        let coming = self.writer.iter().flat_map(Writer::all_coming);
        let changed: BTreeMap<&str, bool> = unwritten
            .chain(coming)
            .filter_map(|(name, exists)| Some((name.strip_prefix(&prefix)?, exists)))
            .collect();
        names.retain(|name| !changed.contains_key(name.as_str()));
        let existing = changed.into_iter().filter(|&(_, exists)| exists);
        names.extend(existing.map(|(name, _)| name.into()));
        names
            .iter()
            .filter_map(|name| name.strip_suffix(".json"))
            .map(String::from)
            .collect()
    }

    pub fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        self.catch_up();
        if let Some(coming) = self.coming(name) {
            return coming.map(Vec::from);
        }
        if let Some(bytes) = self.unwritten.get(name) {
            return Some(bytes.clone());
        }
        self.untouchable.remove(name);
        self.shelf.read(name).unwrap_or_else(|error| {
            self.untouchable.insert(name.into());
            self.report_unreadable(name, &error);
            None
        })
    }

    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        match text::read_document(&self.read(name)?) {
            Ok(document) => return Some(document),
            Err(newer @ ReadError::Newer(_)) => self.leave_alone(name, newer.into()),
            Err(damage) => self.set_aside(name, damage.into()),
        }
        None
    }

    pub fn leave_alone(&mut self, name: &str, flaw: Flaw) {
        self.untouchable.insert(name.into());
        self.report(Problem::LeftAlone {
            name: name.into(),
            flaw,
        });
    }

    pub fn set_aside(&mut self, name: &str, flaw: Flaw) {
        self.flush();
        let mut spares = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        match spares.find(|spare| matches!(self.shelf.read(spare), Ok(None))) {
            Some(spare) if self.shelf.rename(name, &spare).is_ok() => {
                self.report(Problem::SetAside {
                    name: name.into(),
                    spare,
                    flaw,
                });
            }
            _ => self.leave_alone(name, flaw),
        }
    }

    /// Puts a document on the shelf, or says why not. It keeps nothing in memory.
    pub fn try_write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.check_writable(name, bytes)?;
        self.flush();
        self.shelf.write(name, bytes)?;
        self.unwritten.remove(name);
        self.report_lack_of_lock();
        Ok(())
    }

    fn check_writable(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.untouchable.contains(name) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        if bytes.len() > MAX_BYTES {
            return Err(io::Error::other(Fault::Oversized(name.into())));
        }
        Ok(())
    }

    fn report_lack_of_lock(&mut self) {
        if let Some(Err(error)) = &self.lock {
            self.report(Problem::CannotLock {
                place: self.shelf.place(),
                fault: error.into(),
            });
        }
    }

    /// Holds a document in memory, to be written when that becomes possible.
    pub fn hold(&mut self, name: &str, bytes: Vec<u8>, error: &io::Error) {
        self.unwritten.insert(name.into(), bytes);
        if !self.untouchable.contains(name) {
            self.report_failure(error);
        }
    }

    pub fn retry(&mut self) {
        self.flush();
        let waiting = self.unwritten.clone();
        let written = waiting
            .iter()
            .filter(|(name, bytes)| self.try_write(name, bytes).is_ok())
            .count();
        if written > 0 && self.unwritten.is_empty() {
            self.failure_known = false;
        }
    }

    pub fn remove(&mut self, name: &str) {
        if self.defer(|| Change::default().then_remove(name)) {
            return;
        }
        self.flush();
        self.unwritten.remove(name);
        if let Err(error) = self.shelf.remove(name) {
            self.report_failure(&error);
        }
    }

    /// A change that is still pending is trusted to succeed.
    pub fn is_written(&self, name: &str) -> bool {
        !self.unwritten.contains_key(name)
    }

    pub fn all_written(&self) -> bool {
        self.unwritten.is_empty()
    }
}
