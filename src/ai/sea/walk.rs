//! A random walk among the layouts that fit, for a sea too crowded to draw them independently.
//!
//! Each step lifts a few ships and sets them down again, choosing among all the ways in which they
//! fit as the player's habits would. So in the long run every layout is visited as often as it
//! deserves.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::seq::index::sample;

use super::clues::Clues;
use super::{Berth, Habits};
use crate::rules::sea::Squares;

/// A step lifts up to so many ships, and fewer where they have too many ways to lie.
const MOST_LIFTED: usize = 4;
const MOST_WAYS: usize = 1000;
/// The work after which a search for a first layout starts afresh.
const PATIENCE: usize = 150_000;

/// One ship's berths, and how much the player likes each.
pub struct Options {
    pub berths: Vec<Berth>,
    pub liking: Vec<f64>,
}

/// A ship off the board, with those of its berths that are free.
#[derive(Clone)]
struct Lifted {
    ship: usize,
    free: Vec<usize>,
}

/// A layout is the index of each ship's berth.
pub struct Walker<'a> {
    pub ships: &'a [Options],
    pub clues: &'a Clues,
    pub habits: &'a Habits,
    pub rng: &'a mut ChaCha8Rng,
    /// The berths examined so far.
    pub work: usize,
}

/// The choice of a new place for the lifted ships.
#[derive(Default)]
struct Choice {
    /// The ships that stay, and then the lifted ones that have been set down.
    standing: Vec<Berth>,
    /// The berths of those set down, in the order lifted: so far, and in the way chosen.
    trying: Vec<usize>,
    chosen: Vec<usize>,
    total_weight: f64,
}

impl Walker<'_> {
    /// Any layout that fits, if one is found soon.
    pub fn start(&mut self) -> Option<Vec<usize>> {
        let mut layout = vec![0; self.ships.len()];
        let all = |ship: usize| Lifted {
            ship,
            free: (0..self.ships[ship].berths.len()).collect(),
        };
        let lifted: Vec<Lifted> = (0..layout.len()).map(all).collect();
        self.complete(
            &lifted,
            self.clues.settled,
            &mut layout,
            self.work + PATIENCE,
        )
        .then_some(layout)
    }

    /// Sets down every lifted ship, going back from dead ends until the work reaches `deadline`.
    fn complete(
        &mut self,
        lifted: &[Lifted],
        occupied: Squares,
        layout: &mut [usize],
        deadline: usize,
    ) -> bool {
        if lifted.is_empty() {
            return self.clues.allows(occupied);
        }
        let mut moves = self.fewest_moves(lifted, occupied);
        moves.shuffle(self.rng);
        moves.into_iter().any(|(ship, index)| {
            if self.work >= deadline {
                return false;
            }
            layout[ship] = index;
            let occupied = occupied | self.clues.claim(self.ships[ship].berths[index]);
            let others = lifted.iter().filter(|other| other.ship != ship);
            let others: Vec<Lifted> = others.map(|other| self.narrowed(other, occupied)).collect();
            self.complete(&others, occupied, layout, deadline)
        })
    }

    /// The ways to cover the hit that has the fewest, or the berths of the ship that has fewer
    /// still.
    fn fewest_moves(&mut self, lifted: &[Lifted], occupied: Squares) -> Vec<(usize, usize)> {
        let moves_of = |ship: &Lifted| {
            ship.free
                .iter()
                .map(|&index| (ship.ship, index))
                .collect::<Vec<_>>()
        };
        let mut lists: Vec<_> = lifted.iter().map(moves_of).collect();
        // Like ships offer the same moves, so the first of them speaks for all.
        let mut distinct = lists.clone();
        distinct.dedup_by_key(|moves| {
            moves
                .iter()
                .map(|&(ship, index)| self.ships[ship].berths[index])
                .collect::<Vec<_>>()
        });
        let all = distinct.concat();
        for hit in (self.clues.hits - occupied).iter() {
            self.work += all.len();
            let covers = |&(ship, index): &(usize, usize)| {
                self.ships[ship].berths[index].squares.contains(hit)
            };
            lists.push(all.iter().copied().filter(covers).collect());
        }
        lists.into_iter().min_by_key(Vec::len).unwrap_or_default()
    }

    fn narrowed(&mut self, lifted: &Lifted, occupied: Squares) -> Lifted {
        self.work += lifted.free.len();
        let berths = &self.ships[lifted.ship].berths;
        let free = lifted
            .free
            .iter()
            .copied()
            .filter(|&index| !berths[index].squares.meets(occupied));
        Lifted {
            ship: lifted.ship,
            free: free.collect(),
        }
    }

    pub fn step(&mut self, layout: &mut [usize]) {
        let picked = sample(self.rng, layout.len(), layout.len().min(MOST_LIFTED)).into_vec();
        let mut choice = Choice::default();
        let staying = (0..layout.len()).filter(|ship| !picked.contains(ship));
        choice.standing = staying
            .map(|ship| self.ships[ship].berths[layout[ship]])
            .collect();
        let mut occupied = self.clues.claimed_with(&choice.standing);
        let mut lifted: Vec<Lifted> = picked
            .into_iter()
            .map(|ship| self.lift(ship, occupied))
            .collect();
        while self.is_too_many(&lifted, occupied)
            && let Some(Lifted { ship, .. }) = lifted.pop()
        {
            let berth = self.ships[ship].berths[layout[ship]];
            choice.standing.push(berth);
            occupied = occupied | self.clues.claim(berth);
            lifted = lifted
                .iter()
                .map(|ship| self.narrowed(ship, occupied))
                .collect();
        }
        self.set_down(&lifted, occupied, 1.0, &mut choice);
        for (Lifted { ship, .. }, index) in lifted.iter().zip(choice.chosen) {
            layout[*ship] = index;
        }
    }

    /// A hit can pass from one ship to another only while both are lifted, so two are never too
    /// many for that.
    fn is_too_many(&self, lifted: &[Lifted], occupied: Squares) -> bool {
        let fewest = if occupied.covers(self.clues.hits) {
            1
        } else {
            2
        };
        lifted.len() > fewest
            && lifted.iter().map(|ship| ship.free.len()).product::<usize>() > MOST_WAYS
    }

    fn lift(&mut self, ship: usize, occupied: Squares) -> Lifted {
        let berths = &self.ships[ship].berths;
        self.work += berths.len();
        Lifted {
            ship,
            free: (0..berths.len())
                .filter(|&index| !berths[index].squares.meets(occupied))
                .collect(),
        }
    }

    /// Goes through every way to set down the `lifted` ships, keeping one with a chance in
    /// proportion to its weight.
    fn set_down(&mut self, lifted: &[Lifted], occupied: Squares, weight: f64, choice: &mut Choice) {
        let Some((next, rest)) = lifted.split_first() else {
            choice.total_weight += weight;
            if self.rng.random::<f64>() * choice.total_weight <= weight {
                choice.chosen.clone_from(&choice.trying);
            }
            return;
        };
        let Options { berths, liking } = &self.ships[next.ship];
        self.work += next.free.len();
        for &index in &next.free {
            let berth = berths[index];
            if berth.squares.meets(occupied)
                || (rest.is_empty() && !self.clues.allows(occupied | berth.squares))
            {
                continue;
            }
            let weight = weight * liking[index] * self.habits.spacing(berth, &choice.standing);
            self.work += if self.habits.has_spacing() {
                2 * choice.standing.len()
            } else {
                3
            };
            choice.standing.push(berth);
            choice.trying.push(index);
            self.set_down(rest, occupied | self.clues.claim(berth), weight, choice);
            choice.standing.pop();
            choice.trying.pop();
        }
    }
}
