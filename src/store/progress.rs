//! How far each player has come with the lessons.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::Name;
use crate::rules::text::Document;
use crate::rules::tiles::Mark;

pub(super) const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub name: Option<Name>,
    /// Whether the player has taken the guided round, or passed it by.
    pub introduced: bool,
    /// The key of each puzzle solved.
    pub solved: BTreeSet<String>,
    /// Those of them that were solved before any slip. Format 1 has none.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub starred: BTreeSet<String>,
    /// The puzzles in which a wrong tile has been tried. Format 1 has none.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub slipped: BTreeSet<String>,
    /// The marks that have been explained in play. Formats 1 and 2 have none.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub marks_met: BTreeSet<Mark>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Players {
    players: Vec<Progress>,
}

impl Document for Players {
    const FORMAT: u64 = 3;

    fn format(&self) -> u64 {
        let has_marks = |player: &Progress| !player.marks_met.is_empty();
        2 + u64::from(self.players.iter().any(has_marks))
    }
}

impl Progress {
    /// Whether the puzzle with this key has its star still to be won or lost.
    pub fn is_untried(&self, key: &str) -> bool {
        !self.starred.contains(key) && !self.slipped.contains(key)
    }

    pub fn note_slip(&mut self, key: String) {
        self.slipped.insert(key);
    }

    pub fn note_solved(&mut self, key: String) {
        if self.is_untried(&key) {
            self.starred.insert(key.clone());
        }
        self.solved.insert(key);
    }

    fn add(&mut self, other: &Self) {
        self.introduced |= other.introduced;
        self.solved.extend(other.solved.iter().cloned());
        self.starred.extend(other.starred.iter().cloned());
        self.slipped.extend(other.slipped.iter().cloned());
        self.marks_met.extend(&other.marks_met);
    }
}

impl Store {
    fn load_players(&mut self) -> Vec<Progress> {
        self.documents
            .load::<Players>(FILE)
            .unwrap_or_default()
            .players
    }

    /// The file may have the player under several spellings.
    pub fn load_progress(&mut self, name: Option<&Name>) -> Progress {
        let mut own = Progress {
            name: name.cloned(),
            ..Progress::default()
        };
        self.load_players()
            .iter()
            .filter(|player| player.name.as_ref() == name)
            .for_each(|player| own.add(player));
        own
    }

    /// Progress only grows, so this adds to whatever another copy of the game has stored.
    pub fn add_progress(&mut self, progress: &Progress) {
        self.change_players(|players| add_to(players, progress));
    }

    /// Gives a newly registered player whatever was done before anybody had registered.
    pub fn claim_progress(&mut self, name: &Name) {
        self.change_players(|players| {
            let nameless: Vec<Progress> = players
                .extract_if(.., |player| player.name.is_none())
                .collect();
            for progress in nameless {
                add_to(
                    players,
                    &Progress {
                        name: Some(name.clone()),
                        ..progress
                    },
                );
            }
        });
    }

    pub(super) fn merge_progress(&mut self, other: &mut Store) {
        self.change_players(|players| {
            other
                .load_players()
                .iter()
                .for_each(|progress| add_to(players, progress))
        });
    }

    fn change_players(&mut self, change: impl FnOnce(&mut Vec<Progress>)) {
        self.exclusively(|store| {
            let before = store.load_players();
            let mut players = before.clone();
            change(&mut players);
            if players != before {
                store.save(FILE, &Players { players });
            }
        });
    }
}

fn add_to(players: &mut Vec<Progress>, progress: &Progress) {
    match players
        .iter_mut()
        .find(|player| player.name == progress.name)
    {
        Some(stored) => stored.add(progress),
        None => players.push(progress.clone()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::text::read_text;

    const FORMAT_1: &str = include_str!("../../tests/fixtures/format-1/progress.json");
    const FORMAT_2: &str = include_str!("../../tests/fixtures/format-2/progress.json");

    fn store_with(text: &str) -> Store {
        let mut store = Store::in_memory();
        store.save(FILE, &read_text::<Players>(text).unwrap());
        store
    }

    fn zoe(store: &mut Store) -> Progress {
        store.load_progress("Zoë".parse().ok().as_ref())
    }

    #[test]
    fn format_2_opens_whole() {
        let stored: serde_json::Value = serde_json::from_str(FORMAT_2).unwrap();
        let loaded = serde_json::to_value([zoe(&mut store_with(FORMAT_2))]).unwrap();
        assert_eq!(loaded, stored["players"]);
    }

    #[test]
    fn a_puzzle_solved_in_format_1_stays_solved_and_can_still_earn_its_star() {
        let mut store = store_with(FORMAT_1);
        let mut progress = zoe(&mut store);
        assert!(progress.solved.contains("21:3177") && progress.starred.is_empty());
        progress.note_solved("21:3177".into());
        store.add_progress(&progress);
        assert!(zoe(&mut store).starred.contains("21:3177"));
    }

    #[test]
    fn a_merge_carries_stars_and_slips_either_way() {
        for [here, there] in [[FORMAT_1, FORMAT_2], [FORMAT_2, FORMAT_1]] {
            let mut store = store_with(here);
            store.merge_progress(&mut store_with(there));
            assert_eq!(zoe(&mut store), zoe(&mut store_with(FORMAT_2)));
        }
    }
}
