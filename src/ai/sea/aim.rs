//! Chooses a shot or a salvo at any level.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::census::Census;
use super::lookahead::{Lookahead, MOST_LAYOUTS};
use super::{
    Berths, Chances, Effort, Habits, Merit, Odds, Reason, Shot, novices, salvo, same_percentage,
};
use crate::rules::Level;
use crate::rules::sea::{Square, Squares, View};

/// How much more a square of [`Berths::net`] is worth to Impossible. A regular net catches the last
/// small ship sooner than the same shots scattered.
pub const NET_BONUS: f64 = 1.25;
pub const NET_BONUS_AFTER_HIT: f64 = 1.1;
/// With a ship hit, it keeps to squares with this share of the likeliest's chance, and so stays
/// with the ship.
const LOYALTY: f64 = 0.7;

/// The work of choosing a shot, which can be done a slice at a time. The answer does not depend on
/// the slicing.
pub struct Aim {
    view: View,
    level: Level,
    /// The shots of the salvo, if the turn is one.
    salvo: Option<usize>,
    plan: Plan,
    by_habits: bool,
    rng: ChaCha8Rng,
}

enum Plan {
    AtOnce,
    Sample(Box<Odds>),
    Search(Box<Lookahead>),
}

impl Plan {
    /// Impossible looks ahead where the layouts are few enough to list, and else samples them.
    fn thorough(view: &View, habits: &Habits, rng: &mut ChaCha8Rng) -> Self {
        let berths = Berths::new(view);
        match Census::take(view, &berths, habits, MOST_LAYOUTS) {
            Some(census) => Self::Search(Lookahead::new(view, census, berths.net(view)).into()),
            None => Self::sample(view, habits, Effort::SHOT, rng),
        }
    }

    fn sample(view: &View, habits: &Habits, effort: Effort, rng: &mut ChaCha8Rng) -> Self {
        let rng = ChaCha8Rng::from_rng(rng);
        Self::Sample(Odds::new(view, habits, effort, rng).into())
    }
}

impl Aim {
    /// For a single shot. Only Impossible makes use of `habits`.
    pub fn new(view: &View, level: Level, habits: &Habits, rng: ChaCha8Rng) -> Self {
        Self::for_turn(view, None, level, habits, rng)
    }

    /// For a `salvo` of so many shots, or else for a single one.
    pub fn for_turn(
        view: &View,
        salvo: Option<usize>,
        level: Level,
        habits: &Habits,
        mut rng: ChaCha8Rng,
    ) -> Self {
        let plan = match (level, salvo) {
            (Level::Impossible, Some(2..)) => Plan::sample(view, habits, Effort::SALVO, &mut rng),
            (Level::Impossible, _) => Plan::thorough(view, habits, &mut rng),
            (Level::Easy | Level::Normal | Level::Hard, _) => Plan::AtOnce,
        };
        Self {
            view: view.clone(),
            level,
            salvo,
            plan,
            by_habits: !habits.is_empty(),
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
        match self.salvo {
            None => self.single_shot(),
            Some(1) => {
                let Shot { square, reason, .. } = self.single_shot()?;
                Shot::salvo([square].into_iter().collect(), reason)
            }
            Some(size) => self.salvo_of(size),
        }
    }

    fn salvo_of(&mut self, size: usize) -> Option<Shot> {
        let Self { view, rng, .. } = self;
        let planned = match &self.plan {
            Plan::Sample(odds) => salvo::by_odds(view, size, odds, self.by_habits, rng),
            Plan::AtOnce | Plan::Search(_) => None,
        };
        planned.or_else(|| match self.level {
            Level::Easy => salvo::by_rule_of_thumb(view, size, |rest| novices::easy(rest, rng)),
            Level::Normal => salvo::by_rule_of_thumb(view, size, |rest| novices::normal(rest, rng)),
            Level::Hard | Level::Impossible => salvo::by_counting_berths(view, size, rng),
        })
    }

    fn single_shot(&mut self) -> Option<Shot> {
        self.planned_shot().or_else(|| match self.level {
            Level::Easy => novices::easy(&self.view, &mut self.rng),
            Level::Normal => novices::normal(&self.view, &mut self.rng),
            // Impossible too, in a crowded sea where it could find no whole layout.
            Level::Hard | Level::Impossible => by_counting_berths(&self.view, &mut self.rng),
        })
    }

    fn planned_shot(&mut self) -> Option<Shot> {
        match &self.plan {
            Plan::AtOnce => None,
            Plan::Search(search) => {
                let (square, _) = search.best?;
                Some(self.weighed_shot(square, &search.chances, Merit::WastesFewest))
            }
            Plan::Sample(odds) => {
                let chances = odds.sampled()?;
                let merits = merits(odds, &chances, &self.view)?;
                let square = *merits.best(&self.view).choose(&mut self.rng)?;
                Some(self.weighed_shot(square, &chances, Merit::CrowdsSmallShips))
            }
        }
    }

    /// `merit` is the reason to give if another square is plainly likelier.
    fn weighed_shot(&self, square: Square, chances: &Chances, merit: Merit) -> Shot {
        let chance = chances.of(square);
        let is_as_likely = |best: Square| same_percentage(chances.of(best), chance);
        let is_likeliest = chances.best(&self.view).into_iter().any(is_as_likely);
        let reason = Reason::Weighed {
            chance,
            merit: if is_likeliest {
                Merit::Likeliest
            } else {
                merit
            },
            by_habits: self.by_habits,
        };
        Shot::single(square, reason)
    }
}

fn by_counting_berths(view: &View, rng: &mut ChaCha8Rng) -> Option<Shot> {
    let berths = if view.apart {
        Berths::sifted(view)
    } else {
        Berths::new(view)
    };
    let square = *berths.weights().best(view).choose(rng)?;
    let reason = berths.reason_for(square);
    Some(Shot::single(square, reason))
}

/// What each square is worth to Impossible when it samples.
fn merits(odds: &Odds, chances: &Chances, view: &View) -> Option<Chances> {
    // The small ships are the hard ones to find, so every ship counts the same whatever its length.
    let merits = odds.weighed(|length| 1.0 / f64::from(length))?;
    let net = odds.berths.net(view);
    if odds.berths.open_hits.is_empty() {
        return Some(merits.favouring(net, NET_BONUS));
    }
    let least = chances.highest(view) * LOYALTY;
    let is_stray = |&square: &Square| chances.of(square) < least;
    let strays: Squares = view.untried().iter().filter(is_stray).collect();
    let merits = merits.favouring(net, NET_BONUS_AFTER_HIT);
    Some(merits.favouring(strays, 0.0))
}
