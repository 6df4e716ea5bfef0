//! The naval opponent. Its only input is a [`View`], so it cannot cheat.

mod berths;
mod habits;
mod layout;
mod odds;
#[cfg(test)]
mod tests;

use berths::Berths;
pub use layout::random_layout;
pub use odds::{Chances, Effort, Odds};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::rules::Level;
use crate::rules::sea::{Square, View};

/// While Impossible hunts, squares this close to the likeliest count as a tie, which its chequerboard
/// wins. A regular net catches the last small ship sooner than the same shots scattered.
const CHEQUERBOARD_BONUS: f64 = 1.1;

/// A square to fire at, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub square: Square,
    /// It reads on from "I fired at E5: ".
    pub reason: String,
}

/// The work of choosing a shot, which can be done a slice at a time. The answer does not depend on
/// the slicing.
pub struct Aim {
    view: View,
    level: Level,
    odds: Option<Odds>,
    rng: ChaCha8Rng,
}

impl Aim {
    pub fn new(view: &View, level: Level, mut rng: ChaCha8Rng) -> Self {
        let odds =
            (level == Level::Impossible).then(|| Odds::new(view, Effort::SHOT, rand::SeedableRng::from_rng(&mut rng)));
        Self { view: view.clone(), level, odds, rng }
    }

    /// Does about `work` berths' worth of thinking, and says whether that finished it.
    pub fn advance(&mut self, work: usize) -> bool {
        self.odds.as_mut().is_none_or(|odds| odds.advance(work))
    }

    /// Finishes any thinking that is left. Nothing if every square has been tried.
    pub fn shot(&mut self) -> Option<Shot> {
        self.advance(usize::MAX);
        let (view, rng) = (&self.view, &mut self.rng);
        if let Some((odds, chances)) = self.odds.as_ref().and_then(|odds| Some((odds, odds.sampled()?))) {
            let square =
                *chances.favouring(odds.berths.chequerboard(view), CHEQUERBOARD_BONUS).best(view).choose(rng)?;
            let (chance, likeliest) = (chances.percent(square), chances.best(view).contains(&square));
            let reason = match likeliest {
                true => format!("it is the likeliest square, at about {chance}"),
                false => format!("at about {chance} it is nearly the likeliest square, and it leaves fewer gaps"),
            };
            return Some(Shot { square, reason });
        }
        match self.level {
            Level::Easy => habits::easy(view, rng),
            Level::Normal => habits::normal(view, rng),
            // Impossible too, in a crowded sea where it could find no whole layout.
            Level::Hard | Level::Impossible => {
                let berths = Berths::new(view);
                let square = *berths.weights().best(view).choose(rng)?;
                Some(Shot { square, reason: berths.explain(square) })
            }
        }
    }
}
