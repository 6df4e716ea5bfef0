//! A folder whose writes a test can hold up or refuse.

use std::io;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use crate::store::shelf::{Lock, Shelf};
use crate::store::{Folder, Place, Store};

/// A write on the test's own thread would otherwise wait for ever.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct State {
    is_stalled: bool,
    /// How the names that it refuses begin.
    refused: Option<&'static str>,
}

#[derive(Clone)]
pub struct Disk {
    dir: Arc<tempfile::TempDir>,
    state: Arc<(Mutex<State>, Condvar)>,
}

impl Disk {
    pub fn new() -> Self {
        Self {
            dir: tempfile::tempdir().unwrap().into(),
            state: Arc::default(),
        }
    }

    /// One that writes behind.
    pub fn store(&self) -> Store {
        let mut store = Store::new(self.clone());
        store.write_behind();
        store
    }

    /// What has really been written.
    pub fn folder(&self) -> Folder {
        Folder(self.dir.path().into())
    }

    pub fn stall(&self, is_stalled: bool) {
        self.state.0.lock().unwrap().is_stalled = is_stalled;
        self.state.1.notify_all();
    }

    pub fn refuse(&self, names: Option<&'static str>) {
        self.state.0.lock().unwrap().refused = names;
    }
}

impl Shelf for Disk {
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (state, changed) = &*self.state;
        let waited =
            changed.wait_timeout_while(state.lock().unwrap(), PATIENCE, |it| it.is_stalled);
        let (state, _) = waited.unwrap();
        assert!(!state.is_stalled, "the test waited for a stalled disk");
        if state.refused.is_some_and(|start| name.starts_with(start)) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.folder().write(name, bytes)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.folder().read(name)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.folder().rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.folder().remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.folder().list(folder)
    }

    fn lock(&self) -> io::Result<Lock> {
        self.folder().lock()
    }

    fn place(&self) -> Place {
        self.folder().place()
    }
}
