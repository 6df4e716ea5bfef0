use std::fmt;

use crate::play::primes;
use crate::rules::Game;

/// The games that Play offers and Help explains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Title {
    #[default]
    Primes,
    SeaBattle,
    Battleboats,
}

impl Title {
    pub const ALL: [Self; 3] = [Self::Primes, Self::SeaBattle, Self::Battleboats];

    pub fn of(game: &Game) -> Self {
        match game {
            Game::Primes(_) => Self::Primes,
            Game::Sea(log) if log.variant.is_boats() => Self::Battleboats,
            Game::Sea(_) => Self::SeaBattle,
        }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Primes => primes::wording::TITLE,
            Self::SeaBattle => "Sea Battle",
            Self::Battleboats => "Battleboats",
        })
    }
}
