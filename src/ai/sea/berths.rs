//! Where each ship could lie, taken one ship at a time. Hard fires by this alone.

use super::Chances;
use crate::rules::sea::{Ship, Sinking, Square, Squares, View};

/// How much likelier a berth is for each unexplained hit that it would explain.
const HIT_WEIGHT: f64 = 50.0;

pub struct Berths {
    /// For each ship afloat, longest first, the berths that the view allows it.
    pub afloat: Vec<Vec<Squares>>,
    /// The same for each hidden wreck whose place is still in doubt.
    pub wrecks: Vec<Vec<Squares>>,
    /// The squares of the wrecks whose place is known.
    pub settled: Squares,
    /// The hits that are not certain to be part of a wreck.
    pub open_hits: Squares,
}

impl Berths {
    pub fn new(view: &View) -> Self {
        let lying = |length| Ship::berths(view.side, length).map(Ship::squares);
        let options = |sinking: &Sinking| match sinking.wreck {
            Some(wreck) => vec![wreck.squares()],
            None => lying(sinking.length)
                .filter(|&berth| berth.contains(sinking.at) && sinking.hits.covers(berth))
                .collect(),
        };
        let mut wrecks: Vec<Vec<Squares>> = view.sinkings.iter().map(options).collect();
        let certain = narrow(&mut wrecks);
        let settled = wrecks.extract_if(.., |options| options.len() <= 1).flatten().collect();

        let empty_lines: Squares =
            view.scans.iter().filter(|(_, count)| *count == 0).map(|(line, _)| line.squares(view.side)).collect();
        let blocked = view.misses | certain | empty_lines | view.revealed.iter().copied().collect();
        let mut lengths = view.afloat.clone();
        lengths.sort_by(|a, b| b.cmp(a));
        let mut revealed = view.revealed.clone();
        let afloat = lengths.into_iter().map(|length| match revealed.iter().position(|ship| ship.length() == length) {
            Some(index) => vec![revealed.remove(index).squares()],
            // A ship that is hit all over would have sunk.
            None => lying(length).filter(|&berth| !berth.meets(blocked) && !view.hits.covers(berth)).collect(),
        });
        Self { afloat: afloat.collect(), wrecks, settled, open_hits: view.hits - certain }
    }

    /// For each square, the berths over it, weighted by the hits that they explain. Every ship is
    /// weighed against every hit, so ships that touch are no special case.
    pub fn weights(&self) -> Chances {
        // A hit that a hidden wreck may account for says less about the ships afloat.
        let free = |hit: Square| -> f64 {
            let share = |options: &Vec<Squares>| {
                options.iter().filter(|berth| !berth.contains(hit)).count() as f64 / options.len() as f64
            };
            self.wrecks.iter().map(share).product()
        };
        let mut weights = Chances::default();
        for &berth in self.afloat.iter().flatten() {
            weights.add(berth, (berth & self.open_hits).iter().map(|hit| HIT_WEIGHT * free(hit)).product());
        }
        weights
    }

    /// The colour of the chequerboard with fewer squares left on which the shortest ship could lie.
    /// Empty while there is a hit to follow up.
    pub fn chequerboard(&self, view: &View) -> Squares {
        let shortest = self.afloat.last().filter(|_| self.open_hits.is_empty());
        let left = shortest.into_iter().flatten().copied().collect::<Squares>() & view.untried();
        let dark: Squares = left.iter().filter(|square| square.is_dark()).collect();
        std::cmp::min_by_key(dark, left - dark, |colour| colour.len())
    }

    pub fn explain(&self, square: Square) -> String {
        let over: Vec<Squares> = self.afloat.iter().flatten().copied().filter(|berth| berth.contains(square)).collect();
        let ways = |count| if count == 1 { "1 way".into() } else { format!("{count} ways") };
        match over.iter().filter(|berth| berth.meets(self.open_hits)).count() {
            0 => format!("your ships could lie over it in {}", ways(over.len())),
            count => format!("a ship that I have hit could run on to it in {}", ways(count)),
        }
    }
}

/// Drops each wreck's berths that clash with what another must cover. Returns all that must be covered.
fn narrow(wrecks: &mut [Vec<Squares>]) -> Squares {
    loop {
        let cores: Vec<Squares> =
            wrecks.iter().map(|options| options.iter().copied().reduce(|a, b| a & b).unwrap_or_default()).collect();
        let certain: Squares = cores.iter().copied().collect();
        let mut changed = false;
        for (options, core) in wrecks.iter_mut().zip(cores) {
            changed |= options.extract_if(.., |berth| berth.meets(certain - core)).count() > 0;
        }
        if !changed {
            return certain;
        }
    }
}
