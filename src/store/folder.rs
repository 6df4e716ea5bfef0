//! The data folder on a desktop.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::Shelf;
use crate::rules::text::MAX_BYTES;

pub struct Folder(pub PathBuf);

impl Folder {
    /// The platform's folder for application data, if the user has a home.
    pub fn standard() -> Option<Self> {
        directories::BaseDirs::new().map(|dirs| Self(dirs.data_dir().join("wardroom")))
    }
}

/// Reads one byte past the limit for a document at most: enough to refuse it.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Shelf for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(File::open(self.0.join(name)).and_then(read_limited))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.0.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    /// The system releases it if the process dies. One that hangs is waited for for about ten seconds.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).append(true).open(self.0.join("lock"))?;
        for _ in 0..5000 {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(ErrorKind::TimedOut.into())
    }

    fn is_small(&self) -> bool {
        false
    }

    fn place(&self) -> String {
        self.0.display().to_string()
    }
}
