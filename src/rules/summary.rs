//! How a record's game came out, in brief.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::sea::{BoatsMode, SeaGame, Variant};
use super::{Game, Level, Record, Side};

/// The games whose results are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Primes,
    SeaBattle,
    Challenge,
    Daily,
    BattleboatsStandard,
    BattleboatsExpert,
}

impl From<Variant> for Kind {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::Battle { .. } => Self::SeaBattle,
            Variant::Challenge => Self::Challenge,
            Variant::Boats(BoatsMode::Standard) => Self::BattleboatsStandard,
            Variant::Boats(BoatsMode::Expert) => Self::BattleboatsExpert,
        }
    }
}

impl Kind {
    /// "Sea Battle, Hard".
    pub fn against(self, level: Option<Level>) -> String {
        level.map_or(self.to_string(), |level| format!("{self}, {level}"))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Primes => "21 With Primes",
            Self::SeaBattle => "Sea Battle",
            Self::Challenge => "Challenge",
            Self::Daily => "Daily challenge",
            Self::BattleboatsStandard => "Standard Battleboats",
            Self::BattleboatsExpert => "Expert Battleboats",
        })
    }
}

/// For the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: Kind,
    /// Nothing in the solo games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    pub result: Ending,
    /// The player's, at sea.
    #[serde(default)]
    pub turns: usize,
    #[serde(default)]
    pub shots: usize,
}

impl Record {
    pub(crate) fn kind(&self) -> Kind {
        match &self.game {
            Game::Primes(_) => Kind::Primes,
            Game::Sea(log) if log.variant == Variant::Challenge && self.daily.is_some() => {
                Kind::Daily
            }
            Game::Sea(log) => log.variant.into(),
        }
    }

    /// Moves from an illegal one on are ignored.
    pub(crate) fn summary(&self) -> Summary {
        let game = self.kind();
        let level = matches!(game, Kind::Primes | Kind::SeaBattle).then_some(self.level);
        let (lead, turns, shots) = match &self.game {
            Game::Primes(log) => (log.final_lead().map(|lead| lead.cmp(&0)), 0, 0),
            Game::Sea(log) if log.check_setup().is_err() => (None, 0, 0),
            Game::Sea(log) => {
                let sea_game = SeaGame::after(log);
                let lead = |side| {
                    if side == Side::Player {
                        Ordering::Greater
                    } else {
                        Ordering::Less
                    }
                };
                (
                    sea_game.winner().map(lead),
                    sea_game.turns(),
                    sea_game.shots(),
                )
            }
        };
        let result = match lead {
            Some(Ordering::Greater) => Ending::Won,
            Some(Ordering::Equal) => Ending::Drawn,
            Some(Ordering::Less) => Ending::Lost,
            None => Ending::Unfinished,
        };
        Summary {
            game,
            level,
            result,
            turns,
            shots,
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.summary().result != Ending::Unfinished
    }
}
