//! The powers that a seat has left.

use crate::rules::Seat;
use crate::rules::sea::{Power, SeaGame};

#[derive(Clone, Copy)]
pub struct Stock {
    pub power: Power,
    pub left: usize,
}

/// Every power, used up or not. There are none if the rules have none.
pub fn powers(sea_game: &SeaGame, viewer: Seat) -> Vec<Stock> {
    if !sea_game.rules.has_powers() {
        return Vec::new();
    }
    let stock = |power| Stock {
        power,
        left: sea_game.uses_left(viewer, power),
    };
    Power::ALL.map(stock).into()
}
