use super::{Ship, Square, Squares, View, Waters};

/// A seat's waters as someone may see them. It is all that a front end draws or tells, and it
/// holds no hidden ship.
pub struct Sight {
    /// The shots and what came of them.
    pub view: View,
    pub ships: Vec<(Ship, Condition)>,
}

/// Why a ship can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Afloat,
    /// Coordinates has shown it, and it has yet to be sunk.
    Marked,
    Wreck,
}

/// What shows on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wreck,
    Hit,
    Miss,
    /// It lies beside a wreck, where no ship can be.
    Clear,
    Ship,
    Untried,
}

impl Sight {
    /// For the owner of the ships, or for anyone once the game is over.
    pub fn open(waters: &Waters) -> Self {
        let condition = |ship| {
            if waters.is_sunk(ship) {
                Condition::Wreck
            } else {
                Condition::Afloat
            }
        };
        Self {
            view: waters.view.clone(),
            ships: waters
                .ships
                .iter()
                .map(|&ship| (ship, condition(ship)))
                .collect(),
        }
    }

    /// For whoever fires at them.
    pub fn of_shooter(view: &View) -> Self {
        let wrecks = view
            .sinkings
            .iter()
            .filter_map(|sinking| Some((sinking.wreck?, Condition::Wreck)));
        let marked = view.revealed.iter().map(|&ship| (ship, Condition::Marked));
        Self {
            view: view.clone(),
            ships: wrecks.chain(marked).collect(),
        }
    }

    /// The squares that show each mark but the last. None shows two.
    pub fn marks(&self) -> [(Mark, Squares); 5] {
        let sunk = self
            .ships
            .iter()
            .filter(|(_, condition)| *condition == Condition::Wreck);
        let wrecks = self.view.wrecks() | sunk.map(|(ship, _)| *ship).collect();
        let ships: Squares = self.ships.iter().map(|(ship, _)| *ship).collect();
        [
            (Mark::Wreck, wrecks),
            (Mark::Hit, self.view.hits - wrecks),
            (Mark::Miss, self.view.misses),
            (Mark::Clear, self.view.clear),
            (Mark::Ship, ships - self.view.hits),
        ]
    }

    pub fn mark(&self, square: Square) -> Mark {
        self.marks()
            .into_iter()
            .find(|(_, squares)| squares.contains(square))
            .map_or(Mark::Untried, |(mark, _)| mark)
    }
}
