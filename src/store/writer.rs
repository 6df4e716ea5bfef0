//! A thread that changes the shelf, in the order asked, so that no frame waits for a disk.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::{io, thread};

use super::shelf::{Lock, Shelf};

/// A write, a removal, or both. The removal is made only if the write succeeds.
#[derive(Default)]
pub struct Change {
    pub write: Option<(String, Vec<u8>)>,
    pub remove: Option<String>,
    /// Whether it follows from the history, so that a failure costs nothing.
    pub is_cache: bool,
}

pub enum Failed {
    Write(io::Error),
    Remove(io::Error),
}

pub type Outcome = Result<(), Failed>;

impl Change {
    pub fn save(name: &str, bytes: &[u8]) -> Self {
        Self {
            write: Some((name.into(), bytes.into())),
            ..Self::default()
        }
    }

    pub fn cache(name: &str, bytes: &[u8]) -> Self {
        Self {
            is_cache: true,
            ..Self::save(name, bytes)
        }
    }

    pub fn then_remove(self, name: &str) -> Self {
        Self {
            remove: Some(name.into()),
            ..self
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        let written = self.write.iter().map(|(name, _)| name);
        written.chain(&self.remove)
    }

    /// What it leaves under one of its names.
    fn leaves(&self, name: &str) -> Option<&[u8]> {
        let (written, bytes) = self.write.as_ref()?;
        (written == name).then_some(bytes)
    }

    fn make(&self, shelf: &dyn Shelf) -> Outcome {
        if let Some((name, bytes)) = &self.write {
            shelf.write(name, bytes).map_err(Failed::Write)?;
        }
        if let Some(name) = &self.remove {
            shelf.remove(name).map_err(Failed::Remove)?;
        }
        Ok(())
    }
}

/// A change that was asked for under the shelf's lock holds that lock until it has been made.
type Job = (Arc<Change>, Option<Arc<Lock>>);

pub struct Writer {
    jobs: Sender<Job>,
    /// The mutex only lets a store be shared between threads.
    outcomes: Mutex<Receiver<Outcome>>,
    /// The changes whose outcomes have yet to be taken, oldest first.
    pending: VecDeque<Arc<Change>>,
    /// The last of those to touch each document.
    latest: BTreeMap<String, Arc<Change>>,
}

impl Writer {
    pub fn start(shelf: Arc<dyn Shelf>) -> io::Result<Self> {
        let (jobs, asked) = channel::<Job>();
        let (tell, outcomes) = channel();
        thread::Builder::new()
            .name("saving".into())
            .spawn(move || {
                for (change, _lock) in asked {
                    tell.send(change.make(&*shelf)).ok();
                }
            })?;
        Ok(Self {
            jobs,
            outcomes: outcomes.into(),
            pending: VecDeque::new(),
            latest: BTreeMap::new(),
        })
    }

    /// Says whether the thread took it.
    pub fn send(&mut self, change: Change, lock: Option<Arc<Lock>>) -> bool {
        let change = Arc::new(change);
        if self.jobs.send((change.clone(), lock)).is_err() {
            return false;
        }
        let names = change.names().map(|name| (name.clone(), change.clone()));
        self.latest.extend(names);
        self.pending.push_back(change);
        true
    }

    /// The oldest pending change, and how it went. Unless it `waits`, nothing if that is not known.
    pub fn take_outcome(&mut self, waits: bool) -> Option<(Arc<Change>, Outcome)> {
        self.pending.front()?;
        let outcomes = self.outcomes.get_mut();
        let outcomes = outcomes.unwrap_or_else(PoisonError::into_inner);
        let received = match waits {
            true => outcomes.recv().map_err(TryRecvError::from),
            false => outcomes.try_recv(),
        };
        let outcome = match received {
            Ok(outcome) => outcome,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(Failed::Write(io::ErrorKind::BrokenPipe.into())),
        };
        let change = self.pending.pop_front()?;
        for name in change.names() {
            let is_this = |latest| Arc::ptr_eq(latest, &change);
            if self.latest.get(name).is_some_and(is_this) {
                self.latest.remove(name);
            }
        }
        Some((change, outcome))
    }

    /// If a change to the document is pending, what it will leave there.
    pub fn coming(&self, name: &str) -> Option<Option<&[u8]>> {
        Some(self.latest.get(name)?.leaves(name))
    }

    /// Each document that has a pending change, and whether it will then exist.
    pub fn all_coming(&self) -> impl Iterator<Item = (&str, bool)> {
        let latest = self.latest.iter();
        latest.map(|(name, change)| (name.as_str(), change.leaves(name).is_some()))
    }

    /// Whether anything but a cache is pending.
    pub fn is_saving(&self) -> bool {
        self.pending.iter().any(|change| !change.is_cache)
    }
}
