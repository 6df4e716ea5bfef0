//! A fleet that is known only by what a referee has said of the shots at it.

use super::{Rules, Ship, Sinking, Square, Squares, Vessel, View};

/// It stands in for a friend's ships in an online battle, until the end shows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub hits: Squares,
    pub sunken: Vec<Sunken>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sunken {
    /// The shot that sinks it.
    pub at: Square,
    pub vessel: Vessel,
    /// Nothing when wrecks are hidden.
    pub wreck: Option<Ship>,
}

impl View {
    /// Whether each sinking is of another ship of the fleet, with the hits that it would take.
    pub fn fits(&self, rules: Rules) -> bool {
        let mut afloat = rules.vessels();
        let mut wrecks = Squares::default();
        let mut squares_sunk = 0;
        for sinking in &self.sinkings {
            let Some(place) = afloat.iter().position(|&ship| ship == sinking.vessel()) else {
                return false;
            };
            afloat.remove(place);
            squares_sunk += usize::from(sinking.length);
            let shows_rightly = match sinking.wreck {
                Some(wreck) => !rules.hide_wrecks && is_wreck_of(sinking, wreck, wrecks),
                None => rules.hide_wrecks,
            };
            if !shows_rightly || sinking.hits.len() < squares_sunk {
                return false;
            }
            wrecks = wrecks | sinking.wreck.into_iter().collect();
        }
        let unsunk: usize = afloat.iter().map(|ship| usize::from(ship.length - 1)).sum();
        self.hits.len() <= squares_sunk + unsunk
    }
}

fn is_wreck_of(sinking: &Sinking, wreck: Ship, earlier: Squares) -> bool {
    let squares = wreck.squares();
    wreck.length() == sinking.length
        && squares.contains(sinking.at)
        && (sinking.hits - earlier).covers(squares)
}
