use serde::{Deserialize, Serialize};

use crate::rules::sea::{BoatsMode, Rules};

/// The games whose results are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Classic.
    Primes,
    Dealt,
    DailyDeal,
    Officers,
    PrimesForTwo,
    SeaBattle,
    BattleForTwo,
    Challenge,
    Daily,
    BattleboatsStandard,
    BattleboatsExpert,
}

impl From<Rules> for Kind {
    fn from(rules: Rules) -> Self {
        match rules.mode() {
            Some(BoatsMode::Standard) => Self::BattleboatsStandard,
            Some(BoatsMode::Expert) => Self::BattleboatsExpert,
            None if rules.two_fleets => Self::SeaBattle,
            None => Self::Challenge,
        }
    }
}

impl Kind {
    /// What this game is filed as when two people play it.
    pub fn for_two(self) -> Self {
        match self {
            Self::Primes | Self::Dealt => Self::PrimesForTwo,
            Self::SeaBattle => Self::BattleForTwo,
            other => other,
        }
    }

    pub fn is_for_two(self) -> bool {
        matches!(self, Self::PrimesForTwo | Self::BattleForTwo)
    }

    /// What the name of a shared game's file begins with, in every language.
    pub fn file_stem(self) -> &'static str {
        match self {
            Self::Primes => "21-with-primes",
            Self::Dealt => "dealt-hands",
            Self::DailyDeal => "daily-deal",
            Self::Officers => "the-officers",
            Self::PrimesForTwo => "21-with-primes-for-two",
            Self::SeaBattle => "sea-battle",
            Self::BattleForTwo => "sea-battle-for-two",
            Self::Challenge => "challenge",
            Self::Daily => "daily-challenge",
            Self::BattleboatsStandard => "standard-battleboats",
            Self::BattleboatsExpert => "expert-battleboats",
        }
    }
}
