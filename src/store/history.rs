//! Finished and abandoned games, and all that follows from one ending.
//!
//! An ending writes the record, then any list, then the result, and removes the save last. So a save
//! whose game has a finished record marks an ending that was cut short, and the rest can be done again.

use jiff::civil::DateTime;

use super::{Best, Entry, Store, Win, saves};
use crate::rules::sea::{Memory, Mode, Voyage};
use crate::rules::{Ending, Game, Kind, Record, Summary};

/// How many old games make way at a time.
const EVICTED: usize = 20;

fn file(id: &str) -> String {
    format!("history/{id}.json")
}

impl Store {
    pub fn past_game(&mut self, id: &str) -> Option<Record> {
        // An id from a list of results is only as sound as that file.
        (!id.contains(['/', '\\', ':'])).then(|| self.load_record(&file(id), id))?
    }

    /// Moves a game to the history, and says whether it had not been finished before. A finish replaces
    /// an abandonment, since another copy of the game may have been playing it all along.
    pub fn end_game(&mut self, record: &Record, now: DateTime) -> bool {
        let Some(id) = record.id.as_deref() else { return false };
        self.seen.remove(id);
        self.exclusively(|store| {
            let first = !store.past_game(id).is_some_and(|past| past.is_finished());
            // An abandoned game is kept as far as any copy had taken it.
            let saved = store.load_record(&saves::file(id), id).filter(|_| !record.is_finished());
            let record =
                Record { ended: Some(now), memory: Memory::default(), ..saved.unwrap_or_else(|| record.clone()) };
            let kept = !first || store.save(&file(id), &record);
            if first {
                store.count(&record, false);
            }
            if kept {
                store.check(store.shelf.remove(&saves::file(id)));
            }
            first
        })
    }

    /// Writes a copy of a game for the player to pass on, and says where.
    #[cfg(not(target_family = "wasm"))]
    pub fn share(&mut self, record: &Record) -> Option<String> {
        let name = format!("shared/{}", record.file_name());
        self.save(&name, record).then(|| format!("{}/{name}", self.shelf.place()))
    }

    /// Completes any ending that a crash cut short.
    pub fn recover(&mut self) {
        for id in self.ids("saves") {
            let Some(record) = self.past_game(&id).filter(Record::is_finished) else { continue };
            self.exclusively(|store| {
                if store.result(&id).is_none_or(|entry| entry.summary.result == Ending::Unfinished) {
                    store.count(&record, true);
                }
                store.check(store.shelf.remove(&saves::file(&id)));
            });
        }
    }

    /// Adds an ended game to its list and to the results. Done `again`, it may be in the list already.
    fn count(&mut self, record: &Record, again: bool) {
        let Some(entry) = Entry::of(record) else { return };
        let Entry { summary: Summary { game, result, turns, shots, .. }, date, name, .. } = entry.clone();
        // Other games may have ended in the same second with the same result, and so have the same line.
        let twins = again.then(|| self.count_twins(&entry));
        let is_due = |listed: usize| twins.is_none_or(|twins| listed <= twins);
        let ranks = record.is_ranked() && result == Ending::Won;
        match game {
            Kind::Daily => self.end_try(record, &entry),
            // The fleet of a copied game may be someone else's, or one already seen.
            Kind::SeaBattle
                if result != Ending::Unfinished
                    && !record.copied
                    && let Game::Sea(log) = &record.game =>
            {
                let mut memory = self.load_memory(record.name.as_ref());
                memory.note_battle(&Voyage::after(log));
                self.put_memory(record.name.as_ref(), memory);
            }
            Kind::Challenge if ranks => {
                let win = Win { shots, date, name };
                if is_due(self.load_ranking().0.iter().filter(|other| **other == win).count()) {
                    self.add_win(win);
                }
            }
            Kind::BattleboatsStandard | Kind::BattleboatsExpert if ranks => {
                let mode = if game == Kind::BattleboatsStandard { Mode::Standard } else { Mode::Expert };
                let best = Best { turns, shots, date, name };
                if is_due(self.load_bests().of(mode).iter().filter(|other| **other == best).count()) {
                    self.add_best(mode, best);
                }
            }
            _ => {}
        }
        self.put_results(vec![entry]);
    }

    /// Deletes the moves of the oldest games whose results are safe, and says whether there were any.
    pub(super) fn make_room(&mut self) -> bool {
        let ids = self.shelf.list("history").unwrap_or_default();
        let mut ids: Vec<&str> = ids.iter().filter_map(|name| name.strip_suffix(".json")).collect();
        ids.sort_unstable();
        let oldest: Vec<&str> = ids.into_iter().filter(|id| self.result(id).is_some()).take(EVICTED).collect();
        let removed = oldest.into_iter().filter(|id| self.shelf.remove(&file(id)).is_ok()).count() > 0;
        if removed && !std::mem::replace(&mut self.reported_eviction, true) {
            self.problems.push(format!(
"The storage of {} is full, so your oldest games can no longer be reviewed. Their results, the rankings and your statistics are kept.",
self.shelf.place()
));
        }
        removed
    }
}
