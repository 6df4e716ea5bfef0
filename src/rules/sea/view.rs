use super::{Line, Ship, Square, Squares, Vessel};

/// All that a shooter knows of the other seat's waters. It has nowhere to hold a hidden ship.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub side: u8,
    /// Whether ships may not touch.
    pub apart: bool,
    /// The length of each ship not yet sunk.
    pub afloat: Vec<u8>,
    pub misses: Squares,
    pub hits: Squares,
    /// The squares round each wreck on show that were never fired on, where ships may not touch.
    pub clear: Squares,
    /// In the order sunk.
    pub sinkings: Vec<Sinking>,
    /// Each line that a drone has scanned, with its count.
    pub scans: Vec<(Line, usize)>,
    /// Ships afloat whose squares Coordinates has shown.
    pub revealed: Vec<Ship>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sinking {
    pub length: u8,
    /// Which ship of that length it was: see [`Vessel`].
    pub nth: u8,
    /// The square that sank it.
    pub at: Square,
    /// Nothing when wrecks are hidden.
    pub wreck: Option<Ship>,
    /// Every hit up to then. A hidden wreck lies among them.
    pub hits: Squares,
}

impl Sinking {
    pub fn vessel(self) -> Vessel {
        let Self { length, nth, .. } = self;
        Vessel { length, nth }
    }
}

impl View {
    pub fn new(side: u8, afloat: Vec<u8>) -> Self {
        Self {
            side,
            afloat,
            ..Self::default()
        }
    }

    /// The squares that may be fired on.
    pub fn untried(&self) -> Squares {
        Squares::board(self.side) - self.misses - self.hits - self.clear
    }

    /// The squares known to be wrecks.
    pub fn wrecks(&self) -> Squares {
        self.sinkings
            .iter()
            .map(|sinking| sinking.wreck.map_or(sinking.at.into(), Ship::squares))
            .collect()
    }

    pub fn mark(&mut self, square: Square, hit: bool) {
        let marks = if hit {
            &mut self.hits
        } else {
            &mut self.misses
        };
        *marks = *marks | square.into();
        self.clear = self.clear - square.into();
    }

    /// Notes that the hit at `at` sank some ship of this length.
    pub fn sink(&mut self, length: u8, at: Square, wreck: Option<Ship>) {
        self.sink_vessel(Vessel { length, nth: 0 }, at, wreck);
    }

    pub fn sink_vessel(&mut self, vessel: Vessel, at: Square, wreck: Option<Ship>) {
        let Vessel { length, nth } = vessel;
        if let Some(wreck) = wreck.filter(|_| self.apart) {
            self.clear = self.clear | wreck.margin(self.side) & self.untried();
        }
        if let Some(index) = self.afloat.iter().position(|&afloat| afloat == length) {
            self.afloat.remove(index);
        }
        self.revealed.retain(|&ship| Some(ship) != wreck);
        self.sinkings.push(Sinking {
            length,
            nth,
            at,
            wreck,
            hits: self.hits,
        });
    }
}
