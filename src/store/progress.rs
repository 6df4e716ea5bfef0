//! How far each player has come with the lessons.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::Name;
use crate::rules::text::Document;

pub(super) const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub name: Option<Name>,
    /// Whether the player has taken the guided round, or passed it by.
    pub introduced: bool,
    /// The key of each puzzle solved.
    pub solved: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Players {
    players: Vec<Progress>,
}

impl Document for Players {
    const FORMAT: u64 = 1;
}

impl Progress {
    fn add(&mut self, other: &Self) {
        self.introduced |= other.introduced;
        self.solved.extend(other.solved.iter().cloned());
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
