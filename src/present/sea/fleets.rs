//! What is left of a fleet.

use crate::rules::Seat;
use crate::rules::sea::SeaGame;
use crate::words::{self, say};

/// A fleet's ships of one length.
pub struct Class {
    pub length: u8,
    pub name: String,
    pub afloat: usize,
    /// Afloat or sunk.
    pub total: usize,
}

impl Class {
    /// Its name, with how many are left unless that is plain.
    pub fn caption(&self) -> String {
        let name = self.name.as_str();
        match (self.afloat, self.total) {
            (0, _) => say!("chart-class-sunk", name),
            (_, 1) => name.to_owned(),
            (afloat, total) => say!("chart-class-left", name, afloat, total),
        }
    }
}

/// `owner`'s fleet, longest first. Both seats know what has been sunk.
pub fn classes(sea_game: &SeaGame, owner: Seat) -> Vec<Class> {
    let afloat = &sea_game.view(owner.other()).afloat;
    let class = |ships: &[u8]| {
        let length = ships[0];
        Class {
            length,
            name: words::ship_name(sea_game.rules, length),
            afloat: afloat.iter().filter(|&&other| other == length).count(),
            total: ships.len(),
        }
    };
    let lengths = sea_game.rules.lengths();
    lengths.chunk_by(u8::eq).map(class).collect()
}
