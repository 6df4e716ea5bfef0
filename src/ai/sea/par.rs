//! The medals of the games with one fleet. `tests/par.rs` measures their lines.

use crate::rules::sea::{BoatsMode, Rules, SOLO, SeaGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// As good as the best tenth of Hard's games.
    Gold,
    /// As good as Hard's median game.
    Silver,
    /// As good as Normal's median game.
    Bronze,
}

impl Medal {
    /// Best first.
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];
}

/// The most turns in which each of [`Medal::ALL`] is won. Without powers, every turn is a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par(pub(super) [usize; 3]);

impl Par {
    /// A battle has none.
    pub fn of(rules: Rules) -> Option<Self> {
        match rules.mode() {
            Some(BoatsMode::Standard) => Some(Self([18, 24, 27])),
            Some(BoatsMode::Expert) => Some(Self([44, 52, 63])),
            None => (rules == Rules::CHALLENGE).then_some(Self([33, 44, 55])),
        }
    }

    pub fn line(self, medal: Medal) -> usize {
        self.0[medal as usize]
    }

    /// The best medal that `sea_game` has won, or that it would win if its next turn ended it.
    pub fn within_reach(self, sea_game: &SeaGame) -> Option<Medal> {
        let turns = match sea_game.winner() {
            None => sea_game.turns(SOLO) + 1,
            Some(SOLO) => sea_game.turns(SOLO),
            Some(_) => return None,
        };
        Medal::ALL
            .into_iter()
            .find(|&medal| turns <= self.line(medal))
    }
}
