//! Why a square was chosen.

use crate::rules::sea::{Action, Salvo, Square};

/// A square or a salvo to fire, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// Of a salvo, the first.
    pub square: Square,
    /// Nothing unless the turn is a salvo.
    pub salvo: Option<Salvo>,
    pub reason: Reason,
}

impl Shot {
    pub fn single(square: Square, reason: Reason) -> Self {
        Self {
            square,
            salvo: None,
            reason,
        }
    }

    /// Nothing if it is empty.
    pub(super) fn salvo(salvo: Salvo, reason: Reason) -> Option<Self> {
        Some(Self {
            square: *salvo.first()?,
            salvo: Some(salvo),
            reason,
        })
    }

    pub fn action(&self) -> Action {
        self.salvo.map_or(Action::Fire(self.square), Action::Salvo)
    }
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
    /// No shot of the salvo touches a hit that is unfinished.
    SalvoSearches,
    /// So many of its shots do, if only at a corner.
    SalvoFollowsUp {
        shots: usize,
    },
    /// Whole layouts were weighed, and the salvo could expect so many hits.
    SalvoWeighed {
        hits: f64,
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
