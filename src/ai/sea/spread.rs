//! Where chance would put a ship on an empty board, given the habits known so far.

use std::collections::BTreeMap;

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::ChaCha8Rng;

use super::traits::{Relation, Trait};
use super::{Berth, Habits};

/// For each length of ship, its berths.
pub struct Spread(BTreeMap<u8, Vec<Possibility>>);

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
}

impl Spread {
    /// For every length of ship in `fleets`.
    pub fn new(side: u8, fleets: &[Vec<Berth>], habits: &Habits) -> Self {
        let mut by_length = BTreeMap::new();
        for berth in fleets.iter().flatten() {
            let length = berth.ship.length();
            by_length
                .entry(length)
                .or_insert_with(|| possibilities(Berth::all(side, length), habits));
        }
        Self(by_length)
    }

    /// Shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = u8> {
        self.0.keys().copied()
    }

    /// The chance that a ship has this trait. `length` is one of [`Self::lengths`].
    pub fn chance_of(&self, about: Trait, length: u8) -> f64 {
        self.0[&length]
            .iter()
            .filter(|possibility| about.holds(possibility.berth))
            .map(|possibility| possibility.chance)
            .sum()
    }

    /// `count` pairs of ships like the fleet's, each placed on its own, less those that overlap.
    pub fn draw_pairs(&self, fleet: &[Berth], count: usize, rng: &mut ChaCha8Rng) -> Vec<Pair> {
        let dice = self.dice();
        let mut draw_like = |model: Berth| {
            let length = model.ship.length();
            let index = dice.get(&length)?.sample(rng);
            Some(self.0[&length][index].berth)
        };
        let models: Vec<Pair> = Pair::all(fleet).collect();
        let drawn = models.iter().cycle().take(count).filter_map(|model| {
            let one = draw_like(model.one)?;
            let other = draw_like(model.other)?;
            Some(Pair { one, other })
        });
        drawn
            .filter(|pair| !pair.one.squares.meets(pair.other.squares))
            .collect()
    }

    /// For each length, a die that picks the index of a berth.
    fn dice(&self) -> BTreeMap<u8, WeightedIndex<f64>> {
        let dice = self.0.iter().filter_map(|(&length, possibilities)| {
            let chances = possibilities.iter().map(|possibility| possibility.chance);
            Some((length, WeightedIndex::new(chances).ok()?))
        });
        dice.collect()
    }
}

fn possibilities(berths: &[Berth], habits: &Habits) -> Vec<Possibility> {
    let liking = |berth| habits.liking(berth, &[]);
    let total: f64 = berths.iter().copied().map(liking).sum();
    let possibility = |&berth: &Berth| Possibility {
        berth,
        chance: liking(berth) / total,
    };
    berths.iter().map(possibility).collect()
}
