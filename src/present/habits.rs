//! What Impossible has learned of the player.

use crate::ai::sea::Chances;
use crate::play::HabitsOnShow;
use crate::rules::sea::{Memory, Rules};
use crate::words::{self, say};

/// Rules whose board has the size and the labels of the maps.
pub const MAP_RULES: Rules = Rules::CHALLENGE;

/// A number from 0 to 1 for each square.
pub struct HeatMap {
    /// In a word or two.
    pub name: String,
    pub title: String,
    pub heat: Chances,
}

/// How it learns.
pub fn rule() -> String {
    say!("habits-rule")
}

/// How much it remembers, and the habits that it sees.
pub fn summary(learned: &HabitsOnShow) -> String {
    if learned.memory.is_empty() {
        return say!("habits-nothing");
    }
    let fleets = learned.memory.fleets(Memory::SIDE).count();
    let habits = learned.habits.describe();
    let remembered = say!("habits-fleets", fleets);
    if learned.expected.is_none() {
        remembered
    } else if habits.is_empty() {
        say!("habits-none-seen", fleets)
    } else {
        words::sentences([remembered, words::sentences(habits)])
    }
}

/// None while it remembers nothing. The first is blank until it has been worked out.
pub fn maps(learned: &HabitsOnShow) -> Vec<HeatMap> {
    if learned.memory.is_empty() {
        return Vec::new();
    }
    let ships = HeatMap {
        name: say!("habits-ships"),
        title: say!("habits-map-ships"),
        heat: learned.expected.clone().unwrap_or_default(),
    };
    let shots = HeatMap {
        name: say!("habits-shots"),
        title: say!("habits-map-shots"),
        heat: learned.earliness(),
    };
    vec![ships, shots]
}

pub fn can_forget(learned: &HabitsOnShow) -> bool {
    !learned.memory.is_empty()
}
