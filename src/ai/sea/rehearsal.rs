//! A whole game of berth counting against a known layout, quick enough to play a hundred times in
//! a frame. It keeps its berths from shot to shot, where a shooter works them out from a view.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::Berth;
use super::yard::Mooring;
use crate::rules::sea::{Square, Squares};

/// How much more a berth counts for each hit on a ship afloat that it covers.
const PER_HIT: f64 = 50.0;

/// The ships of one length that are afloat.
struct Class {
    length: u8,
    afloat: u32,
    /// The berths that nothing seen rules out.
    berths: Vec<Squares>,
    /// How many of those cover each square.
    counts: [u32; Square::COUNT],
}

/// The shots that it takes to sink `layout`, one at a time and with wrecks shown.
pub fn rehearse(side: u8, layout: &[Mooring], rng: &mut ChaCha8Rng) -> usize {
    let mut classes = Class::all(side, layout);
    let mut untried = Squares::board(side);
    let mut open_hits = Squares::default();
    let mut shots = 0;
    while !classes.is_empty()
        && let Some(square) = likeliest(&classes, untried, open_hits, rng)
    {
        shots += 1;
        untried = untried - square.into();
        let is_struck = |mooring: &&Mooring| mooring.berth.squares.contains(square);
        let ruled_out = match layout.iter().find(is_struck) {
            None => square.into(),
            Some(ship) if ship.berth.squares.meets(untried) => {
                open_hits = open_hits | square.into();
                continue;
            }
            Some(wreck) => {
                open_hits = open_hits - wreck.claim;
                classes.retain_mut(|class| class.outlasts(wreck.length()));
                wreck.claim
            }
        };
        for class in &mut classes {
            class.rule_out(ruled_out);
        }
    }
    shots
}

fn likeliest(
    classes: &[Class],
    untried: Squares,
    open_hits: Squares,
    rng: &mut ChaCha8Rng,
) -> Option<Square> {
    let mut weights = [0.0; Square::COUNT];
    for class in classes {
        class.weigh(open_hits, &mut weights);
    }
    let weight = |square: Square| weights[square.index()];
    let most = untried.iter().map(weight).fold(0.0, f64::max);
    let is_best = |&square: &Square| weight(square) == most;
    let best: Vec<Square> = untried.iter().filter(is_best).collect();
    best.choose(rng).copied()
}

impl Class {
    fn all(side: u8, layout: &[Mooring]) -> Vec<Self> {
        let mut classes: Vec<Self> = Vec::new();
        for length in layout.iter().map(Mooring::length) {
            match classes.iter_mut().find(|class| class.length == length) {
                Some(class) => class.afloat += 1,
                None => classes.push(Self::new(side, length)),
            }
        }
        classes
    }

    fn new(side: u8, length: u8) -> Self {
        let berths = Berth::all(side, length).iter();
        let berths: Vec<Squares> = berths.map(|berth| berth.squares).collect();
        let mut counts = [0; Square::COUNT];
        for berth in &berths {
            berth.iter().for_each(|square| counts[square.index()] += 1);
        }
        Self {
            length,
            afloat: 1,
            berths,
            counts,
        }
    }

    /// Notes the sinking of a ship of any length, and says whether one of its own is left.
    fn outlasts(&mut self, length: u8) -> bool {
        self.afloat -= u32::from(self.length == length);
        self.afloat > 0
    }

    fn rule_out(&mut self, squares: Squares) {
        let counts = &mut self.counts;
        for berth in self.berths.extract_if(.., |berth| berth.meets(squares)) {
            berth.iter().for_each(|square| counts[square.index()] -= 1);
        }
    }

    fn weigh(&self, open_hits: Squares, weights: &mut [f64; Square::COUNT]) {
        for (weight, count) in weights.iter_mut().zip(self.counts) {
            *weight += f64::from(self.afloat * count);
        }
        if open_hits.is_empty() {
            return;
        }
        for &berth in self.berths.iter().filter(|berth| berth.meets(open_hits)) {
            let factor: f64 = (berth & open_hits).iter().map(|_| PER_HIT).product();
            let extra = f64::from(self.afloat) * (factor - 1.0);
            let add = |square: Square| weights[square.index()] += extra;
            berth.iter().for_each(add);
        }
    }
}
