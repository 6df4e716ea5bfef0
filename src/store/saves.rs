//! Unfinished games: one record a file, named by the game's id.

use super::Store;
use crate::rules::Record;

pub(super) fn file(id: &str) -> String {
    format!("saves/{id}.json")
}

impl Store {
    /// The ids of the documents in `folder`, oldest first: an id begins with the time at which its game began.
    pub(super) fn ids(&mut self, folder: &str) -> Vec<String> {
        let names = self.check(self.shelf.list(folder)).unwrap_or_default();
        let mut ids: Vec<String> = names.iter().filter_map(|name| name.strip_suffix(".json")).map(Into::into).collect();
        ids.sort_unstable();
        ids
    }

    /// The file's name has the last word, so an id inside a record never becomes a path. A record under
    /// another name was put there by the player.
    pub(super) fn load_record(&mut self, name: &str, id: &str) -> Option<Record> {
        let record: Record = self.load(name)?;
        let chosen = record.chosen || record.id.as_deref() != Some(id);
        Some(Record { id: Some(id.to_owned()), chosen, ..record })
    }

    /// Every player's unfinished games, oldest first.
    pub fn saves(&mut self) -> Vec<Record> {
        self.ids("saves").iter().filter_map(|id| self.load_record(&file(id), id)).collect()
    }

    /// The newest save that is `wanted` and passes `check`. Those that fail it are set aside.
    pub fn newest_save(
        &mut self,
        wanted: impl Fn(&Record) -> bool,
        check: impl Fn(&Record) -> Result<(), String>,
    ) -> Option<Record> {
        self.saves().into_iter().rev().filter(wanted).find_map(|record| {
            let id = record.id.clone()?;
            check(&record).map_err(|cause| self.set_aside(&file(&id), &cause)).ok()?;
            self.seen.insert(id, record.clone());
            Some(record)
        })
    }

    pub fn save_game(&mut self, record: &Record) {
        if let Some(id) = &record.id
            && self.seen.get(id) != Some(record)
            && self.save(&file(id), record)
        {
            self.seen.insert(id.clone(), record.clone());
        }
    }

    /// The game as another copy has left it, if one has touched it since this copy did.
    pub fn moved_on(&mut self, id: &str) -> Option<Record> {
        self.seen.contains_key(id).then_some(())?;
        let stored = Record { ended: None, ..self.load_record(&file(id), id).or_else(|| self.past_game(id))? };
        let seen = self.seen.insert(id.to_owned(), stored.clone())?;
        (seen.game != stored.game || seen.is_practice() != stored.is_practice()).then_some(stored)
    }

    /// Makes practice of every saved game that `record` gives away, and says whether there was one.
    pub fn spoil_saves(&mut self, record: &Record) -> bool {
        let exposed = |save: &Record| save.hidden_ships().is_some() && save.hidden_ships() == record.hidden_ships();
        let spoiled: Vec<Record> =
            self.saves().into_iter().filter(|save| !save.is_practice() && exposed(save)).collect();
        for save in &spoiled {
            self.save(&file(save.id.as_deref().unwrap_or_default()), &Record { chosen: true, ..save.clone() });
        }
        !spoiled.is_empty()
    }
}
