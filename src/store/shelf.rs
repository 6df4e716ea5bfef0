//! What the store needs of a disk or a browser.

use std::io;

use super::Place;

/// Held for as long as the lock is.
pub type Lock = Box<dyn Send + Sync>;

/// Somewhere to keep named documents. A name is a relative path with `/` between its parts.
pub trait Shelf: Send + Sync + 'static {
    /// Nothing if there is no such document.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the document whole, or leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The last part of the name of each document in `folder`, which is empty for the top.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    fn place(&self) -> Place;

    /// Keeps every other copy of the game waiting at this call until the result is dropped.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    /// Whether old games should make way when it is full. A disk has other things to delete.
    fn is_small(&self) -> bool {
        false
    }
}

/// A shelf that holds nothing and takes nothing.
pub struct Nowhere;

impl Shelf for Nowhere {
    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn rename(&self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, _: &str) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn place(&self) -> Place {
        Place::Memory
    }
}
