//! The chance of a ship on each square, over whole layouts that fit everything seen.
//!
//! Layouts are built ship by ship, first covering the hits, and weighted by the number of choices
//! along the way, which makes every fitting layout count equally. Each ship of a layout then shares
//! that weight among all the berths that the others leave it, which removes most of the noise.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::Berths;
use crate::rules::sea::{Square, Squares, View};

/// A number for each square.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(Vec<f64>);

impl Default for Chances {
    fn default() -> Self {
        Self(vec![0.0; Square::COUNT])
    }
}

impl Chances {
    pub fn of(&self, square: Square) -> f64 {
        self.0[square.index()]
    }

    pub fn percent(&self, square: Square) -> String {
        format!("{:.0}%", 100.0 * self.of(square))
    }

    pub(super) fn add(&mut self, berth: Squares, weight: f64) {
        berth.iter().for_each(|square| self.0[square.index()] += weight);
    }

    pub(super) fn favouring(&self, squares: Squares, factor: f64) -> Self {
        let mut favoured = self.clone();
        squares.iter().for_each(|square| favoured.0[square.index()] *= factor);
        favoured
    }

    /// The untried squares with the highest number.
    pub fn best(&self, view: &View) -> Vec<Square> {
        let most = view.untried().iter().map(|square| self.of(square)).fold(0.0, f64::max);
        view.untried().iter().filter(|&square| self.of(square) >= most * (1.0 - 1e-9)).collect()
    }
}

/// How long to think, in berths examined: never in time, so that a seed repeats everywhere.
#[derive(Clone, Copy)]
pub struct Effort {
    /// It stops once it has the worth of this many equally weighted layouts.
    layouts: f64,
    most_work: usize,
}

impl Effort {
    pub const SHOT: Self = Self { layouts: 250.0, most_work: 12_000_000 };
    pub const REVIEW: Self = Self { layouts: 1000.0, most_work: 6_000_000 };
    pub const HINT: Self = Self { layouts: 5000.0, most_work: 30_000_000 };
}

/// With fewer layouts than this, counting berths says more.
const TOO_FEW: f64 = 8.0;

pub struct Odds {
    pub(super) berths: Berths,
    /// The berths of the hidden wrecks, and then of the ships afloat.
    ships: Vec<Vec<Squares>>,
    hits: Squares,
    scans: Vec<(Squares, usize)>,
    /// The weight gathered by each berth of each ship.
    shares: Vec<Vec<f64>>,
    weight: f64,
    squared_weight: f64,
    work: usize,
    effort: Effort,
    rng: ChaCha8Rng,
}

impl Odds {
    pub fn new(view: &View, effort: Effort, rng: ChaCha8Rng) -> Self {
        let berths = Berths::new(view);
        let ships = [berths.wrecks.as_slice(), &berths.afloat].concat();
        Self {
            shares: ships.iter().map(|options| vec![0.0; options.len()]).collect(),
            scans: view.scans.iter().map(|&(line, count)| (line.squares(view.side), count)).collect(),
            hits: view.hits,
            berths,
            ships,
            weight: 0.0,
            squared_weight: 0.0,
            work: 0,
            effort,
            rng,
        }
    }

    /// Does about `work` more, and says whether that is enough.
    pub fn advance(&mut self, work: usize) -> bool {
        let pause = self.work.saturating_add(work);
        while self.layouts() < self.effort.layouts && self.work < self.effort.most_work {
            if self.work >= pause {
                return false;
            }
            self.work += 50;
            if let Some((layout, weight)) = self.draw() {
                self.share_out(&layout, weight);
            }
        }
        true
    }

    /// The chances, if enough layouts were found.
    pub fn sampled(&self) -> Option<Chances> {
        let mut chances = Chances::default();
        for (&berth, share) in self.ships.iter().flatten().zip(self.shares.iter().flatten()) {
            chances.add(berth, share / self.weight);
        }
        (self.layouts() >= TOO_FEW).then_some(chances)
    }

    /// The chances, or failing that an estimate from each ship on its own.
    pub fn chances(&self) -> Chances {
        self.sampled().unwrap_or_else(|| {
            let weights = self.berths.weights();
            let afloat: usize =
                self.berths.afloat.iter().filter_map(|options| options.first()).map(|berth| berth.len()).sum();
            let scale = afloat as f64 / weights.0.iter().sum::<f64>().max(1.0);
            Chances(weights.0.iter().map(|weight| (weight * scale).min(0.99)).collect())
        })
    }

    fn layouts(&self) -> f64 {
        if self.weight > 0.0 { self.weight * self.weight / self.squared_weight } else { 0.0 }
    }

    fn fits_scans(&self, occupied: Squares) -> bool {
        self.scans.iter().all(|&(line, count)| (line & occupied).len() == count)
    }

    /// One layout and its weight, or nothing at a dead end.
    fn draw(&mut self) -> Option<(Vec<Squares>, f64)> {
        let mut layout = vec![Squares::default(); self.ships.len()];
        let mut unplaced: Vec<usize> = (0..self.ships.len()).collect();
        let (mut occupied, mut weight, mut choices) = (self.berths.settled, 1.0, Vec::new());
        while let Some(&next) = unplaced.first() {
            // Wrecks go first, then whichever ship covers the next hit, then the rest in order.
            let hit = (self.hits - occupied).iter().next().filter(|_| next >= self.berths.wrecks.len());
            let needed = hit.map_or_else(Squares::default, Squares::from);
            choices.clear();
            for &ship in &unplaced[..if hit.is_some() { unplaced.len() } else { 1 }] {
                self.work += self.ships[ship].len();
                let free = self.ships[ship].iter().filter(|berth| berth.covers(needed) && !berth.meets(occupied));
                choices.extend(free.map(|&berth| (ship, berth)));
            }
            let &(ship, berth) = choices.choose(&mut self.rng)?;
            weight *= choices.len() as f64;
            (layout[ship], occupied) = (berth, occupied | berth);
            unplaced.retain(|&other| other != ship);
        }
        (occupied.covers(self.hits) && self.fits_scans(occupied)).then_some((layout, weight))
    }

    fn share_out(&mut self, layout: &[Squares], weight: f64) {
        self.weight += weight;
        self.squared_weight += weight * weight;
        let occupied = self.berths.settled | layout.iter().copied().collect();
        let mut open = Vec::new();
        for (ship, &own) in layout.iter().enumerate() {
            let (others, needed) = (occupied - own, own & self.hits);
            let fits = |berth: Squares| !berth.meets(others) && berth.covers(needed) && self.fits_scans(others | berth);
            open.clear();
            open.extend(self.ships[ship].iter().enumerate().filter(|&(_, &berth)| fits(berth)).map(|(index, _)| index));
            self.work += self.ships[ship].len();
            let share = weight / open.len() as f64;
            open.iter().for_each(|&index| self.shares[ship][index] += share);
        }
    }
}
