//! Finds the habits in a player's past fleets.
//!
//! The habit with the strongest evidence is adopted, and chance is then reckoned anew with it taken
//! into account, so that one habit is not counted again under another name. That repeats until none
//! is left: first for where ships lie, and then for how they lie together.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::evidence::{Sighting, Verdict};
use super::habits::{Place, Spacing};
use super::past::{Past, PastFleet};
use super::spread::{Pair, Sample, Spread};
use super::traits::{Relation, Trait};
use super::{Berth, Habits};
use crate::rules::sea::Memory;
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
    past: Past,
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
        let past = Past::new(memory, side);
        Self {
            ideas: Idea::all(&past),
            past,
            habits: Habits::default(),
        }
    }

    /// Adopts one more habit, or if there is none, returns them all.
    pub fn advance(&mut self) -> Option<Habits> {
        let spreads = Spread::all(&self.past, &self.habits);
        let weigh = |idea: Idea| idea.weigh(&self.past, &spreads);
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
        Some(self.with_spacings(&spreads))
    }

    pub fn finish(mut self) -> Habits {
        loop {
            if let Some(habits) = self.advance() {
                return habits;
            }
        }
    }

    /// The habits so far, and every habit in how ships lie together.
    fn with_spacings(&self, spreads: &[Spread]) -> Habits {
        let draw = |(sort, spread): (usize, &Spread)| {
            let latest = self.past.of_sort(sort).next_back().unwrap_or_default();
            spread.draw_pairs(
                latest,
                PAIRS,
                &mut Seed::default().rng(Purpose::Habits, 0, 0),
            )
        };
        let drawn: Vec<Vec<Pair>> = spreads.iter().enumerate().map(draw).collect();
        let mut relations = Relation::all(self.past.side);
        let mut habits = self.habits.clone();
        loop {
            let samples = drawn.iter().map(|pairs| Sample::new(pairs, &habits));
            let samples: Vec<Sample> = samples.collect();
            let weigh = |relation| self.weigh_relation(relation, &samples);
            let Some((about, Finding { factor, .. })) = take_strongest(&mut relations, weigh)
            else {
                return habits;
            };
            habits.spacings.push(Spacing { about, factor });
        }
    }

    /// A fleet whose rules forbade the relation says nothing about it.
    fn weigh_relation(&self, relation: Relation, samples: &[Sample]) -> Option<Finding> {
        let chances: Vec<f64> = samples
            .iter()
            .map(|each| each.chance_of(relation))
            .collect();
        let sight = |fleet: &PastFleet| {
            let pairs = || Pair::all(&fleet.berths).filter(|pair| pair.could_have(relation));
            let chance = chances[fleet.sort];
            TELLING_RELATION.contains(&chance).then(|| Sighting {
                did: pairs().filter(|pair| pair.has(relation)).count(),
                of: pairs().count(),
                chance,
            })
        };
        Finding::new(self.past.fleets.iter().filter_map(sight), RELATION_PRIOR)
    }
}

impl Idea {
    /// Each trait for all ships and for each length, and then each berth that has been used.
    fn all(past: &Past) -> Vec<Self> {
        let lengths: BTreeSet<u8> = past.berths().map(|berth| berth.ship.length()).collect();
        let mut ideas = Vec::new();
        for (about, prior) in Trait::all(past.side) {
            ideas.push(Self {
                about,
                length: None,
                prior,
            });
            ideas.extend(lengths.iter().map(|&length| Self {
                about,
                length: Some(length),
                prior: prior * ONE_LENGTH,
            }));
        }
        for berth in past.berths() {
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
    fn weigh(self, past: &Past, spreads: &[Spread]) -> Option<Finding> {
        let chances: Vec<_> = spreads.iter().map(|spread| self.chances(spread)).collect();
        let sight = |fleet: &PastFleet| self.sight(&fleet.berths, &chances[fleet.sort]);
        Finding::new(past.fleets.iter().filter_map(sight), self.prior)
    }

    /// The trait's chance for each length that is concerned.
    fn chances(self, spread: &Spread) -> BTreeMap<u8, f64> {
        spread
            .lengths()
            .filter(|&length| self.length.is_none_or(|only| only == length))
            .filter(|&length| self.about.concerns(length))
            .map(|length| (length, spread.chance_of(self.about, length)))
            .collect()
    }

    /// What one fleet shows, beside the [`Self::chances`] of its sort.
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
    /// The next fleet is taken to be like the latest one sighted. Nothing if there is none.
    fn new(
        sightings: impl DoubleEndedIterator<Item = Sighting> + Clone,
        prior: f64,
    ) -> Option<Self> {
        let latest = sightings.clone().next_back()?;
        let verdict = Verdict::new(sightings, prior);
        Some(Self {
            odds: verdict.odds,
            factor: verdict.factor(latest.chance),
        })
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
