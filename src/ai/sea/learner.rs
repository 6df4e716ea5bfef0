//! Finds the habits in a player's past fleets.
//!
//! The habit with the strongest evidence is adopted, and chance is then reckoned anew with it taken
//! into account, so that one habit is not counted again under another name. That repeats until none is left.

use std::collections::BTreeMap;

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::ChaCha8Rng;

use super::evidence::{Sighting, Verdict};
use super::traits::{Relation, Trait};
use super::{Berth, Habits};
use crate::rules::sea::Memory;
use crate::rules::{Purpose, Seed};

const MOST_HABITS: usize = 16;
/// The least odds at which a habit is acted on.
const CONVINCING: f64 = 0.5;
/// The chances, before any fleet is seen, of a habit about a relation and about one exact berth.
const RELATION_PRIOR: f64 = 0.03;
const BERTH_PRIOR: f64 = 0.003;
/// How much less likely a habit is to be about one length of ship than about all.
const ONE_LENGTH: f64 = 0.1;
/// The pairs of ships drawn to find how often chance brings each relation about.
const PAIRS: usize = 3000;

/// For each length of ship, its berths with the chance of each.
type Spread = BTreeMap<u8, Vec<(Berth, f64)>>;

/// The work of learning, which can be done a habit at a time.
pub struct Learner {
    side: u8,
    fleets: Vec<Vec<Berth>>,
    /// The traits not yet adopted, each for one length or all, with its prior chance.
    ideas: Vec<(Trait, Option<u8>, f64)>,
    habits: Habits,
}

impl Learner {
    pub fn new(memory: &Memory, side: u8) -> Self {
        let fleets = memory
            .fleets(side)
            .map(|ships| ships.iter().map(|&ship| ship.into()).collect())
            .collect();
        let mut learner = Self {
            side,
            fleets,
            ideas: Vec::new(),
            habits: Habits::default(),
        };
        let (spread, ideas) = (learner.spread(), &mut learner.ideas);
        for (idea, prior) in Trait::all(side) {
            ideas.push((idea, None, prior));
            ideas.extend(
                spread
                    .keys()
                    .map(|&length| (idea, Some(length), prior * ONE_LENGTH)),
            );
        }
        for berth in learner.fleets.iter().flatten() {
            let again = (
                Trait::Within(berth.squares),
                Some(berth.ship.length()),
                BERTH_PRIOR,
            );
            if !ideas.contains(&again) {
                ideas.push(again);
            }
        }
        learner
    }

    /// Adopts one more habit, or if there is none, returns them all.
    pub fn advance(&mut self) -> Option<Habits> {
        let spread = self.spread();
        let weighed = self
            .ideas
            .iter()
            .enumerate()
            .filter_map(|(index, &idea)| Some((index, weigh(idea, &self.fleets, &spread)?)));
        let Some((index, (_, factor))) =
            strongest(weighed).filter(|_| self.habits.places.len() < MOST_HABITS)
        else {
            return Some(self.with_spacings(&spread));
        };
        let (idea, length, _) = self.ideas.swap_remove(index);
        self.habits.places.push((idea, length, factor));
        None
    }

    pub fn finish(mut self) -> Habits {
        loop {
            if let Some(habits) = self.advance() {
                return habits;
            }
        }
    }

    fn spread(&self) -> Spread {
        let mut spread = Spread::new();
        for length in self
            .fleets
            .iter()
            .flatten()
            .map(|berth| berth.ship.length())
        {
            spread.entry(length).or_insert_with(|| {
                let liked = || {
                    Berth::all(self.side, length)
                        .iter()
                        .map(|&berth| (berth, self.habits.liking(berth, &[])))
                };
                let total: f64 = liked().map(|(_, liking)| liking).sum();
                liked()
                    .map(|(berth, liking)| (berth, liking / total))
                    .collect()
            });
        }
        spread
    }

    fn with_spacings(&self, spread: &Spread) -> Habits {
        let (mut habits, mut ideas) = (self.habits.clone(), Relation::all(self.side));
        let latest = self.fleets.last().map_or(&[][..], Vec::as_slice);
        let drawn = draw_pairs(
            latest,
            spread,
            &mut Seed::default().rng(Purpose::Habits, 0, 0),
        );
        loop {
            let weights: Vec<f64> = drawn
                .iter()
                .map(|&(one, other)| habits.spacing(one, &[other]))
                .collect();
            let weigh = |relation: Relation| {
                let holds = |&(one, other): &(Berth, Berth)| relation.holds(one, other);
                let held: f64 = drawn
                    .iter()
                    .zip(&weights)
                    .filter(|(pair, _)| holds(pair))
                    .map(|(_, weight)| weight)
                    .sum();
                let chance = Some(held / weights.iter().sum::<f64>())
                    .filter(|chance| (0.005..0.995).contains(chance))?;
                let sight = |fleet: &Vec<Berth>| Sighting {
                    did: pairs(fleet).filter(holds).count(),
                    of: pairs(fleet).count(),
                    chance,
                };
                let verdict = Verdict::new(self.fleets.iter().map(sight), RELATION_PRIOR);
                Some((verdict.odds, verdict.factor(chance)))
            };
            let weighed = ideas
                .iter()
                .enumerate()
                .filter_map(|(index, &relation)| Some((index, weigh(relation)?)));
            let Some((index, (_, factor))) = strongest(weighed) else {
                return habits;
            };
            habits.spacings.push((ideas.swap_remove(index), factor));
        }
    }
}

fn strongest(weighed: impl Iterator<Item = (usize, (f64, f64))>) -> Option<(usize, (f64, f64))> {
    weighed
        .filter(|(_, (odds, _))| *odds > CONVINCING)
        .max_by(|(_, (a, _)), (_, (b, _))| a.total_cmp(b))
}

/// The odds of a habit about this trait, and the factor that would follow from it.
fn weigh(
    (idea, only, prior): (Trait, Option<u8>, f64),
    fleets: &[Vec<Berth>],
    spread: &Spread,
) -> Option<(f64, f64)> {
    let concerned = |length: u8| only.is_none_or(|only| only == length);
    let share = |berths: &Vec<(Berth, f64)>| {
        berths
            .iter()
            .filter(|(berth, _)| idea.holds(*berth))
            .map(|(_, chance)| chance)
            .sum::<f64>()
    };
    let chances: BTreeMap<u8, f64> = spread
        .iter()
        .filter(|(length, _)| concerned(**length))
        .map(|(&length, berths)| (length, share(berths)))
        .collect();
    let sight = |fleet: &Vec<Berth>| {
        let ships = fleet
            .iter()
            .filter_map(|berth| Some((idea.holds(*berth), chances.get(&berth.ship.length())?)));
        let (did, of, sum) = ships.fold((0, 0, 0.0), |(did, of, sum), (holds, chance)| {
            (did + usize::from(holds), of + 1, sum + chance)
        });
        Some(Sighting {
            did,
            of,
            chance: sum / of as f64,
        })
        .filter(|sighting| (1e-6..1.0 - 1e-6).contains(&sighting.chance))
    };
    let chance = fleets.iter().rev().find_map(sight)?.chance;
    let verdict = Verdict::new(fleets.iter().filter_map(sight), prior);
    Some((verdict.odds, verdict.factor(chance)))
}

fn pairs(fleet: &[Berth]) -> impl Iterator<Item = (Berth, Berth)> {
    fleet
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| fleet[..index].iter().map(move |&other| (one, other)))
}

/// Pairs of ships like the fleet's, each placed on its own, less those that overlap.
fn draw_pairs(fleet: &[Berth], spread: &Spread, rng: &mut ChaCha8Rng) -> Vec<(Berth, Berth)> {
    let dice = |berths: &Vec<(Berth, f64)>| {
        WeightedIndex::new(berths.iter().map(|(_, chance)| chance)).ok()
    };
    let dice: BTreeMap<u8, _> = spread
        .iter()
        .filter_map(|(&length, berths)| Some((length, dice(berths)?)))
        .collect();
    let mut draw = |like: Berth| {
        Some(spread[&like.ship.length()][dice.get(&like.ship.length())?.sample(rng)].0)
    };
    let models: Vec<_> = pairs(fleet).collect();
    let drawn = models
        .iter()
        .cycle()
        .take(PAIRS)
        .filter_map(|&(one, other)| Some((draw(one)?, draw(other)?)));
    drawn
        .filter(|(one, other)| !one.squares.meets(other.squares))
        .collect()
}
