//! The chance of a ship on each square, over whole layouts that fit everything seen.
//!
//! Layouts are built ship by ship, first covering the hits, and weighted by the choices along the
//! way, which makes every fitting layout count as much as the player's habits say. Each ship of a
//! layout then shares that weight among all the berths that the others leave it, which removes most
//! of the noise.
//!
//! In a crowded sea a few layouts would carry all the weight. There it takes [walks](super::walk)
//! instead.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::clues::Clues;
use super::walk::{Options, Walker};
use super::{Berth, Berths, Chances, Habits, Prospects};
use crate::rules::sea::{Squares, View};

/// How long to think, in berths examined: never in time, so that a seed repeats everywhere.
#[derive(Clone, Copy)]
pub struct Effort {
    /// It stops once it has the worth of this many equally weighted layouts.
    layouts: f64,
    most_work: usize,
}

impl Effort {
    pub const SHOT: Self = Self {
        layouts: 40.0,
        most_work: 12_000_000,
    };
    pub const SALVO: Self = Self {
        layouts: 150.0,
        ..Self::SHOT
    };
    pub const REVIEW: Self = Self {
        layouts: 1000.0,
        most_work: 6_000_000,
    };
    pub const HINT: Self = Self {
        layouts: 5000.0,
        most_work: 30_000_000,
    };
}

/// With fewer layouts than this, counting berths says more.
const TOO_FEW: f64 = 8.0;

/// A sea is crowded when its fleet has so many ships, on so many hundredths of the board.
const CROWD: usize = 6;
const CROWDED_SHARE: usize = 28;
/// The same for ships that keep apart, each with its margin along one side and one end.
const CROWDED_SHARE_APART: usize = 60;
/// So few ships are drawn well enough in any sea.
const FEW: usize = 3;
/// The walks taken in a crowded sea, each from a layout of its own.
const WALKS: usize = 8;

pub struct Odds {
    pub(super) berths: Berths,
    /// The hidden wrecks, and then the ships afloat.
    ships: Vec<Options>,
    /// The weight that each berth of each ship has gathered.
    shares: Vec<Vec<f64>>,
    habits: Habits,
    clues: Clues,
    /// Where each walk has got to, as the index of each ship's berth. Nothing unless the sea is
    /// crowded.
    walks: Option<Vec<Vec<usize>>>,
    steps: usize,
    weight: f64,
    squared_weight: f64,
    work: usize,
    effort: Effort,
    rng: ChaCha8Rng,
}

fn is_crowded(view: &View) -> bool {
    let lengths = view
        .afloat
        .iter()
        .copied()
        .chain(view.sinkings.iter().map(|sinking| sinking.length));
    let (lengths, side) = (lengths.map(usize::from), usize::from(view.side));
    let is_full = if view.apart {
        let squares: usize = lengths.map(|length| 2 * (length + 1)).sum();
        100 * squares >= CROWDED_SHARE_APART * (side + 1).pow(2)
    } else {
        100 * lengths.sum::<usize>() >= CROWDED_SHARE * side.pow(2)
    };
    view.afloat.len() + view.sinkings.len() >= CROWD && is_full
}

impl Odds {
    pub fn new(view: &View, habits: &Habits, effort: Effort, rng: ChaCha8Rng) -> Self {
        let berths = Berths::new(view);
        let options = |options: &Vec<Berth>| Options {
            liking: options
                .iter()
                .map(|berth| habits.liking(*berth, &berths.settled))
                .collect(),
            berths: options.clone(),
        };
        let ships: Vec<Options> = berths
            .wrecks
            .iter()
            .chain(&berths.afloat)
            .map(options)
            .collect();
        let clues = Clues::new(view, &berths);
        Self {
            shares: ships
                .iter()
                .map(|ship| vec![0.0; ship.berths.len()])
                .collect(),
            habits: habits.clone(),
            walks: (is_crowded(view) && ships.len() > FEW).then(Vec::new),
            ships,
            clues,
            berths,
            steps: 0,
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
        let mut choices = Vec::new();
        // The steps of a walk are too alike to count as so many layouts, so it takes all the work
        // allowed.
        while (self.walks.is_some() || self.layouts() < self.effort.layouts)
            && self.work < self.effort.most_work
        {
            if self.work >= pause {
                return false;
            }
            self.work += 50;
            if self.walks.is_some() {
                self.walk_on();
            } else if let Some((layout, weight)) = self.draw(&mut choices) {
                self.share_out(layout, weight, &mut choices);
            }
        }
        true
    }

    /// Starts another walk, for which up to half of the work may go, or takes a step of the next
    /// one.
    fn walk_on(&mut self) {
        let Self {
            walks: Some(walks),
            ships,
            clues,
            habits,
            rng,
            ..
        } = self
        else {
            return;
        };
        let mut walker = Walker {
            ships,
            clues,
            habits,
            rng,
            work: self.work,
        };
        if walks.is_empty() || (walks.len() < WALKS && self.work < self.effort.most_work / 2) {
            walks.extend(walker.start());
        } else {
            self.steps += 1;
            let next = self.steps % walks.len();
            walker.step(&mut walks[next]);
            // Later steps count for more, since the first remember where they began.
            let weight = self.steps as f64;
            self.weight += weight;
            self.squared_weight += weight * weight;
            self.shares
                .iter_mut()
                .zip(&walks[next])
                .for_each(|(shares, &index)| shares[index] += weight);
        }
        self.work = walker.work;
    }

    /// The chances, if enough layouts were found.
    pub fn sampled(&self) -> Option<Chances> {
        // Each ship's share is estimated on its own, so noise can take their sum a little past
        // certainty.
        Some(self.weighed(|_| 1.0)?.map(|chance| chance.min(1.0)))
    }

    /// As [`Self::sampled`], with each ship counting for what `worth` makes of its length.
    pub(super) fn weighed(&self, worth: impl Fn(u8) -> f64) -> Option<Chances> {
        let mut chances = Chances::default();
        for (berth, share) in self.shares() {
            chances.add(
                berth.squares,
                worth(berth.ship.length()) * share / self.weight,
            );
        }
        (self.layouts() >= TOO_FEW).then_some(chances)
    }

    /// Each berth of each ship, with the weight that it has gathered.
    fn shares(&self) -> impl Iterator<Item = (Berth, f64)> {
        let ships = self.ships.iter().zip(&self.shares);
        let shares = ships.flat_map(|(ship, shares)| ship.berths.iter().zip(shares));
        shares.map(|(&berth, &share)| (berth, share))
    }

    /// Each berth of each ship with its chance, if enough layouts were found.
    pub(super) fn berth_chances(&self) -> Option<impl Iterator<Item = (Berth, f64)>> {
        let chance = |(berth, share)| (berth, share / self.weight);
        (self.layouts() >= TOO_FEW).then(|| self.shares().map(chance))
    }

    /// What salvos are worth, with every hit counting the same.
    pub fn prospects(&self) -> Prospects {
        match self.berth_chances() {
            Some(berths) => Prospects::new(berths, self.clues.hits),
            None => Prospects::new(self.berths.weighted(), self.clues.hits),
        }
    }

    /// The chances, or failing that an estimate from each ship on its own.
    pub fn chances(&self) -> Chances {
        self.sampled().unwrap_or_else(|| {
            let weights = self.berths.weights();
            let afloat: usize = self
                .berths
                .afloat
                .iter()
                .filter_map(|options| options.first())
                .map(|berth| berth.squares.len())
                .sum();
            let scale = afloat as f64 / weights.total().max(1.0);
            weights.map(|weight| (weight * scale).min(0.99))
        })
    }

    fn layouts(&self) -> f64 {
        if self.squared_weight > 0.0 {
            self.weight * self.weight / self.squared_weight
        } else {
            0.0
        }
    }

    /// Adds to `choices` the berths of `ship` that `fit` beside `others`, each with its weight.
    fn offer(
        &self,
        ship: usize,
        others: &[Berth],
        fits: impl Fn(Squares) -> bool,
        choices: &mut Vec<Choice>,
    ) -> usize {
        let Options { berths, liking } = &self.ships[ship];
        let before = choices.len();
        for (index, berth) in berths.iter().enumerate() {
            if fits(berth.squares) {
                choices.push(Choice {
                    ship,
                    index,
                    weight: liking[index],
                });
            }
        }
        if !self.habits.has_spacing() {
            return berths.len();
        }
        for choice in &mut choices[before..] {
            choice.weight *= self.habits.spacing(berths[choice.index], others);
        }
        berths.len() + (choices.len() - before) * others.len() * 2
    }

    /// Each ship with its berth, and the layout's weight, or nothing at a dead end.
    fn draw(&mut self, choices: &mut Vec<Choice>) -> Option<(Layout, f64)> {
        let mut layout = Layout::default();
        let mut unplaced: Vec<usize> = (0..self.ships.len()).collect();
        let mut occupied = self.clues.settled;
        let mut weight = 1.0;
        while let Some(&next) = unplaced.first() {
            // Wrecks go first, then whichever ship covers the next hit, then the rest in order.
            let hit = (self.clues.hits - occupied)
                .iter()
                .next()
                .filter(|_| next >= self.berths.wrecks.len());
            let needed = hit.map_or_else(Squares::default, Squares::from);
            choices.clear();
            for &ship in &unplaced[..if hit.is_some() { unplaced.len() } else { 1 }] {
                self.work += self.offer(
                    ship,
                    &layout.berths,
                    |berth| berth.covers(needed) && !berth.meets(occupied),
                    choices,
                );
            }
            let total: f64 = choices.iter().map(|choice| choice.weight).sum();
            let mut left = total * self.rng.random::<f64>();
            let &Choice { ship, index, .. } = choices.iter().find(|choice| {
                left -= choice.weight;
                left < 0.0
            })?;
            let berth = self.ships[ship].berths[index];
            weight *= total;
            occupied = occupied | self.clues.claim(berth);
            layout.ships.push(ship);
            layout.berths.push(berth);
            unplaced.retain(|&other| other != ship);
        }
        self.clues.allows(occupied).then_some((layout, weight))
    }

    fn share_out(
        &mut self,
        Layout { ships, mut berths }: Layout,
        weight: f64,
        choices: &mut Vec<Choice>,
    ) {
        self.weight += weight;
        self.squared_weight += weight * weight;
        for ship in ships {
            // Each in turn leaves the front and joins the back.
            let own = berths.remove(0);
            let others = self.clues.claimed_with(&berths);
            let needed = own.squares & self.clues.hits;
            choices.clear();
            let fits = |berth: Squares| {
                berth.covers(needed)
                    && !berth.meets(others)
                    && self.clues.fits_scans(others | berth)
            };
            self.work += self.offer(ship, &berths, fits, choices);
            let share = weight / choices.iter().map(|choice| choice.weight).sum::<f64>();
            choices
                .iter()
                .for_each(|choice| self.shares[ship][choice.index] += share * choice.weight);
            berths.push(own);
        }
    }
}

/// A berth of a ship, by their places in [`Odds::ships`].
struct Choice {
    ship: usize,
    index: usize,
    weight: f64,
}

/// In the order placed.
#[derive(Default)]
struct Layout {
    ships: Vec<usize>,
    berths: Vec<Berth>,
}
