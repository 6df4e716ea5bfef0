//! The game that a room is opened for.

use serde::{Deserialize, Serialize};

use crate::rules::sea::{self, BadSetup, Fleet, WrittenRules};
use crate::rules::tiles::{self, Length, Target, Variant};
use crate::rules::{Game, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Setup {
    Primes {
        length: Length,
        /// Dealt hands bring their own.
        #[serde(default)]
        target: Target,
        #[serde(default)]
        dealt: bool,
    },
    SeaBattle {
        /// Each ship's length.
        fleet: Vec<u8>,
        #[serde(default)]
        rules: WrittenRules,
    },
}

impl Setup {
    pub fn of(game: &Game) -> Self {
        match game {
            Game::Primes(log) => Self::Primes {
                length: log.setup.length,
                target: log.setup.target,
                dealt: log.setup.variant == Variant::Dealt,
            },
            Game::Sea(log) => Self::SeaBattle {
                fleet: log.rules.lengths(),
                rules: log.rules.into(),
            },
        }
    }

    /// The game with no ships, deals or moves. Unless `first` is given, the coin is still to decide:
    /// the first deal then says who starts, or at sea the log's `first` does.
    pub fn game(&self, first: Option<Seat>) -> Result<Game, BadSetup> {
        match *self {
            Self::Primes {
                length,
                target,
                dealt,
            } => Ok(Game::Primes(tiles::Log::new(tiles::Setup {
                length,
                target,
                alternate: true,
                variant: if dealt {
                    Variant::Dealt
                } else {
                    Variant::Classic
                },
                first,
            }))),
            Self::SeaBattle { ref fleet, rules } => {
                let rules = rules.with_fleet(Fleet::of_classes(fleet)?);
                rules.check()?;
                Ok(Game::Sea(sea::Log {
                    first: first.unwrap_or_default(),
                    ..sea::Log::new(rules)
                }))
            }
        }
    }
}
