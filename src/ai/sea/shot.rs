//! Why a square was chosen.

use crate::rules::sea::Square;

/// A square to fire at, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub square: Square,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Untried,
    /// It touches a hit, if only at a corner.
    NearHit,
    NextToHit,
    /// It continues a line of hits.
    InLine,
    Chequerboard,
    /// No square of the chequerboard is left.
    FillsGaps,
    /// So many berths lie over it.
    CouldLie {
        ways: usize,
    },
    /// So many berths lie over both it and a hit.
    CouldRunOn {
        ways: usize,
    },
    /// Whole layouts were weighed, perhaps by the player's habits, and gave it this chance.
    Weighed {
        chance: f64,
        merit: Merit,
        by_habits: bool,
    },
}

/// What set a square above the others that were weighed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    Likeliest,
    WastesFewest,
    CrowdsSmallShips,
}
