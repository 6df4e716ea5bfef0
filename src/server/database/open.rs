//! Opening the database, for one server at a time.

use std::error::Error;
use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use rusqlite::Connection;

use super::Database;
use super::writer::{self, Writer};
use crate::words::{say, worded};

const FOLDER: &str = "server";
const FILE: &str = "rooms.sqlite";
const LOCK: &str = "lock";
/// A server that has just been killed holds its lock for a moment longer.
const LOCK_TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

const VERSION: i64 = 1;
/// `touched` is in milliseconds since 1970, and `room` is JSON.
const SCHEMA: &str = "
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY NOT NULL,
        is_in_use INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        room TEXT NOT NULL
    ) STRICT;
    CREATE INDEX rooms_by_age ON rooms (is_in_use, touched);";

#[derive(Debug, thiserror::Error)]
pub struct OpenError {
    file: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    InUse,
    Newer,
    Other(String),
}

impl<E: Error> From<E> for Cause {
    fn from(error: E) -> Self {
        Self::Other(error.to_string())
    }
}

worded!(OpenError, |error| {
    let file = error.file.display().to_string();
    match &error.cause {
        Cause::InUse => say!("serve-database-in-use", file),
        Cause::Newer => say!("serve-database-newer", file),
        Cause::Other(cause) => say!("serve-cannot-open", file, cause = cause.as_str()),
    }
});

impl Database {
    /// Makes it if need be. It grows to `most_bytes` and no further.
    pub fn open(data_folder: &Path, most_bytes: u64) -> Result<(Self, Writer), OpenError> {
        let folder = data_folder.join(FOLDER);
        let file = folder.join(FILE);
        let open = || {
            make_private(data_folder, &folder)?;
            let lock = lock(&folder.join(LOCK))?;
            let sqlite = connect(&file, most_bytes)?;
            let count: u32 =
                sqlite.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
            let (jobs, queue) = mpsc::channel();
            let thread = thread::Builder::new().name("database".into());
            let thread = thread.spawn(move || {
                writer::run(sqlite, &queue);
                drop(lock);
            })?;
            let count = Arc::new(count.into());
            Ok((Self { jobs, count }, Writer(thread)))
        };
        open().map_err(|cause| OpenError { file, cause })
    }
}

/// The fleets are in it, so other users are kept out.
fn make_private(parent: &Path, folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    builder.recursive(true).create(parent)?;
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(folder)
}

fn lock(path: &Path) -> Result<File, Cause> {
    let file = File::create(path)?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
            Err(TryLockError::Error(cause)) => return Err(cause.into()),
        }
    }
    Err(Cause::InUse)
}

fn connect(file: &Path, most_bytes: u64) -> Result<Connection, Cause> {
    // SQLite would read a relative path that starts with "file:" as a URI.
    let mut sqlite = Connection::open(std::path::absolute(file)?)?;
    let version: i64 = sqlite.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > VERSION {
        return Err(Cause::Newer);
    }
    sqlite.pragma_update(None, "journal_mode", "WAL")?;
    sqlite.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync stops at the drive's cache.
    sqlite.pragma_update(None, "fullfsync", true)?;
    if version == 0 {
        let transaction = sqlite.transaction()?;
        transaction.execute_batch(SCHEMA)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.commit()?;
    }
    let page: u32 = sqlite.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let pages = (most_bytes / u64::from(page)).clamp(1, i32::MAX as u64);
    sqlite.pragma_update(None, "max_page_count", pages as u32)?;
    Ok(sqlite)
}
