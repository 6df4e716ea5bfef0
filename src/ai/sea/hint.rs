//! Advice on the player's next shot.

use super::{Chances, Odds};
use crate::rules::sea::{Notation, Square, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub chances: Chances,
    pub best: Square,
    /// Too few whole layouts were found, so the chances come from each ship on its own.
    pub is_rough: bool,
    pub notation: Notation,
}

impl Hint {
    /// From finished `odds` of the same view. Nothing if every square has been tried.
    pub fn of(odds: &Odds, view: &View, notation: Notation) -> Option<Self> {
        let chances = odds.chances();
        Some(Self {
            best: *chances.best(view).first()?,
            is_rough: odds.sampled().is_none(),
            chances,
            notation,
        })
    }
}
