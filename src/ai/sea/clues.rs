//! What a whole layout must agree with.

use super::{Berth, Berths};
use crate::rules::sea::{Squares, View};

pub struct Clues {
    pub hits: Squares,
    /// The claims of the wrecks whose place is known.
    pub settled: Squares,
    /// No game has both drones and ships that keep apart, so a line's claims are its ships.
    scans: Vec<(Squares, usize)>,
    apart: bool,
}

impl Clues {
    pub fn new(view: &View, berths: &Berths) -> Self {
        let wrecks = berths.settled.iter();
        let scans = view.scans.iter();
        Self {
            hits: view.hits,
            settled: wrecks.map(|wreck| wreck.claim(view.apart)).collect(),
            scans: scans
                .map(|&(line, count)| (line.squares(view.side), count))
                .collect(),
            apart: view.apart,
        }
    }

    /// Where a ship in `berth` lets no other lie.
    pub fn claim(&self, berth: Berth) -> Squares {
        berth.claim(self.apart)
    }

    /// Where the settled wrecks and ships in these `berths` let no other lie.
    pub fn claimed_with(&self, berths: &[Berth]) -> Squares {
        self.settled | berths.iter().map(|&berth| self.claim(berth)).collect()
    }

    /// Whether ships that claim just these squares would have given what was seen.
    pub fn allows(&self, occupied: Squares) -> bool {
        occupied.covers(self.hits) && self.fits_scans(occupied)
    }

    pub fn fits_scans(&self, occupied: Squares) -> bool {
        self.scans
            .iter()
            .all(|&(line, count)| (line & occupied).len() == count)
    }
}
