//! Advice on the player's next shot or salvo.

use super::{Chances, Odds};
use crate::rules::Seat;
use crate::rules::sea::{Notation, Salvo, SeaGame, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub chances: Chances,
    /// Of a salvo, the first.
    pub best: Square,
    aimed: Salvo,
    /// Too few whole layouts were found, so the chances come from each ship on its own.
    pub is_rough: bool,
    pub notation: Notation,
}

impl Hint {
    /// From finished `odds` of the view that `seat` has. Nothing if every square has been tried.
    pub fn of(odds: &Odds, sea_game: &SeaGame, seat: Seat) -> Option<Self> {
        let view = sea_game.view(seat);
        let chances = odds.chances();
        let aimed: Salvo = match sea_game.salvo_size(seat) {
            1 => chances.best(view).into_iter().take(1).collect(),
            size => odds.prospects().best(view, size),
        };
        Some(Self {
            best: *aimed.first()?,
            aimed,
            is_rough: odds.sampled().is_none(),
            chances,
            notation: sea_game.rules.notation,
        })
    }

    /// One for each shot of the turn.
    pub fn squares(&self) -> &[Square] {
        &self.aimed
    }
}
