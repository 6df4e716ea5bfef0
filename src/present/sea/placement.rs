//! How a fleet stands while it is being placed.

use std::ops::Range;

use super::ship_label;
use crate::play::Refusal;
use crate::play::sea::{Conflict, Placement};
use crate::present::setup::RulesText;
use crate::rules::Record;
use crate::words::{self, say};

/// How the ships of one name stand in the dock.
pub struct Mooring {
    pub name: String,
    /// With their length.
    pub label: String,
    /// How many are neither on the board nor in the hand.
    waiting: usize,
    has_one_in_hand: bool,
}

impl Mooring {
    /// For the `ships` with these indices. `in_hand` is that of any ship that is being carried.
    pub fn of(placement: &Placement, ships: Range<usize>, in_hand: Option<usize>) -> Self {
        let is_waiting = |index: &usize| ships.contains(index) && in_hand != Some(*index);
        Self {
            name: words::vessel_name(placement.rules, placement.vessel(ships.start)),
            label: label(placement, ships.start),
            waiting: in_dock(placement).filter(is_waiting).count(),
            has_one_in_hand: in_hand.is_some_and(|index| ships.contains(&index)),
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
            name = self.label.as_str(),
            status = self.status()
        )
    }
}

/// The index of each ship that is still to be placed.
fn in_dock(placement: &Placement) -> impl Iterator<Item = usize> {
    (0..placement.ships.len()).filter(|&index| placement.ships[index].1.is_none())
}

fn label(placement: &Placement, index: usize) -> String {
    ship_label(placement.rules, placement.vessel(index))
}

/// Whose fleet it is.
pub fn placing_title(placement: &Placement) -> String {
    match &placement.company {
        Some(company) => {
            let name = company.name(company.placer()).to_string();
            say!("placing-title-named", name)
        }
        None => say!("placing-title"),
    }
}

/// "Russian · Hard".
pub fn placing_game(placement: &Placement) -> String {
    let rules = RulesText::of(placement.rules);
    let level = placement.level.to_string();
    match placement.company.is_some() || placement.rival.is_some() {
        true => rules.title,
        false => say!("placing-game", title = rules.name, level),
    }
}

/// The rule that keeps ships apart, if there is one.
pub fn margin_rule(placement: &Placement) -> Option<String> {
    (!placement.rules.touching).then(|| say!("placing-keep-clear"))
}

/// The name of the ship at `index` and how it stands, with its squares only if `tells_squares`.
pub fn berth(placement: &Placement, index: usize, tells_squares: bool) -> String {
    let name = label(placement, index);
    let berth = match placement.ships[index].1 {
        Some(ship) if tells_squares => ship.to_string(),
        Some(_) => say!("placing-somewhere"),
        None => return say!("placing-ship-in-dock", name),
    };
    match placement.conflict(index) {
        Some(Conflict::Overlaps(_)) => say!("placing-ship-overlapping", name, berth),
        Some(Conflict::Touches(_)) => say!("placing-ship-touching", name, berth),
        None => say!("placing-ship-on-board", name, berth),
    }
}

/// A sentence that lists the ships in the dock, unless it is empty.
pub fn waiting_ships(placement: &Placement) -> Option<String> {
    let names: Vec<_> = in_dock(placement)
        .map(|index| label(placement, index))
        .collect();
    (!names.is_empty()).then(|| say!("placing-in-dock", ships = words::commas(names)))
}

/// "E7 to G7", or why the ship at `index` cannot stay where it is. Nothing while it is in the dock.
pub fn ruling(placement: &Placement, index: usize) -> Option<Result<String, String>> {
    let ship = placement.ships[index].1?;
    let [from, to] = [ship.start(), ship.end()].map(|square| placement.rules.name(square));
    let name = |other| label(placement, other);
    Some(match placement.conflict(index) {
        Some(Conflict::Overlaps(other)) => Err(say!("placing-overlaps", name = name(other))),
        Some(Conflict::Touches(other)) => Err(say!("placing-touches", name = name(other))),
        None if from == to => Ok(from),
        None => Ok(say!("placing-span", from, to)),
    })
}

/// What the battle is waiting for.
pub fn readiness(placement: &Placement) -> String {
    let company = placement.company.as_ref();
    let waiting = company.filter(|company| company.placer() == Record::OWNER);
    match placement.check() {
        Ok(()) if let Some(friend) = &placement.rival => {
            say!("placing-can-sail", name = friend.to_string())
        }
        Ok(()) => match waiting.map(|company| company.name(Record::OWNER.other())) {
            Some(friend) => say!("placing-can-pass", name = friend.to_string()),
            None => say!("placing-can-start"),
        },
        Err(Refusal::ShipsUnplaced(count)) => say!("placing-more-first", count),
        Err(_) => say!("placing-part-first"),
    }
}
