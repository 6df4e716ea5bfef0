//! The data folder on a desktop.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::Place;
use super::export::{FILES, FOLDERS};
use super::shelf::{Lock, Shelf};
use crate::rules::text::MAX_BYTES;

/// The longest chain of symbolic links that is followed, as on Linux.
const MOST_LINKS: usize = 40;

pub struct Folder(pub PathBuf);

impl Folder {
    /// The platform's folder for application data, if the user has a home.
    pub fn standard() -> Option<Self> {
        directories::BaseDirs::new().map(|dirs| Self(dirs.data_dir().join("wardroom")))
    }

    /// Whether `path` is, or would be taken for, one of the files that the store keeps here.
    pub fn keeps(&self, path: &Path) -> bool {
        let inside = || {
            let path = std::path::absolute(path).ok()?;
            let real = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
            Some(
                real.strip_prefix(self.0.canonicalize().ok()?)
                    .ok()?
                    .to_owned(),
            )
        };
        inside().is_some_and(|name| {
            FILES
                .iter()
                .chain(&FOLDERS)
                .any(|own| name.starts_with(own))
        })
    }
}

/// Reads one byte past `limit` at most: enough to refuse what is too large.
pub fn read_limited(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file whole, or leaves it as it was. A symbolic link stays, and its target is
/// replaced.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe must not be replaced by a file.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let target = std::iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS)
        .last();
    let mut file = AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Shelf for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(File::open(self.0.join(name)).and_then(|file| read_limited(file, MAX_BYTES)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        write_whole(&path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.0.join(folder)))?
            .into_iter()
            .flatten();
        entries
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    /// The system releases it if the process dies. One that hangs is waited for for about ten
    /// seconds.
    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.0)?;
        // Windows cannot lock a file that is open only for appending.
        let file = File::options()
            .create(true)
            .truncate(false)
            .read(true)
            .write(true)
            .open(self.0.join("lock"))?;
        for _ in 0..5000 {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(ErrorKind::TimedOut.into())
    }

    fn place(&self) -> Place {
        Place::Folder(self.0.clone())
    }
}
