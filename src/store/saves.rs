//! Unfinished games: one record a file, named by the game's id.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::history::{Filed, Kept, is_file_name};
use super::{Flaw, Store, clock};
use crate::rules::tiles::Variant;
use crate::rules::{IllegalRecord, Record};

pub(super) fn file(id: &str) -> String {
    format!("saves/{id}.json")
}

pub(super) fn file_of(record: &Record) -> String {
    file(record.id.as_deref().unwrap_or_default())
}

/// Whether `record` shows the fleet that `save` hides, or the hands that it has yet to deal.
fn gives_away(record: &Record, save: &Record) -> bool {
    match save.variant() {
        Some(Variant::Classic) => false,
        Some(dealt) => record.variant() == Some(dealt) && record.seed == save.seed,
        None => record.hidden_ships() == save.hidden_ships(),
    }
}

impl Store {
    /// The file's name has the last word, so an id inside a record never becomes a path. A record
    /// under another name was put there by the player, unless it is a stray copy of a game that is
    /// here already.
    pub(super) fn load_save(&mut self, id: &str) -> Option<Kept> {
        let mut kept: Kept = self.documents.load(&file(id))?;
        let inner = kept.record.id.replace(id.to_owned());
        if inner.as_deref() != Some(&id.to_lowercase()) {
            let is_here = |inner: &str| {
                self.documents.read(&file(inner)).is_some() || self.filed(inner).is_some()
            };
            if inner
                .as_deref()
                .filter(|inner| is_file_name(inner))
                .is_some_and(is_here)
            {
                return None;
            }
            kept.record.chosen = true;
        }
        Some(kept)
    }

    /// Every player's unfinished games, the last played first.
    pub fn saves(&mut self) -> Vec<Record> {
        self.kept_saves()
            .into_iter()
            .map(|kept| kept.record)
            .collect()
    }

    pub(super) fn kept_saves(&mut self) -> Vec<Kept> {
        let ids = self.documents.list("saves");
        let mut saves: Vec<Kept> = ids.iter().filter_map(|id| self.open_save(id)).collect();
        saves.sort_by_cached_key(|kept| Reverse((kept.stamp, kept.record.id.clone())));
        self.newest_save = self
            .newest_save
            .max(saves.first().and_then(|kept| kept.stamp).unwrap_or(0));
        saves
    }

    /// A save that can be played on. If its game has ended, this completes the ending that was cut
    /// short.
    fn open_save(&mut self, id: &str) -> Option<Kept> {
        let save = self.load_save(id)?;
        let has_ended = save.record.ended.is_some() && save.stamp.is_some();
        let is_filed = |past: Filed| {
            past.kept.record.is_finished() || (has_ended && !save.record.is_finished())
        };
        if self.filed(id).is_some_and(is_filed) {
            self.drop_save_once_filed(id);
        } else if has_ended {
            self.exclusively(|store| store.file_game(id, &save));
        } else {
            return Some(save);
        }
        None
    }

    /// A saved game as it stands now, for playing on. Another copy may have ended it meanwhile.
    pub fn take_up(&mut self, id: &str) -> Option<Record> {
        let kept = self.load_save(id).or_else(|| Some(self.filed(id)?.kept))?;
        let record = Record {
            ended: None,
            ..kept.record
        };
        self.seen.insert(id.to_owned(), record.clone());
        Some(record)
    }

    /// The game as another copy has left it, if one has touched it since this copy did.
    pub fn moved_on(&mut self, id: &str) -> Option<Record> {
        let seen = self.seen.get(id)?.clone();
        self.take_up(id)
            .filter(|stored| seen.game != stored.game || seen.is_practice() != stored.is_practice())
    }

    pub fn save_game(&mut self, record: &Record, now: Timestamp) {
        if let Some(id) = record
            .id
            .as_ref()
            .filter(|&id| self.seen.get(id) != Some(record))
        {
            self.newest_save = clock::stamp_after(self.newest_save, now);
            self.save(&file(id), &Kept::new(record.clone(), self.newest_save));
            self.seen.insert(id.clone(), record.clone());
        }
    }

    /// Whether this game's last move has reached the shelf.
    pub fn is_saved(&self, record: &Record) -> bool {
        record
            .id
            .as_ref()
            .is_some_and(|id| self.documents.is_written(&file(id)))
    }

    /// Removes a save without adding it to the history.
    pub fn discard(&mut self, record: &Record) {
        if let Some(id) = &record.id {
            self.seen.remove(id);
            self.documents.remove(&file(id));
        }
    }

    /// Sets aside a save that cannot be played on.
    pub fn reject(&mut self, record: &Record, cause: IllegalRecord) {
        self.documents
            .set_aside(&file_of(record), Flaw::IllegalMove(cause));
    }

    /// Makes practice of every saved game that `record` gives away, and says whether there was one.
    pub fn spoil_saves(&mut self, record: &Record) -> bool {
        let mut spoiled = self.kept_saves();
        spoiled.retain(|save| {
            !save.record.is_practice()
                && !save.record.is_for_two()
                && gives_away(record, &save.record)
        });
        for save in &mut spoiled {
            save.record.chosen = true;
            self.save(&file_of(&save.record), save);
        }
        !spoiled.is_empty()
    }
}
