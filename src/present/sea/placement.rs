//! How a fleet stands while it is being placed.

use crate::play::sea::Placement;
use crate::words::{self, say};

/// The tray's place for the ships of one length.
pub struct Slot {
    pub name: String,
    /// How many of them are still to be placed.
    pub left: usize,
}

impl Slot {
    pub fn of(placement: &Placement, length: u8) -> Self {
        Self {
            name: words::ship_name(placement.rules, length),
            left: in_tray(placement).filter(|&other| other == length).count(),
        }
    }
}

/// The length of each ship that is still to be placed.
fn in_tray(placement: &Placement) -> impl Iterator<Item = u8> {
    let unplaced = placement.ships.iter().filter(|(_, place)| place.is_none());
    unplaced.map(|&(length, _)| length)
}

/// The name of the ship at `index`, and where it is.
pub fn berth(placement: &Placement, index: usize) -> String {
    let (length, place) = placement.ships[index];
    let name = words::ship_name(placement.rules, length);
    let Some(ship) = place else {
        return say!("placing-ship-in-tray", name);
    };
    let berth = ship.to_string();
    if ship.squares().meets(placement.clashes()) {
        say!("placing-ship-overlapping", name, berth)
    } else {
        say!("placing-ship-on-board", name, berth)
    }
}

/// A sentence that lists the ships in the tray, unless it is empty.
pub fn tray(placement: &Placement) -> Option<String> {
    let names: Vec<String> = in_tray(placement)
        .map(|length| words::ship_name(placement.rules, length))
        .collect();
    (!names.is_empty()).then(|| say!("placing-tray", ships = words::commas(names)))
}

/// What is wrong, while any ships overlap.
pub fn overlap(placement: &Placement) -> Option<String> {
    let refusal = placement.check().err()?;
    (!placement.clashes().is_empty()).then(|| refusal.to_string())
}
