//! Leaves changes to a [`Writer`] while all is well. After a failure they are made at once, until
//! nothing is left unwritten.

use super::Documents;
use crate::store::writer::{Change, Failed, Outcome, Writer};

impl Documents {
    /// Without a thread, changes go on being made at once.
    pub fn write_behind(&mut self) {
        self.flush();
        self.writer = Writer::start(self.shelf.clone()).ok();
    }

    /// Says whether the writer took the change. If not, it is for the caller to make.
    pub fn defer(&mut self, change: impl FnOnce() -> Change) -> bool {
        self.catch_up();
        if self.writer.is_none() || !self.all_written() {
            return false;
        }
        let change = change();
        if let Some((name, bytes)) = &change.write {
            if self.check_writable(name, bytes).is_err() {
                return false;
            }
            self.report_lack_of_lock();
        }
        let lock = self.shared_lock.upgrade();
        let writer = self.writer.as_mut();
        let is_locked = self.lock.is_some();
        writer.is_some_and(|writer| writer.send(change, lock.filter(|_| is_locked)))
    }

    /// Takes note of the changes that the writer has made, or failed to.
    pub fn catch_up(&mut self) {
        self.take_outcomes(false);
    }

    /// Waits for every pending change.
    pub fn flush(&mut self) {
        self.take_outcomes(true);
    }

    /// Waits until it is known whether this document has been written.
    pub fn wait_for(&mut self, name: &str) {
        if self.coming(name).is_some() {
            self.flush();
        }
    }

    pub fn is_saving(&self) -> bool {
        self.writer.as_ref().is_some_and(Writer::is_saving)
    }

    pub(super) fn coming(&self, name: &str) -> Option<Option<&[u8]>> {
        self.writer.as_ref()?.coming(name)
    }

    fn take_outcomes(&mut self, waits: bool) {
        while let Some(writer) = &mut self.writer
            && let Some((change, outcome)) = writer.take_outcome(waits)
        {
            self.note(&change, outcome);
        }
    }

    fn note(&mut self, change: &Change, outcome: Outcome) {
        if let (Err(Failed::Write(error)), Some((name, bytes))) = (&outcome, &change.write) {
            if !change.is_cache {
                self.hold(name, bytes.clone(), error);
            }
            // A document that was to replace another takes its place for now.
            if let Some(old) = &change.remove
                && let Err(error) = self.try_write(old, bytes)
            {
                self.hold(old, bytes.clone(), &error);
            }
            return;
        }
        for name in change.names() {
            self.unwritten.remove(name);
        }
        if let Err(Failed::Write(error) | Failed::Remove(error)) = outcome {
            self.report_failure(&error);
        }
    }
}

impl Drop for Documents {
    fn drop(&mut self) {
        self.flush();
    }
}
