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
    const FORMAT: u64 = 2;

    fn format(&self) -> u64 {
        let needs_2 = |player: &Player| !player.memory.fits_format_1();
        1 + u64::from(self.players.iter().any(needs_2))
    }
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const FORMAT_2: &str = include_str!("../../tests/fixtures/format-2/memory.json");

    fn remembered(store: &mut Store) -> Value {
        let export: Value = serde_json::from_str(&store.export().unwrap()).unwrap();
        let mut files = export["files"].as_array().unwrap().iter();
        let text = files
            .find(|file| file["name"] == FILE)
            .map(|file| &file["text"]);
        text.map_or(Value::Null, |text| {
            serde_json::from_str(text.as_str().unwrap()).unwrap()
        })
    }

    /// What is stored after a battle of one ship a side, which the first seat wins.
    fn after_battle(other_seat: Value, touching: bool) -> Value {
        let battle = json!({"format": 2, "game": "sea-battle", "seats": [{"name": "Zoë"}, other_seat],
            "first": 0, "rules": {"turn": "again", "touching": touching},
            "fleets": [["A1-B1"], ["C3-C4"]], "moves": ["C3", "C4"]});
        let mut store = Store::in_memory();
        store.learn_from(&Record::from_bytes(battle.to_string().as_bytes()).unwrap());
        remembered(&mut store)
    }

    #[test]
    fn format_2_keeps_every_fleet_in_its_place() {
        let Memories { mut players } = serde_json::from_str(FORMAT_2).unwrap();
        let Player { name, memory } = players.remove(0);
        let fleets = memory
            .fleets(10)
            .map(|fleet| (fleet.ships.len(), fleet.apart));
        assert_eq!(
            fleets.collect::<Vec<_>>(),
            [(2, false), (3, true), (1, false), (4, false)]
        );

        let mut store = Store::in_memory();
        store.put_memory(name.as_ref(), memory.clone());
        assert_eq!(store.load_memory(name.as_ref()), memory);
        assert_eq!(remembered(&mut store), FORMAT_2.parse::<Value>().unwrap());
    }

    #[test]
    fn only_a_fleet_that_format_1_would_misread_raises_the_format() {
        let formats = [true, false]
            .map(|touching| after_battle(json!({"level": "easy"}), touching)["format"].take());
        assert_eq!(formats, [1, 2]);
    }

    #[test]
    fn two_people_teach_it_nothing() {
        assert_eq!(after_battle(json!({"name": "Ben"}), true), Value::Null);
    }
}
