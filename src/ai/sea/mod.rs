//! The naval opponent. Of the game in play its only input is a [`View`], so it cannot cheat.

mod berths;
mod census;
mod chances;
mod evidence;
mod habits;
mod layout;
mod learner;
mod lookahead;
mod novices;
mod odds;
mod styles;
#[cfg(test)]
mod tests;
mod traits;
mod walk;

use berths::{Berth, Berths};
use census::Census;
pub use chances::Chances;
pub use habits::Habits;
pub use layout::{hidden_layout, random_layout};
pub use learner::Learner;
use lookahead::Lookahead;
pub use odds::{Effort, Odds};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
pub use styles::Style;

use crate::rules::Level;
use crate::rules::sea::{Ship, Square, View};

/// How much more a square of [`Berths::net`] is worth to Impossible. A regular net catches the last small
/// ship sooner than the same shots scattered.
const NET_BONUS: f64 = 1.25;
const NET_BONUS_AFTER_HIT: f64 = 1.1;
/// With a ship hit, it keeps to squares with this share of the likeliest's chance, and so stays with the ship.
const LOYALTY: f64 = 0.7;

/// The fleet of a finished game, as far as the sinkings tell.
pub fn sunk_fleet(view: &View) -> Option<Vec<Ship>> {
    view.afloat
        .is_empty()
        .then(|| Berths::new(view).sunk_fleet())?
}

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
    plan: Plan,
    learned: bool,
    rng: ChaCha8Rng,
}

enum Plan {
    AtOnce,
    Sample(Box<Odds>),
    Search(Box<Lookahead>),
}

impl Aim {
    /// Only Impossible makes use of `habits`.
    pub fn new(view: &View, level: Level, habits: &Habits, mut rng: ChaCha8Rng) -> Self {
        let plan = if level == Level::Impossible {
            let berths = Berths::new(view);
            match Census::take(view, &berths, habits, lookahead::MOST_LAYOUTS) {
                Some(census) => Plan::Search(Lookahead::new(view, census, berths.net(view)).into()),
                None => Plan::Sample(
                    Odds::new(
                        view,
                        habits,
                        Effort::SHOT,
                        rand::SeedableRng::from_rng(&mut rng),
                    )
                    .into(),
                ),
            }
        } else {
            Plan::AtOnce
        };
        Self {
            view: view.clone(),
            level,
            plan,
            learned: !habits.is_empty(),
            rng,
        }
    }

    /// Does about `work` berths' worth of thinking, and says whether that finished it.
    pub fn advance(&mut self, work: usize) -> bool {
        match &mut self.plan {
            Plan::AtOnce => true,
            Plan::Sample(odds) => odds.advance(work),
            Plan::Search(search) => search.advance(work),
        }
    }

    /// Finishes any thinking that is left. Nothing if every square has been tried.
    pub fn shot(&mut self) -> Option<Shot> {
        self.advance(usize::MAX);
        let planned = self.planned_shot();
        let (view, rng) = (&self.view, &mut self.rng);
        planned.or_else(|| match self.level {
            Level::Easy => novices::easy(view, rng),
            Level::Normal => novices::normal(view, rng),
            // Impossible too, in a crowded sea where it could find no whole layout.
            Level::Hard | Level::Impossible => {
                let berths = Berths::new(view);
                let square = *berths.weights().best(view).choose(rng)?;
                Some(Shot {
                    square,
                    reason: berths.explain(square),
                })
            }
        })
    }

    fn planned_shot(&mut self) -> Option<Shot> {
        let view = &self.view;
        let (square, chances, merit) = match &self.plan {
            Plan::AtOnce => return None,
            Plan::Search(search) => (
                search.best?.0,
                search.chances.clone(),
                "looking ahead, it wastes the fewest shots",
            ),
            Plan::Sample(odds) => {
                // The small ships are the hard ones to find, so every ship counts the same whatever its length.
                let merits = odds.weighed(|length| 1.0 / f64::from(length))?;
                let (chances, hunting) = (odds.sampled()?, odds.berths.open_hits.is_empty());
                let top = view
                    .untried()
                    .iter()
                    .map(|square| chances.of(square))
                    .fold(0.0, f64::max);
                let strays = view
                    .untried()
                    .iter()
                    .filter(|&square| !hunting && chances.of(square) < top * LOYALTY)
                    .collect();
                let bonus = if hunting {
                    NET_BONUS
                } else {
                    NET_BONUS_AFTER_HIT
                };
                let merits = merits
                    .favouring(odds.berths.net(view), bonus)
                    .favouring(strays, 0.0);
                (
                    *merits.best(view).choose(&mut self.rng)?,
                    chances,
                    "it leaves your small ships less room",
                )
            }
        };
        let (chance, given) = (
            chances.percent(square),
            if self.learned {
                "given your habits "
            } else {
                ""
            },
        );
        let reason = match chances
            .best(view)
            .iter()
            .any(|&best| chances.percent(best) == chance)
        {
            true => format!("{given}it is the likeliest square, at about {chance}"),
            false => format!("{given}it has about {chance}, and {merit}"),
        };
        Some(Shot { square, reason })
    }
}
