//! The browser's `localStorage`.
//!
//! It has no lock, and needs none for results: each game has a key of its own, and whatever two
//! tabs may write over each other is a cache.

use std::io;

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::{Fault, Place, Shelf};
use crate::rules::text::decode;

/// Other games may share this origin, as they do on itch.io.
const PREFIX: &str = "wardroom/";

pub struct LocalStorage;

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn with_storage<T>(action: impl FnOnce(Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    let storage = storage.ok_or_else(|| io::Error::other(Fault::Blocked))?;
    action(storage).map_err(|_| io::Error::new(io::ErrorKind::StorageFull, Fault::FullOrBlocked))
}

impl Shelf for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        with_storage(|storage| Ok(storage.get_item(&key(name))?.map(String::into_bytes)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        with_storage(|storage| storage.set_item(&key(name), &decode(bytes)))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        with_storage(|storage| {
            storage.set_item(&key(to), &storage.get_item(&key(from))?.unwrap_or_default())?;
            storage.remove_item(&key(from))
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        with_storage(|storage| storage.remove_item(&key(name)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = key(&format!("{folder}/"));
        with_storage(|storage| {
            let keys = (0..storage.length()?).filter_map(|index| storage.key(index).ok()?);
            Ok(keys
                .filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned))
                .collect())
        })
    }

    fn is_small(&self) -> bool {
        true
    }

    fn place(&self) -> Place {
        Place::Browser
    }
}
