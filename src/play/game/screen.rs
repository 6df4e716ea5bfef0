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
    /// Between the rounds of a campaign. Its `Stage` says more.
    Officers,
    /// Asking for the name of the friend who is to play.
    Invite,
    /// In an online room, with no table to show and no fleet to place.
    Room,
    /// The device is being handed to whoever places a fleet next.
    Curtain,
    /// Placing a fleet for Sea Battle.
    Placement,
    /// At the chart, in any of the sea games.
    Sea,
    /// The player has chosen to exit.
    Farewell,
}

impl Screen {
    /// Whether it shows a match.
    pub fn is_at_table(self) -> bool {
        matches!(self, Self::Primes | Self::Officers | Self::Sea)
    }
}

/// Exists on the screen of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AtTable;

impl ComputedStates for AtTable {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        screen.is_at_table().then_some(Self)
    }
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
