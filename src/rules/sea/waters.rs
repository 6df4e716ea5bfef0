use super::{Findings, Line, Outcome, Rules, Ship, Squares, Sunken, Vessel, View};

/// A seat's ships, and what the other seat has found out about them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waters {
    /// By label.
    pub ships: Vec<Ship>,
    pub view: View,
    hide_wrecks: bool,
    /// The squares on which a shot hits. A server replays a battle at every move, so it is kept.
    occupied: Squares,
    /// What shots will sink, where there are no `ships` to say.
    sunken: Vec<Sunken>,
}

impl Waters {
    pub fn new(side: u8, ships: Vec<Ship>, hide_wrecks: bool) -> Self {
        Self {
            view: View::new(side, ships.iter().map(|ship| ship.length()).collect()),
            occupied: ships.iter().copied().collect(),
            ships,
            hide_wrecks,
            sunken: Vec::new(),
        }
    }

    pub fn under(rules: Rules, ships: Vec<Ship>) -> Self {
        let mut waters = Self::new(rules.side, ships, rules.hide_wrecks);
        waters.view.apart = !rules.touching;
        waters
    }

    /// Waters with the fleet of these `rules`, wherever it may lie.
    pub fn unseen(rules: Rules, findings: Findings) -> Self {
        let mut waters = Self::under(rules, Vec::new());
        waters.view.afloat = rules.lengths();
        waters.occupied = findings.hits;
        waters.sunken = findings.sunken;
        waters
    }

    /// Which of its fleet's ships this one is.
    pub fn vessel_of(&self, ship: Ship) -> Vessel {
        let mut sunken = self.sunken.iter();
        if let Some(sunken) = sunken.find(|sunken| sunken.wreck == Some(ship)) {
            return sunken.vessel;
        }
        let earlier = self.ships.iter().take_while(|&&other| other != ship);
        Vessel::after(earlier.map(|other| other.length()), ship.length())
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.view.hits.covers(ship.squares())
    }

    /// Fires on whichever of `squares` have not been fired on. A salvo's shot may fall on a square
    /// that an earlier shot of it has just shown to be clear.
    pub fn strike(&mut self, squares: Squares) -> Outcome {
        let fresh = squares & (self.view.untried() | self.view.clear);
        let hits = fresh & self.occupied;
        for square in fresh.iter() {
            self.view.mark(square, hits.contains(square));
        }
        let mut sunk = Vec::new();
        if !hits.is_empty() {
            for Sunken { at, vessel, wreck } in self.sunk_by(hits) {
                self.view.sink_vessel(vessel, at, wreck);
                sunk.push(vessel);
            }
        }
        Outcome::Struck {
            hits: hits.len(),
            sunk,
        }
    }

    /// The ships whose last squares are among these new `hits`, by label.
    fn sunk_by(&self, hits: Squares) -> Vec<Sunken> {
        let sunken = |&ship: &Ship| {
            let at = (ship.squares() & hits).iter().next()?;
            self.is_sunk(ship).then(|| Sunken {
                at,
                vessel: self.vessel_of(ship),
                wreck: (!self.hide_wrecks).then_some(ship),
            })
        };
        let told = self.sunken.iter().find(|told| hits.contains(told.at));
        let known = self.ships.iter().filter_map(sunken);
        known.chain(told.copied()).collect()
    }

    pub fn scan(&mut self, line: Line) -> Outcome {
        let count = (line.squares(self.view.side) & self.occupied).len();
        self.view.scans.push((line, count));
        Outcome::Counted(count)
    }

    /// Shows the shortest ship afloat and not yet shown, the lowest label on a tie.
    pub fn reveal(&mut self) -> Option<Outcome> {
        let hidden = self
            .ships
            .iter()
            .enumerate()
            .filter(|&(_, &ship)| !self.is_sunk(ship) && !self.view.revealed.contains(&ship));
        let (label, &ship) = hidden.min_by_key(|(_, ship)| ship.length())?;
        self.view.revealed.push(ship);
        Some(Outcome::Revealed { label, ship })
    }
}
