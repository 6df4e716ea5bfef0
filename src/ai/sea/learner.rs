//! Finds the habits in a player's past fleets.
//!
//! The habit with the strongest evidence is adopted, and chance is then reckoned anew with it taken
//! into account, so that one habit is not counted again under another name. That repeats until none
//! is left: first for where ships lie, and then for how they lie together.

use std::collections::BTreeMap;
use std::ops::Range;

use super::evidence::{Sighting, Verdict};
use super::habits::{Place, Spacing};
use super::spread::{Pair, Spread};
use super::traits::{Relation, Trait};
use super::{Berth, Habits};
use crate::rules::sea::{Memory, Ship};
use crate::rules::{Purpose, Seed};

const MOST_PLACES: usize = 16;
/// The least odds at which a habit is acted on.
const CONVINCING: f64 = 0.5;
/// The chances, before any fleet is seen, of a habit about a relation and about one exact berth.
const RELATION_PRIOR: f64 = 0.03;
const BERTH_PRIOR: f64 = 0.003;
/// How much less likely a habit is to be about one length of ship than about all.
const ONE_LENGTH: f64 = 0.1;
/// The pairs of ships drawn to find how often chance brings each relation about.
const PAIRS: usize = 3000;
/// What chance brings about always or never can show no habit. A relation's chance is only sampled,
/// so it needs more room.
const TELLING_TRAIT: Range<f64> = 1e-6..1.0 - 1e-6;
const TELLING_RELATION: Range<f64> = 0.005..0.995;

/// The work of learning, which can be done a habit at a time.
pub struct Learner {
    side: u8,
    /// Oldest first.
    fleets: Vec<Vec<Berth>>,
    /// Those not yet adopted.
    ideas: Vec<Idea>,
    habits: Habits,
}

/// A habit that the player may have in where a ship lies.
#[derive(Clone, Copy, PartialEq)]
struct Idea {
    about: Trait,
    /// The length of the ships that it concerns, if not all.
    length: Option<u8>,
    /// Its chance before any fleet is seen.
    prior: f64,
}

/// What the fleets say about one idea or relation.
struct Finding {
    /// The odds that there is such a habit.
    odds: f64,
    /// The weight that it would give.
    factor: f64,
}

impl Learner {
    pub fn new(memory: &Memory, side: u8) -> Self {
        let berths = |ships: &[Ship]| ships.iter().copied().map(Berth::from).collect();
        let fleets: Vec<Vec<Berth>> = memory.fleets(side).map(berths).collect();
        Self {
            side,
            ideas: Idea::all(side, &fleets),
            fleets,
            habits: Habits::default(),
        }
    }

    /// Adopts one more habit, or if there is none, returns them all.
    pub fn advance(&mut self) -> Option<Habits> {
        let spread = Spread::new(self.side, &self.fleets, &self.habits);
        let weigh = |idea: Idea| idea.weigh(&self.fleets, &spread);
        if self.habits.places.len() < MOST_PLACES
            && let Some((idea, finding)) = take_strongest(&mut self.ideas, weigh)
        {
            self.habits.places.push(Place {
                about: idea.about,
                length: idea.length,
                factor: finding.factor,
            });
            return None;
        }
        Some(self.with_spacings(&spread))
    }

    pub fn finish(mut self) -> Habits {
        loop {
            if let Some(habits) = self.advance() {
                return habits;
            }
        }
    }

    /// The habits so far, and every habit in how ships lie together.
    fn with_spacings(&self, spread: &Spread) -> Habits {
        let latest = self.fleets.last().map_or(&[][..], Vec::as_slice);
        let mut rng = Seed::default().rng(Purpose::Habits, 0, 0);
        let drawn = spread.draw_pairs(latest, PAIRS, &mut rng);
        let mut relations = Relation::all(self.side);
        let mut habits = self.habits.clone();
        loop {
            let sample = Sample::new(&drawn, &habits);
            let weigh = |relation| self.weigh_relation(relation, sample.chance_of(relation));
            let Some((about, Finding { factor, .. })) = take_strongest(&mut relations, weigh)
            else {
                return habits;
            };
            habits.spacings.push(Spacing { about, factor });
        }
    }

    /// `chance` is how often a pair would have the relation if there were no habit about it.
    fn weigh_relation(&self, relation: Relation, chance: f64) -> Option<Finding> {
        let sightings = self.fleets.iter().map(|fleet| Sighting {
            did: Pair::all(fleet).filter(|pair| pair.has(relation)).count(),
            of: Pair::all(fleet).count(),
            chance,
        });
        TELLING_RELATION
            .contains(&chance)
            .then(|| Finding::new(sightings, RELATION_PRIOR, chance))
    }
}

impl Idea {
    /// Each trait for all ships and for each length, and then each berth that has been used.
    fn all(side: u8, fleets: &[Vec<Berth>]) -> Vec<Self> {
        let spread = Spread::new(side, fleets, &Habits::default());
        let mut ideas = Vec::new();
        for (about, prior) in Trait::all(side) {
            ideas.push(Self {
                about,
                length: None,
                prior,
            });
            ideas.extend(spread.lengths().map(|length| Self {
                about,
                length: Some(length),
                prior: prior * ONE_LENGTH,
            }));
        }
        for berth in fleets.iter().flatten() {
            let same_berth = Self {
                about: Trait::Within(berth.squares),
                length: Some(berth.ship.length()),
                prior: BERTH_PRIOR,
            };
            if !ideas.contains(&same_berth) {
                ideas.push(same_berth);
            }
        }
        ideas
    }

    /// Nothing if no fleet says anything about it.
    fn weigh(self, fleets: &[Vec<Berth>], spread: &Spread) -> Option<Finding> {
        let chances: BTreeMap<u8, f64> = spread
            .lengths()
            .filter(|&length| self.length.is_none_or(|only| only == length))
            .map(|length| (length, spread.chance_of(self.about, length)))
            .collect();
        let sightings = || {
            fleets
                .iter()
                .filter_map(|fleet| self.sight(fleet, &chances))
        };
        let latest = sightings().next_back()?;
        Some(Finding::new(sightings(), self.prior, latest.chance))
    }

    /// What one fleet shows. `chances` has the trait's chance for each length that is concerned.
    fn sight(self, fleet: &[Berth], chances: &BTreeMap<u8, f64>) -> Option<Sighting> {
        let mut did = 0;
        let mut of = 0;
        let mut expected = 0.0;
        for &berth in fleet {
            if let Some(chance) = chances.get(&berth.ship.length()) {
                did += usize::from(self.about.holds(berth));
                of += 1;
                expected += chance;
            }
        }
        let chance = expected / of as f64;
        TELLING_TRAIT
            .contains(&chance)
            .then_some(Sighting { did, of, chance })
    }
}

impl Finding {
    /// `chance` is the rate to expect in the next fleet if there is no habit.
    fn new(sightings: impl Iterator<Item = Sighting>, prior: f64, chance: f64) -> Self {
        let verdict = Verdict::new(sightings, prior);
        Self {
            odds: verdict.odds,
            factor: verdict.factor(chance),
        }
    }
}

/// Pairs that chance has drawn, each weighted by the spacings adopted so far.
struct Sample<'a> {
    pairs: &'a [Pair],
    weights: Vec<f64>,
}

impl<'a> Sample<'a> {
    fn new(pairs: &'a [Pair], habits: &Habits) -> Self {
        let weight = |pair: &Pair| habits.spacing(pair.one, &[pair.other]);
        let weights = pairs.iter().map(weight).collect();
        Self { pairs, weights }
    }

    fn chance_of(&self, relation: Relation) -> f64 {
        let weighted = self.pairs.iter().zip(&self.weights);
        let held: f64 = weighted
            .filter(|(pair, _)| pair.has(relation))
            .map(|(_, weight)| weight)
            .sum();
        held / self.weights.iter().sum::<f64>()
    }
}

/// Removes the candidate with the best odds, if they are convincing.
fn take_strongest<T: Copy>(
    candidates: &mut Vec<T>,
    weigh: impl Fn(T) -> Option<Finding>,
) -> Option<(T, Finding)> {
    let (index, finding) = candidates
        .iter()
        .enumerate()
        .filter_map(|(index, &candidate)| Some((index, weigh(candidate)?)))
        .filter(|(_, finding)| finding.odds > CONVINCING)
        .max_by(|(_, one), (_, other)| one.odds.total_cmp(&other.odds))?;
    Some((candidates.swap_remove(index), finding))
}
