//! Where chance would put a ship on an empty board, given the habits known so far.

use std::collections::BTreeMap;

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::ChaCha8Rng;

use super::past::Past;
use super::traits::{Relation, Trait};
use super::{Berth, Habits};

/// For one sort of fleet.
pub struct Spread {
    /// For each length of ship, its berths.
    by_length: BTreeMap<u8, Vec<Possibility>>,
    is_apart: bool,
}

struct Possibility {
    berth: Berth,
    chance: f64,
}

/// Two ships of a fleet.
#[derive(Clone, Copy)]
pub struct Pair {
    pub one: Berth,
    pub other: Berth,
}

impl Pair {
    pub fn all(fleet: &[Berth]) -> impl Iterator<Item = Self> {
        fleet.iter().enumerate().flat_map(|(index, &one)| {
            let earlier = fleet[..index].iter();
            earlier.map(move |&other| Self { one, other })
        })
    }

    pub fn has(self, relation: Relation) -> bool {
        relation.holds(self.one, self.other)
    }

    pub fn could_have(self, relation: Relation) -> bool {
        relation.concerns(self.one, self.other)
    }
}

impl Spread {
    /// One for each sort of fleet in `past`.
    pub fn all(past: &Past, habits: &Habits) -> Vec<Self> {
        let of_sort = |sort| Self::new(past, sort, habits);
        (0..past.sorts.len()).map(of_sort).collect()
    }

    fn new(past: &Past, sort: usize, habits: &Habits) -> Self {
        let crowding = &past.sorts[sort].crowding;
        let weight = |berth| habits.liking(berth, &[]) * crowding.weight(past.side, berth);
        let mut by_length = BTreeMap::new();
        for berth in past.of_sort(sort).flatten() {
            let length = berth.ship.length();
            by_length
                .entry(length)
                .or_insert_with(|| possibilities(Berth::all(past.side, length), weight));
        }
        Self {
            by_length,
            is_apart: past.sorts[sort].is_apart(),
        }
    }

    /// Shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = u8> {
        self.by_length.keys().copied()
    }

    /// The chance that a ship has this trait. `length` is one of [`Self::lengths`].
    pub fn chance_of(&self, about: Trait, length: u8) -> f64 {
        self.by_length[&length]
            .iter()
            .filter(|possibility| about.holds(possibility.berth))
            .map(|possibility| possibility.chance)
            .sum()
    }

    /// `count` pairs of ships like the fleet's, each placed on its own, less those that clash.
    pub fn draw_pairs(&self, fleet: &[Berth], count: usize, rng: &mut ChaCha8Rng) -> Vec<Pair> {
        let dice = self.dice();
        let mut draw_like = |model: Berth| {
            let length = model.ship.length();
            let index = dice.get(&length)?.sample(rng);
            Some(self.by_length[&length][index].berth)
        };
        let models: Vec<Pair> = Pair::all(fleet).collect();
        let drawn = models.iter().cycle().take(count).filter_map(|model| {
            let one = draw_like(model.one)?;
            let other = draw_like(model.other)?;
            Some(Pair { one, other })
        });
        drawn.filter(|&pair| !self.clashes(pair)).collect()
    }

    fn clashes(&self, pair: Pair) -> bool {
        pair.one.squares.meets(pair.other.squares) || self.is_apart && pair.has(Relation::Near(1))
    }

    /// For each length, a die that picks the index of a berth.
    fn dice(&self) -> BTreeMap<u8, WeightedIndex<f64>> {
        let dice = self
            .by_length
            .iter()
            .filter_map(|(&length, possibilities)| {
                let chances = possibilities.iter().map(|possibility| possibility.chance);
                Some((length, WeightedIndex::new(chances).ok()?))
            });
        dice.collect()
    }
}

fn possibilities(berths: &[Berth], weight: impl Fn(Berth) -> f64) -> Vec<Possibility> {
    let total: f64 = berths.iter().copied().map(&weight).sum();
    let possibility = |&berth: &Berth| Possibility {
        berth,
        chance: weight(berth) / total,
    };
    berths.iter().map(possibility).collect()
}

/// Pairs that chance has drawn, each weighted by the spacings adopted so far.
pub struct Sample<'a> {
    pairs: &'a [Pair],
    weights: Vec<f64>,
}

impl<'a> Sample<'a> {
    pub fn new(pairs: &'a [Pair], habits: &Habits) -> Self {
        let weight = |pair: &Pair| habits.spacing(pair.one, &[pair.other]);
        let weights = pairs.iter().map(weight).collect();
        Self { pairs, weights }
    }

    pub fn chance_of(&self, relation: Relation) -> f64 {
        let weight_where = |test: fn(Pair, Relation) -> bool| -> f64 {
            let weighted = self.pairs.iter().zip(&self.weights);
            let chosen = weighted.filter(|&(&pair, _)| test(pair, relation));
            chosen.map(|(_, weight)| weight).sum()
        };
        weight_where(Pair::has) / weight_where(Pair::could_have)
    }
}
