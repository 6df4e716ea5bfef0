use super::{Findings, Line, Outcome, Rules, Ship, Squares, Vessel, View};

/// A seat's ships, and what the other seat has found out about them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waters {
    /// By label.
    pub ships: Vec<Ship>,
    pub view: View,
    hide_wrecks: bool,
    /// What shots will find, where there are no `ships` to say.
    findings: Findings,
}

impl Waters {
    pub fn new(side: u8, ships: Vec<Ship>, hide_wrecks: bool) -> Self {
        Self {
            view: View::new(side, ships.iter().map(|ship| ship.length()).collect()),
            ships,
            hide_wrecks,
            findings: Findings::default(),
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
        waters.findings = findings;
        waters
    }

    /// Which of its fleet's ships this one is.
    pub fn vessel_of(&self, ship: Ship) -> Vessel {
        let mut sunken = self.findings.sunken.iter();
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
        let occupied = self.findings.hits | self.ships.iter().copied().collect();
        fresh
            .iter()
            .for_each(|square| self.view.mark(square, occupied.contains(square)));
        let mut sunk = Vec::new();
        for &ship in &self.ships {
            if let Some(at) = (ship.squares() & fresh)
                .iter()
                .next()
                .filter(|_| self.is_sunk(ship))
            {
                let vessel = self.vessel_of(ship);
                let wreck = (!self.hide_wrecks).then_some(ship);
                self.view.sink_vessel(vessel, at, wreck);
                sunk.push(vessel);
            }
        }
        let mut found = self.findings.sunken.iter();
        if let Some(sunken) = found.find(|sunken| (fresh & occupied).contains(sunken.at)) {
            self.view
                .sink_vessel(sunken.vessel, sunken.at, sunken.wreck);
            sunk.push(sunken.vessel);
        }
        Outcome::Struck {
            hits: (fresh & occupied).len(),
            sunk,
        }
    }

    pub fn scan(&mut self, line: Line) -> Outcome {
        let count = (line.squares(self.view.side) & self.ships.iter().copied().collect()).len();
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
