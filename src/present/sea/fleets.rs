//! What is left of a fleet.

use crate::rules::Seat;
use crate::rules::sea::{Condition, Rules, SeaGame, Vessel};
use crate::words::{self, say};

/// A fleet's ships of one name.
pub struct Class {
    /// The first of them.
    pub vessel: Vessel,
    pub name: String,
    /// The name with the length.
    pub label: String,
    pub afloat: usize,
    /// Afloat or sunk.
    pub total: usize,
    /// For each ship afloat, its squares that have been hit, counted from the stern. Only an owner
    /// who may see the ship is told of them.
    pub fires: Vec<Vec<usize>>,
}

/// "Cruiser (3)", since one name has different lengths under different rules. A boat's name is its
/// length.
pub fn ship_label(rules: Rules, vessel: Vessel) -> String {
    let name = words::vessel_name(rules, vessel);
    match rules.has_classes {
        true => say!("chart-ship-and-length", name, length = vessel.length),
        false => name,
    }
}

/// `owner`'s fleet, longest first. Both seats know what has been sunk.
pub fn classes(sea_game: &SeaGame, viewer: Seat, owner: Seat) -> Vec<Class> {
    let rules = sea_game.rules;
    let sight = sea_game.sight(viewer, owner);
    let class = |vessels: &[Vessel]| {
        let sinkings = sight.view.sinkings.iter();
        let sunk = sinkings.filter(|sinking| vessels.contains(&sinking.vessel()));
        let in_sight = sight.ships.iter().filter(|&&(ship, condition)| {
            let is_own = viewer == owner && condition == Condition::Afloat;
            is_own && vessels.contains(&sea_game.waters[owner].vessel_of(ship))
        });
        let fires = in_sight.map(|(ship, _)| {
            let squares = ship.squares().iter().enumerate();
            let hit = squares.filter(|&(_, square)| sight.view.hits.contains(square));
            hit.map(|(place, _)| place).collect()
        });
        Class {
            vessel: vessels[0],
            name: words::vessel_name(rules, vessels[0]),
            label: ship_label(rules, vessels[0]),
            afloat: vessels.len() - sunk.count(),
            total: vessels.len(),
            fires: fires.collect(),
        }
    };
    let share_a_name = |a: &Vessel, b: &Vessel| a.length == b.length && !rules.has_boxed_names();
    rules.vessels().chunk_by(share_a_name).map(class).collect()
}
