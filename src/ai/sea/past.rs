//! A player's past fleets, each with what chance would have done under its rules.

use super::crowding::Crowding;
use super::{Berth, Muster};
use crate::rules::sea::{Memory, SeenFleet};

/// Each fleet of ships that could not touch needs chance reckoned for it, so only the latest few
/// different ones are studied.
const MOST_KEPT_APART: usize = 3;

pub struct Past {
    pub side: u8,
    /// Oldest first.
    pub fleets: Vec<PastFleet>,
    pub sorts: Vec<Sort>,
}

pub struct PastFleet {
    pub berths: Vec<Berth>,
    /// Its place in [`Past::sorts`].
    pub sort: usize,
}

/// Fleets that chance lays out alike. All whose ships may touch are of one sort.
pub struct Sort {
    /// Where ships may not touch, their lengths in order.
    kept_apart: Option<Vec<u8>>,
    pub crowding: Crowding,
}

impl Sort {
    pub fn is_apart(&self) -> bool {
        self.kept_apart.is_some()
    }
}

impl Past {
    pub fn new(memory: &Memory, side: u8) -> Self {
        let mut past = Self {
            side,
            fleets: Vec::new(),
            sorts: Vec::new(),
        };
        for seen in memory.fleets(side).rev() {
            if let Some(sort) = past.sort_of(seen) {
                let berths = seen.ships.iter().copied().map(Berth::from).collect();
                past.fleets.push(PastFleet { berths, sort });
            }
        }
        past.fleets.reverse();
        past
    }

    /// The fleets of one sort, oldest first.
    pub fn of_sort(&self, sort: usize) -> impl DoubleEndedIterator<Item = &[Berth]> {
        let fleets = self.fleets.iter().filter(move |fleet| fleet.sort == sort);
        fleets.map(|fleet| fleet.berths.as_slice())
    }

    pub fn berths(&self) -> impl Iterator<Item = Berth> {
        self.fleets.iter().flat_map(|fleet| &fleet.berths).copied()
    }

    /// Adds the sort if it is new. Nothing if there is no room for it.
    fn sort_of(&mut self, seen: &SeenFleet) -> Option<usize> {
        let mut lengths: Vec<u8> = seen.ships.iter().map(|ship| ship.length()).collect();
        lengths.sort_unstable();
        let kept_apart = seen.apart.then_some(lengths);
        let is_same = |sort: &Sort| sort.kept_apart == kept_apart;
        if let Some(known) = self.sorts.iter().position(is_same) {
            return Some(known);
        }
        let apart_sorts = self.sorts.iter().filter(|sort| sort.is_apart()).count();
        let crowding = match kept_apart.clone() {
            None => Crowding::default(),
            Some(_) if apart_sorts == MOST_KEPT_APART => return None,
            Some(lengths) => {
                let muster = Muster {
                    side: self.side,
                    lengths,
                    apart: true,
                };
                Crowding::measure(&muster, &seen.ships)
            }
        };
        self.sorts.push(Sort {
            kept_apart,
            crowding,
        });
        Some(self.sorts.len() - 1)
    }
}
