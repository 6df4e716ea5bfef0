//! How a fleet stands while it is being placed.

use crate::play::Refusal;
use crate::play::sea::Placement;
use crate::words::{self, say};

/// How the ships of one length stand in the dock.
pub struct Mooring {
    pub name: String,
    /// How many are neither on the board nor in the hand.
    waiting: usize,
    has_one_in_hand: bool,
}

impl Mooring {
    /// `in_hand` is the index of any ship that is being carried.
    pub fn of(placement: &Placement, length: u8, in_hand: Option<usize>) -> Self {
        let carried = in_hand.map(|index| placement.ships[index]);
        let unplaced = in_dock(placement).filter(|&other| other == length).count();
        Self {
            name: words::ship_name(placement.rules, length),
            waiting: unplaced - usize::from(carried == Some((length, None))),
            has_one_in_hand: carried.is_some_and(|(other, _)| other == length),
        }
    }

    /// "2 waiting", "in hand" or "placed".
    pub fn status(&self) -> String {
        match self.waiting {
            0 if self.has_one_in_hand => say!("placing-in-hand"),
            0 => say!("placing-all-placed"),
            count => say!("placing-waiting", count),
        }
    }

    /// The same, where there is no room for words.
    pub fn count(&self) -> String {
        match self.waiting {
            0 => "✓".into(),
            count => format!("×{count}"),
        }
    }

    pub fn sentence(&self) -> String {
        say!(
            "placing-mooring",
            name = self.name.as_str(),
            status = self.status()
        )
    }
}

/// The length of each ship that is still to be placed.
fn in_dock(placement: &Placement) -> impl Iterator<Item = u8> {
    let unplaced = placement.ships.iter().filter(|(_, place)| place.is_none());
    unplaced.map(|&(length, _)| length)
}

/// The name of the ship at `index`, and where it is.
pub fn berth(placement: &Placement, index: usize) -> String {
    let (length, place) = placement.ships[index];
    let name = words::ship_name(placement.rules, length);
    let Some(ship) = place else {
        return say!("placing-ship-in-dock", name);
    };
    let berth = ship.to_string();
    if ship.squares().meets(placement.clashes()) {
        say!("placing-ship-overlapping", name, berth)
    } else {
        say!("placing-ship-on-board", name, berth)
    }
}

/// A sentence that lists the ships in the dock, unless it is empty.
pub fn waiting_ships(placement: &Placement) -> Option<String> {
    let names: Vec<String> = in_dock(placement)
        .map(|length| words::ship_name(placement.rules, length))
        .collect();
    (!names.is_empty()).then(|| say!("placing-in-dock", ships = words::commas(names)))
}

/// "E7 to G7", or why the ship at `index` cannot stay where it is. Nothing while it is in the dock.
pub fn ruling(placement: &Placement, index: usize) -> Option<Result<String, String>> {
    let rules = placement.rules;
    let ship = placement.ships[index].1?;
    Some(match placement.overlapped_by(index) {
        Some(other) => Err(say!(
            "placing-overlaps",
            name = words::ship_name(rules, other.length())
        )),
        None => Ok(say!(
            "placing-span",
            from = rules.name(ship.start()),
            to = rules.name(ship.end())
        )),
    })
}

/// What the battle is waiting for.
pub fn readiness(placement: &Placement) -> String {
    match placement.check() {
        Ok(()) => say!("placing-can-start"),
        Err(Refusal::ShipsUnplaced(count)) => say!("placing-more-first", count),
        Err(_) => say!("placing-part-first"),
    }
}
