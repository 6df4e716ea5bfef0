//! What is left of a fleet.

use crate::rules::Seat;
use crate::rules::sea::{Condition, SeaGame, Sight};
use crate::words;

/// A fleet's ships of one length.
pub struct Class {
    pub length: u8,
    pub name: String,
    pub afloat: usize,
    /// Afloat or sunk.
    pub total: usize,
    /// For each ship afloat, its squares that have been hit, counted from the stern. Only the owner
    /// is told of them.
    pub fires: Vec<Vec<usize>>,
}

/// `owner`'s fleet, longest first. Both seats know what has been sunk.
pub fn classes(sea_game: &SeaGame, viewer: Seat, owner: Seat) -> Vec<Class> {
    let afloat = &sea_game.view(owner.other()).afloat;
    let own = (viewer == owner).then(|| sea_game.sight(viewer, owner));
    let class = |ships: &[u8]| {
        let length = ships[0];
        Class {
            length,
            name: words::ship_name(sea_game.rules, length),
            afloat: afloat.iter().filter(|&&other| other == length).count(),
            total: ships.len(),
            fires: own.iter().flat_map(|sight| fires(sight, length)).collect(),
        }
    };
    let lengths = sea_game.rules.lengths();
    lengths.chunk_by(u8::eq).map(class).collect()
}

fn fires(sight: &Sight, length: u8) -> impl Iterator<Item = Vec<usize>> {
    let ships = sight.ships.iter().filter(move |&&(ship, condition)| {
        ship.length() == length && condition == Condition::Afloat
    });
    ships.map(|(ship, _)| {
        let squares = ship.squares().iter().enumerate();
        let hit = squares.filter(|&(_, square)| sight.view.hits.contains(square));
        hit.map(|(place, _)| place).collect()
    })
}
