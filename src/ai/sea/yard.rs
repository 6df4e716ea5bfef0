//! The berths open to each ship of a fleet, and the ways of choosing among them by chance.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Berth, Muster};
use crate::rules::sea::{Ship, Squares};

/// Whole layouts drawn before a fleet counts as crowded. Of the Russian fleet's draws, about one
/// in 4,000 keeps its ships apart.
const DRAWS: usize = 5000;
const DRAWS_APART: usize = 60_000;
/// For a crowded fleet: the packings tried at most, how many to choose among, and the times that
/// each ship then moves.
const PACKINGS: usize = 3000;
const CANDIDATES: usize = 100;
const SWEEPS: usize = 100;

/// A berth, with the squares that a ship there denies to the others.
#[derive(Clone, Copy)]
pub struct Mooring {
    pub berth: Berth,
    pub claim: Squares,
}

impl Mooring {
    pub fn length(&self) -> u8 {
        self.berth.ship.length()
    }

    pub fn avoids(&self, claimed: Squares) -> bool {
        !self.berth.squares.meets(claimed)
    }
}

pub fn ships(layout: &[Mooring]) -> Vec<Ship> {
    layout.iter().map(|mooring| mooring.berth.ship).collect()
}

pub struct Yard {
    muster: Muster,
    by_length: BTreeMap<u8, Vec<Mooring>>,
}

impl Yard {
    pub fn new(muster: &Muster) -> Self {
        Self::with_only(muster, |_| true)
    }

    pub fn with_only(muster: &Muster, is_open: impl Fn(Berth) -> bool) -> Self {
        let options = |length| {
            let berths = Berth::all(muster.side, length).iter().copied();
            let open = berths.filter(|&berth| is_open(berth));
            open.map(|berth| mooring(muster, berth)).collect()
        };
        let mut by_length = BTreeMap::new();
        for &length in &muster.lengths {
            by_length.entry(length).or_insert_with(|| options(length));
        }
        let muster = muster.clone();
        Self { muster, by_length }
    }

    /// Those of each ship in turn.
    pub fn options(&self) -> Vec<&[Mooring]> {
        let of_length = |length| self.by_length[length].as_slice();
        self.muster.lengths.iter().map(of_length).collect()
    }

    pub fn moorings(&self, ships: &[Ship]) -> Vec<Mooring> {
        let moor = |&ship: &Ship| mooring(&self.muster, ship.into());
        ships.iter().map(moor).collect()
    }

    /// A layout, drawn whole if that succeeds and otherwise packed.
    pub fn scatter(&self, rng: &mut ChaCha8Rng) -> Option<Vec<Mooring>> {
        let options = self.options();
        let draws = if self.muster.apart {
            DRAWS_APART
        } else {
            DRAWS
        };
        (0..draws)
            .find_map(|_| draw(&options, rng))
            .or_else(|| self.crowded(rng))
    }

    /// Picks among packings by weight, and then lets the ships settle.
    fn crowded(&self, rng: &mut ChaCha8Rng) -> Option<Vec<Mooring>> {
        let options = self.options();
        let packings: Vec<_> = (0..PACKINGS)
            .filter_map(|_| pack(&options, rng))
            .take(CANDIDATES)
            .collect();
        let (layout, _) = packings.choose_weighted(rng, |(_, weight)| *weight).ok()?;
        let mut layout = layout.clone();
        self.settle(&mut layout, rng);
        Some(layout)
    }

    /// Lets every ship drift for long enough to even out the bias of a packing.
    pub fn settle(&self, layout: &mut [Mooring], rng: &mut ChaCha8Rng) {
        for _ in 0..SWEEPS {
            self.drift(layout, |_| true, rng);
        }
    }

    /// Moves each ship whose length `is_loose` to any berth that the others leave it. Repeated,
    /// this favours none of the layouts that it can reach.
    pub fn drift(
        &self,
        layout: &mut [Mooring],
        is_loose: impl Fn(u8) -> bool,
        rng: &mut ChaCha8Rng,
    ) {
        for ship in 0..layout.len() {
            if is_loose(layout[ship].length())
                && let Some(&&mooring) = self.moves(layout, ship).choose(rng)
            {
                layout[ship] = mooring;
            }
        }
    }

    /// Where the other ships of `layout` leave room for this one.
    pub fn moves(&self, layout: &[Mooring], ship: usize) -> Vec<&Mooring> {
        let others = layout[..ship].iter().chain(&layout[ship + 1..]);
        let claimed = others.map(|other| other.claim).collect();
        free(&self.by_length[&layout[ship].length()], claimed)
    }
}

fn mooring(muster: &Muster, berth: Berth) -> Mooring {
    let claim = berth.claim(muster.apart);
    Mooring { berth, claim }
}

fn free(options: &[Mooring], claimed: Squares) -> Vec<&Mooring> {
    let is_free = |mooring: &&Mooring| mooring.avoids(claimed);
    options.iter().filter(is_free).collect()
}

/// A clash throws the whole layout away. Trying only that ship again would favour the edges.
fn draw(options: &[&[Mooring]], rng: &mut ChaCha8Rng) -> Option<Vec<Mooring>> {
    let mut claimed = Squares::default();
    let place = |options: &&[Mooring]| {
        let mooring = *options.choose(rng).filter(|each| each.avoids(claimed))?;
        claimed = claimed | mooring.claim;
        Some(mooring)
    };
    options.iter().map(place).collect()
}

/// Ship by ship, longest first. The weight is how much rarer that makes this layout than others.
fn pack(options: &[&[Mooring]], rng: &mut ChaCha8Rng) -> Option<(Vec<Mooring>, f64)> {
    let mut order: Vec<usize> = (0..options.len()).collect();
    order.sort_by_key(|&ship| Reverse(options[ship].first().map(Mooring::length)));
    let mut placed = BTreeMap::new();
    let mut claimed = Squares::default();
    let mut weight = 1.0;
    for ship in order {
        let choices = free(options[ship], claimed);
        let mooring = **choices.choose(rng)?;
        claimed = claimed | mooring.claim;
        weight *= choices.len() as f64;
        placed.insert(ship, mooring);
    }
    Some((placed.into_values().collect(), weight))
}
