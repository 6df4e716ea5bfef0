//! Where each game's seed comes from.

use bevy::prelude::*;
use jiff::Timestamp;
use rand::rngs::SysRng;
use rand::{Rng, TryRng};

use crate::rules::{Purpose, Seed};

/// The next game's seed, when the player has chosen one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<Seed>);

impl ChosenSeed {
    /// A seed for what comes before the next game, which leaves the chosen one for that game.
    pub(in crate::play) fn peek(&self) -> Seed {
        self.0.unwrap_or_else(fresh_seed)
    }

    /// A chosen seed serves one game, and leads on to the next game's.
    pub(super) fn take_or_fresh(&mut self) -> Seed {
        let Some(seed) = self.0 else {
            return fresh_seed();
        };
        self.0 = Some(Seed(seed.rng(Purpose::NextGame, 0, 0).next_u64()));
        seed
    }
}

/// A seed that nobody chose.
pub fn fresh_seed() -> Seed {
    let from_clock = |_| Timestamp::now().as_nanosecond() as u64;
    Seed(SysRng.try_next_u64().unwrap_or_else(from_clock))
}
