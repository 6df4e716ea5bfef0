//! What the computer has learned of each player at sea.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::Name;
use crate::rules::sea::Memory;

const FILE: &str = "memory.json";

#[derive(Serialize, Deserialize)]
struct Player {
    name: Option<Name>,
    #[serde(flatten)]
    memory: Memory,
}

#[derive(Default, Serialize, Deserialize)]
struct Players {
    players: Vec<Player>,
}

impl Store {
    pub fn load_memory(&mut self, name: Option<&Name>) -> Memory {
        let players = self.load::<Players>(FILE).unwrap_or_default().players;
        players.into_iter().find(|player| player.name.as_ref() == name).map(|player| player.memory).unwrap_or_default()
    }

    pub fn forget(&mut self, name: Option<&Name>) {
        self.exclusively(|store| store.put_memory(name, Memory::default()));
    }

    pub(super) fn put_memory(&mut self, name: Option<&Name>, memory: Memory) {
        let mut players = self.load::<Players>(FILE).unwrap_or_default().players;
        players.retain(|player| player.name.as_ref() != name);
        players.extend((!memory.is_empty()).then(|| Player { name: name.cloned(), memory }));
        self.save(FILE, &Players { players });
    }
}
