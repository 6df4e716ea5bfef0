//! What the computer has learned of each player at sea.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::sea::{Memory, SeaGame};
use crate::rules::text::Document;
use crate::rules::{Game, Name, Record};

pub(super) const FILE: &str = "memory.json";

#[derive(Serialize, Deserialize)]
struct Player {
    name: Option<Name>,
    #[serde(flatten)]
    memory: Memory,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Memories {
    players: Vec<Player>,
}

impl Document for Memories {
    const FORMAT: u64 = 1;
}

impl Store {
    fn load_memories(&mut self) -> Vec<Player> {
        self.documents
            .load::<Memories>(FILE)
            .unwrap_or_default()
            .players
    }

    /// The file may have the player under several spellings.
    pub fn load_memory(&mut self, name: Option<&Name>) -> Memory {
        let own = self
            .load_memories()
            .into_iter()
            .rev()
            .filter(|player| player.name.as_ref() == name);
        own.map(|player| player.memory)
            .reduce(Memory::joined)
            .unwrap_or_default()
    }

    pub fn forget(&mut self, name: Option<&Name>) {
        self.exclusively(|store| store.put_memory(name, Memory::default()));
    }

    /// Remembers the fleet of a finished battle. That of a copied game may be someone else's, or
    /// one already seen.
    pub(super) fn learn_from(&mut self, record: &Record) {
        if let Game::Sea(log) = &record.game
            && log.rules.two_fleets
            && record.is_finished()
            && !record.copied
            && record.seating.is_none()
        {
            let mut memory = self.load_memory(record.name.as_ref());
            memory.note_battle(&SeaGame::after(log), Record::OWNER);
            self.put_memory(record.name.as_ref(), memory);
        }
    }

    pub(super) fn merge_memories(&mut self, other: &mut Store) {
        for Player { name, memory } in other.load_memories() {
            let ours = self.load_memory(name.as_ref());
            let joined = ours.clone().joined(memory);
            if joined != ours {
                self.put_memory(name.as_ref(), joined);
            }
        }
    }

    fn put_memory(&mut self, name: Option<&Name>, memory: Memory) {
        let mut players = self.load_memories();
        players.retain(|player| player.name.as_ref() != name);
        players.extend((!memory.is_empty()).then(|| Player {
            name: name.cloned(),
            memory,
        }));
        self.save(FILE, &Memories { players });
    }
}
