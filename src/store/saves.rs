//! Unfinished and finished games: one record a file, named by the game's id.

use super::Store;
use crate::rules::Record;

const FOLDER: &str = "saves";

fn file(id: &str) -> String {
    format!("{FOLDER}/{id}.json")
}

impl Store {
    /// The newest save that is `wanted` and passes `check`. Those that fail it are set aside.
    pub fn newest_save(
        &mut self,
        wanted: impl Fn(&Record) -> bool,
        check: impl Fn(&Record) -> Result<(), String>,
    ) -> Option<Record> {
        let mut names = self.check(self.shelf.list(FOLDER))?;
        // An id begins with the time at which its game began.
        names.sort();
        names.iter().rev().filter_map(|name| name.strip_suffix(".json")).find_map(|id| {
            let record = self.load(&file(id)).filter(&wanted)?;
            check(&record).map_err(|cause| self.set_aside(&file(id), &cause)).ok()?;
            // The file's name has the last word, so an id inside a record never becomes a path.
            // A record under another name was put there by the player.
            let chosen = record.chosen || record.id.as_deref() != Some(id);
            Some(Record { id: Some(id.to_owned()), chosen, ..record })
        })
    }

    pub fn save_game(&mut self, record: &Record) {
        if let Some(id) = &record.id {
            self.save(&file(id), record);
        }
    }

    /// Keeps a finished or abandoned game in the history, and says whether this was its first ending.
    pub fn archive_game(&mut self, record: &Record) -> bool {
        let Some(name) = record.id.as_ref().map(|id| format!("history/{id}.json")) else { return false };
        let first = self.read(&name).is_none();
        if first {
            self.save(&name, record);
        }
        first
    }

    pub fn discard_game(&mut self, record: &Record) {
        if let Some(id) = &record.id {
            self.check(self.shelf.remove(&file(id)));
        }
    }
}
