//! Merges an export into a store.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::history::{self, Kept};
use super::{Entry, RoomSave, Store, TransferError, rooms, saves, settings};
use crate::protocol::Stage;
use crate::rules::{Kind, Record};

/// What an import added.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub games: usize,
    pub saves: usize,
    /// Everyone who has a game in the export.
    pub players: BTreeSet<String>,
}

fn players_of(games: &[Entry], saves: &[Record], rooms: &[RoomSave]) -> BTreeSet<String> {
    let past = games.iter().filter_map(|game| game.name.clone());
    let saved = saves.iter().filter_map(|save| save.name.as_ref());
    let seated = rooms.iter().map(|room| &room.name);
    past.chain(saved.chain(seated).map(ToString::to_string))
        .collect()
}

fn leads_to(early: &Record, late: &Record) -> bool {
    late.game.truncated(early.game.length()) == early.game
}

/// Whether the game that a seat is kept for has `ended`. Once a game is over, that is its rematch.
fn is_outlived(room: &RoomSave, ended: &HashSet<&str>) -> bool {
    room.known().is_some_and(|mut known| {
        known.number = known
            .number
            .saturating_add((known.stage == Stage::Over).into());
        let id = room.record(&known).id;
        id.is_some_and(|id| ended.contains(id.as_str()))
    })
}

impl Store {
    /// Adds whatever an export has that this store lacks. One that is refused changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, TransferError> {
        let mut other = Self::from_export(bytes)?;
        let imported = self.exclusively(|store| store.merge(&mut other));
        // The player may delete the export as soon as they are told.
        self.finish_saving();
        Ok(imported)
    }

    fn merge(&mut self, other: &mut Store) -> Imported {
        // The saves come first, since listing them files any game whose ending was cut short.
        let their_saves = other.kept_saves();
        let their_games = other.games();
        let our_games = self.games();
        // A room that was hosted there stays with its server, which no export holds.
        let mut their_rooms = other.rooms();
        their_rooms.retain(|room| !room.is_hosted_here);

        let saved: Vec<Record> = their_saves.iter().map(|save| save.record.clone()).collect();
        let all_games = our_games.iter().chain(&their_games);
        let ended: HashSet<&str> = all_games.map(|game| game.id.as_str()).collect();
        let imported = Imported {
            games: self.merge_history(other, &our_games, &their_games),
            saves: self.merge_saves(their_saves, &ended) + self.merge_rooms(&their_rooms, &ended),
            players: players_of(&their_games, &saved, &their_rooms),
        };

        let their_lists = other.ledger_of(their_games, &saved);
        self.merge_ranking(other, their_lists.challenge);
        self.merge_bests(&their_lists.battleboats);
        self.merge_tries(Kind::Daily, their_lists.daily);
        self.merge_tries(Kind::DailyDeal, their_lists.daily_deal);
        self.merge_progress(other);
        self.merge_memories(other);
        self.merge_profile(other);
        self.copy_missing_files(other);
        // This brings the lists' files up to date.
        self.ledger();
        imported
    }

    /// Returns the number of results that are new here.
    fn merge_history(&mut self, other: &mut Store, ours: &[Entry], theirs: &[Entry]) -> usize {
        let ours: HashMap<&str, &Entry> =
            ours.iter().map(|game| (game.id.as_str(), game)).collect();
        // A small shelf dropped its moves for want of room, and so does not want them back.
        let has_room = !self.documents.shelf.is_small();

        let mut new_results = 0;
        let mut lines = Vec::new();
        let mut records = Vec::new();
        for game in theirs {
            let own = ours.get(game.id.as_str());
            let is_new = own.is_none_or(|own| game.is_finished() && !own.is_finished());
            let restores_moves =
                has_room && !game.moves_dropped && own.is_some_and(|own| own.moves_dropped);
            if !is_new && !restores_moves {
                continue;
            }
            new_results += usize::from(is_new);
            match other.load_past(game.stem()) {
                Some(mut kept) if !game.moves_dropped => {
                    kept.accuracy = game.accuracy;
                    let stem = self.free_stem(&game.id);
                    lines.push(Entry::of(&kept, &stem));
                    records.push((history::file(&stem), kept));
                }
                _ => lines.push(game.clone()),
            }
        }
        // The lines go first, so that a small shelf can drop the oldest moves as it fills.
        self.save_results(lines);
        for (name, kept) in records {
            self.save(&name, &kept);
        }
        new_results
    }

    /// Takes the saves of games that have not `ended`, and returns how many.
    fn merge_saves(&mut self, theirs: Vec<Kept>, ended: &HashSet<&str>) -> usize {
        let is_open = |record: &Record| record.id.as_deref().is_some_and(|id| !ended.contains(id));
        let mut taken = 0;
        for save in theirs.into_iter().filter(|save| is_open(&save.record)) {
            if let Some(record) = self.save_to_take(save.record).filter(is_open) {
                let file = saves::file_of(&record);
                self.save(&file, &Kept { record, ..save });
                taken += 1;
            }
        }
        taken
    }

    /// Of one game saved in both places, theirs is taken if it goes on from ours. If it went
    /// another way, it is kept beside ours as practice.
    fn save_to_take(&mut self, mut theirs: Record) -> Option<Record> {
        let id = theirs.id.clone()?;
        let Some(Kept { record: ours, .. }) = self.load_save(&id) else {
            return Some(theirs);
        };
        if leads_to(&theirs, &ours) {
            return None;
        }
        if leads_to(&ours, &theirs) {
            // A game that has become practice here stays so.
            theirs.chosen |= ours.is_practice() && !theirs.is_practice();
            return Some(theirs);
        }
        let id = format!("{id}-{}", theirs.fingerprint());
        let is_new = self.load_save(&id).is_none();
        is_new.then_some(Record {
            id: Some(id),
            chosen: true,
            copied: true,
            daily: None,
            ..theirs
        })
    }

    /// Takes the seats that are new here or were used later there, and returns how many. Those
    /// whose games have `ended` are let go.
    fn merge_rooms(&mut self, theirs: &[RoomSave], ended: &HashSet<&str>) -> usize {
        for ours in self.rooms() {
            if is_outlived(&ours, ended) {
                self.forget_room(&ours);
            }
        }
        let mut taken = 0;
        for room in theirs.iter().filter(|room| !is_outlived(room, ended)) {
            let ours = self.load_room(&room.id);
            if ours.is_none_or(|ours| ours.stamp < room.stamp) {
                self.save(&rooms::file(&room.id), room);
                taken += 1;
            }
        }
        taken
    }

    /// Takes their profile if nobody has registered here.
    fn merge_profile(&mut self, other: &mut Store) {
        let profile = other.load_profile();
        if self.load_profile().name.is_none() && profile.name.is_some() {
            self.save_profile(&profile);
        }
    }

    /// Takes the shared records and the settings, where this store has none of that name.
    fn copy_missing_files(&mut self, other: &mut Store) {
        let stems = other.documents.list("shared");
        let shared = stems.iter().map(|stem| format!("shared/{stem}.json"));
        for name in shared.chain([settings::FILE.into()]) {
            if self.documents.read(&name).is_none()
                && let Some(bytes) = other.documents.read(&name)
            {
                self.save_bytes(&name, bytes);
            }
        }
    }
}
