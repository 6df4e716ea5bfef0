//! How far each player has come with the lessons.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::Name;

const FILE: &str = "progress.json";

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
struct Players {
    players: Vec<Progress>,
}

impl Store {
    pub fn load_progress(&mut self, name: Option<&Name>) -> Progress {
        let players = self.load::<Players>(FILE).unwrap_or_default().players;
        let own = players.into_iter().find(|player| player.name.as_ref() == name);
        own.unwrap_or_else(|| Progress { name: name.cloned(), ..Progress::default() })
    }

    /// Progress only grows, so this adds to whatever another copy of the game has stored.
    pub fn add_progress(&mut self, progress: &Progress) {
        self.exclusively(|store| {
            let mut players = store.load::<Players>(FILE).unwrap_or_default().players;
            match players.iter_mut().find(|player| player.name == progress.name) {
                Some(stored) => {
                    stored.introduced |= progress.introduced;
                    stored.solved.extend(progress.solved.iter().cloned());
                }
                None => players.push(progress.clone()),
            }
            store.save(FILE, &Players { players });
        });
    }
}
