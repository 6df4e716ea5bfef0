//! The screens, and the entries of the menu that lead to them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Where the player is.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    #[default]
    Menu,
    Register,
    Setup,
    /// The player's saved games.
    Saves,
    Help,
    Puzzles,
    Records,
    /// What Impossible has learned of the player.
    Habits,
    /// At the card table. Its `Phase` says more.
    Primes,
    /// Placing a fleet for Sea Battle.
    Placement,
    /// At the chart, in any of the sea games.
    Sea,
    /// The player has chosen to exit.
    Farewell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Continue,
    Saves,
    Register,
    Play,
    Help,
    Exit,
    Puzzles,
    Records,
    Guide,
    Habits,
}

impl MenuEntry {
    pub fn key(self) -> &'static str {
        match self {
            Self::Continue => "C",
            Self::Saves => "O",
            Self::Register => "1",
            Self::Play => "2",
            Self::Help => "3",
            Self::Exit => "4",
            Self::Puzzles => "P",
            Self::Records => "R",
            Self::Guide => "G",
            Self::Habits => "L",
        }
    }
}
