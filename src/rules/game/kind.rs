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
    SeaBattle,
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
    /// What the name of a shared game's file begins with, in every language.
    pub fn file_stem(self) -> &'static str {
        match self {
            Self::Primes => "21-with-primes",
            Self::Dealt => "dealt-hands",
            Self::DailyDeal => "daily-deal",
            Self::Officers => "the-officers",
            Self::SeaBattle => "sea-battle",
            Self::Challenge => "challenge",
            Self::Daily => "daily-challenge",
            Self::BattleboatsStandard => "standard-battleboats",
            Self::BattleboatsExpert => "expert-battleboats",
        }
    }
}
