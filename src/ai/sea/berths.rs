//! Where each ship could lie, taken one ship at a time. Hard fires by this alone.

use std::sync::{LazyLock, OnceLock};

use super::census::Census;
use super::{Chances, Habits, Reason};
use crate::rules::sea::{MAX_SIDE, Ship, Sinking, Square, Squares, View};

/// How much likelier a berth is for each unexplained hit that it would explain.
const HIT_WEIGHT: f64 = 50.0;
/// The most layouts that are listed to sift the berths.
const MOST_SIFTED: usize = 1000;

/// A place where a ship could lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Berth {
    pub squares: Squares,
    pub ship: Ship,
}

impl From<Ship> for Berth {
    fn from(ship: Ship) -> Self {
        Self {
            squares: ship.squares(),
            ship,
        }
    }
}

impl From<Berth> for Squares {
    fn from(berth: Berth) -> Self {
        berth.squares
    }
}

impl Berth {
    /// [`Ship::berths`], worked out once.
    pub fn all(side: u8, length: u8) -> &'static [Self] {
        const SIZES: usize = MAX_SIDE as usize + 1;
        static TABLES: [[OnceLock<Vec<Berth>>; SIZES]; SIZES] =
            [const { [const { OnceLock::new() }; SIZES] }; SIZES];
        let table = TABLES
            .get(usize::from(side))
            .and_then(|tables| tables.get(usize::from(length)));
        table.map_or(&[], |table| {
            table.get_or_init(|| Ship::berths(side, length).map(Self::from).collect())
        })
    }

    /// Where a ship here lets no other lie: its squares, and its margin too if ships keep `apart`.
    #[inline]
    pub fn claim(self, apart: bool) -> Squares {
        static SURROUNDINGS: LazyLock<Vec<Squares>> = LazyLock::new(|| {
            let squares = Squares::board(MAX_SIDE).iter();
            squares
                .map(|square| square.surroundings(MAX_SIDE))
                .collect()
        });
        if !apart {
            return self.squares;
        }
        let around = |square: Square| SURROUNDINGS[square.index()];
        self.squares.iter().map(around).collect()
    }
}

/// Where ships keep apart, no berth here has a hit in its margin. So berths cover a hit just when
/// their claims do.
pub struct Berths {
    /// For each ship afloat, longest first, the berths that the view allows it.
    pub afloat: Vec<Vec<Berth>>,
    /// The same for each hidden wreck whose place is still in doubt.
    pub wrecks: Vec<Vec<Berth>>,
    /// The wrecks whose place is known.
    pub settled: Vec<Berth>,
    /// The hits that are not certain to be part of a wreck.
    pub open_hits: Squares,
}

impl Berths {
    pub fn new(view: &View) -> Self {
        let touches_a_hit =
            |berth: &Berth| (berth.claim(view.apart) - berth.squares).meets(view.hits);
        let lying = |length| {
            let berths = Berth::all(view.side, length).iter().copied();
            berths.filter(|berth| !touches_a_hit(berth))
        };
        let options = |sinking: &Sinking| match sinking.wreck {
            Some(wreck) => vec![wreck.into()],
            None => lying(sinking.length)
                .filter(|berth| {
                    berth.squares.contains(sinking.at) && sinking.hits.covers(berth.squares)
                })
                .collect(),
        };
        let mut wrecks: Vec<Vec<Berth>> = view.sinkings.iter().map(options).collect();
        let certain = narrow(&mut wrecks);
        let settled = wrecks
            .extract_if(.., |options| options.len() <= 1)
            .flatten()
            .collect();

        let empty_lines: Squares = view
            .scans
            .iter()
            .filter(|(_, count)| *count == 0)
            .map(|(line, _)| line.squares(view.side))
            .collect();
        let revealed: Squares = view.revealed.iter().copied().collect();
        let blocked = view.misses | view.clear | certain | empty_lines | revealed;
        let mut lengths = view.afloat.clone();
        lengths.sort_by(|a, b| b.cmp(a));
        let mut revealed = view.revealed.clone();
        let afloat = lengths.into_iter().map(|length| {
            match revealed.iter().position(|ship| ship.length() == length) {
                Some(index) => vec![revealed.remove(index).into()],
                // A ship that is hit all over would have sunk.
                None => lying(length)
                    .filter(|berth| {
                        !berth.squares.meets(blocked) && !view.hits.covers(berth.squares)
                    })
                    .collect(),
            }
        });
        let mut berths = Self {
            afloat: afloat.collect(),
            wrecks,
            settled,
            open_hits: view.hits - certain,
        };
        if view.apart {
            berths.make_way_for_damaged_ships();
        }
        berths
    }

    /// As [`Self::new`]. If the layouts are few enough to list, it also drops each berth over a
    /// square that all of them leave empty.
    pub fn sifted(view: &View) -> Self {
        let mut berths = Self::new(view);
        if let Some(census) = Census::take(view, &berths, &Habits::default(), MOST_SIFTED) {
            let targets = census.layouts.iter().map(|layout| layout.targets);
            let empty = view.untried() - targets.collect();
            berths.retain(|berth| !berth.squares.meets(empty));
        }
        berths
    }

    /// Drops the berths that would touch a damaged ship, whichever way it lies.
    fn make_way_for_damaged_ships(&mut self) {
        for hit in self.open_hits.iter() {
            let berths = self.afloat.iter().flatten();
            let over_it = berths.filter(|berth| berth.squares.contains(hit));
            let claims = over_it.map(|berth| berth.claim(true));
            let claimed = claims.reduce(|a, b| a & b).unwrap_or_default();
            self.retain(|berth| berth.squares.contains(hit) || !berth.squares.meets(claimed));
        }
    }

    fn retain(&mut self, is_kept: impl Fn(&Berth) -> bool) {
        for options in &mut self.afloat {
            options.retain(&is_kept);
        }
    }

    /// For each square, the weight of the berths over it.
    pub fn weights(&self) -> Chances {
        let mut weights = Chances::default();
        for (berth, weight) in self.weighted() {
            weights.add(berth.squares, weight);
        }
        weights
    }

    /// Each berth of each ship afloat, weighted by the hits that it explains. Every ship is weighed
    /// against every hit, so ships that touch are no special case.
    pub fn weighted(&self) -> impl Iterator<Item = (Berth, f64)> {
        // A hit that a hidden wreck may account for says less about the ships afloat.
        let free = move |hit: Square| -> f64 {
            let share = |options: &Vec<Berth>| {
                options
                    .iter()
                    .filter(|berth| !berth.squares.contains(hit))
                    .count() as f64
                    / options.len() as f64
            };
            self.wrecks.iter().map(share).product()
        };
        self.afloat.iter().flatten().map(move |&berth| {
            let explained = (berth.squares & self.open_hits).iter();
            (berth, explained.map(|hit| HIT_WEIGHT * free(hit)).product())
        })
    }

    /// The fewest squares that the shortest ship cannot slip between, among the patterns of evenly
    /// spaced diagonals. For a ship of two it is one colour of a chequerboard.
    pub fn net(&self, view: &View) -> Squares {
        let Some(shortest) = self.afloat.last() else {
            return Squares::default();
        };
        let left = shortest.iter().copied().collect::<Squares>() & view.untried();
        let spacing = shortest
            .first()
            .map_or(1, |berth| i32::from(berth.ship.length()));

        let diagonals = |slope: i32, offset| {
            left.iter().filter(move |square| {
                (square.x() + slope * square.y()).rem_euclid(spacing) == offset
            })
        };
        let nets = [1, -1].into_iter().flat_map(|slope| {
            (0..spacing).map(move |offset| diagonals(slope, offset).collect::<Squares>())
        });
        nets.min_by_key(|net| net.len()).unwrap_or_default()
    }

    /// One way in which all the wrecks could lie.
    pub fn sunk_fleet(&self) -> Option<Vec<Ship>> {
        let mut fleet = self.settled.clone();
        // Wrecks in doubt are few, and a wrong guess costs little, so each takes the first berth
        // that is free.
        for options in &self.wrecks {
            let taken: Squares = fleet.iter().copied().collect();
            fleet.push(*options.iter().find(|berth| !berth.squares.meets(taken))?);
        }
        Some(fleet.into_iter().map(|berth| berth.ship).collect())
    }

    /// What [`Self::weights`] sees in `square`.
    pub fn reason_for(&self, square: Square) -> Reason {
        let berths = self.afloat.iter().flatten().map(|berth| berth.squares);
        let over = berths.filter(|berth| berth.contains(square));
        let over_a_hit = over.clone().filter(|berth| berth.meets(self.open_hits));
        match over_a_hit.count() {
            0 => Reason::CouldLie { ways: over.count() },
            ways => Reason::CouldRunOn { ways },
        }
    }
}

/// Drops each wreck's berths that clash with what another must cover. Returns all that must be
/// covered.
fn narrow(wrecks: &mut [Vec<Berth>]) -> Squares {
    loop {
        let cores: Vec<Squares> = wrecks
            .iter()
            .map(|options| {
                options
                    .iter()
                    .map(|berth| berth.squares)
                    .reduce(|a, b| a & b)
                    .unwrap_or_default()
            })
            .collect();
        let certain: Squares = cores.iter().copied().collect();
        let mut changed = false;
        for (options, core) in wrecks.iter_mut().zip(cores) {
            changed |= options
                .extract_if(.., |berth| berth.squares.meets(certain - core))
                .count()
                > 0;
        }
        if !changed {
            return certain;
        }
    }
}
