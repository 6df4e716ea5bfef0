//! The games on offer.

use std::fmt;

use super::battleboats::Battleboats;
use super::primes::Primes;
use super::sea_battle::SeaBattle;
use super::{Circumstances, Draft, Form};
use crate::rules::{Game, Kind};

/// All that the set-up needs to know of a game.
pub(in crate::present) trait Description {
    fn name(&self) -> String;

    /// A few words to go under its name.
    fn tagline(&self) -> String;

    /// What is typed to choose it, in any language.
    fn keyword(&self) -> &'static str;

    /// The game that `draft` starts.
    fn game(&self, draft: &Draft) -> Game;

    fn form(&self, draft: &Draft, circumstances: &Circumstances) -> Form;
}

/// A game that Play offers and Help explains.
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
        match game.kind() {
            Kind::Primes | Kind::Dealt | Kind::DailyDeal | Kind::Officers | Kind::PrimesForTwo => {
                Self::Primes
            }
            Kind::SeaBattle | Kind::Challenge | Kind::Daily | Kind::BattleForTwo => Self::SeaBattle,
            Kind::BattleboatsStandard | Kind::BattleboatsExpert => Self::Battleboats,
        }
    }

    pub fn tagline(self) -> String {
        self.describe().tagline()
    }

    pub(in crate::present) fn describe(self) -> &'static dyn Description {
        match self {
            Self::Primes => &Primes,
            Self::SeaBattle => &SeaBattle,
            Self::Battleboats => &Battleboats,
        }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.describe().name())
    }
}
