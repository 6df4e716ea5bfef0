//! What one of the viewer's tiles would do.

use super::Lead;
use crate::play::Activity;
use crate::play::primes::Table;
use crate::rules::tiles::{Tile, penalty};
use crate::words::{number, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub tile: Tile,
    pub total: Change,
    /// The viewer's points from tiles.
    pub score: Change,
    /// For the viewer's 5, while it is in hand.
    penalty: Change,
    pub lead: Lead,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub from: i32,
    pub to: i32,
}

/// How a tile ends the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exact,
    Bust,
}

impl Preview {
    /// There is none unless the viewer may play `tile` now.
    pub fn of(table: &Table, tile: Tile) -> Option<Self> {
        let before = table.position_for(table.viewer())?;
        let after = before.play(tile.value().into()).ok()?;
        let ending = if before.would_bust(tile) {
            Ending::Bust
        } else {
            Ending::Exact
        };
        Some(Self {
            tile,
            total: Change {
                from: before.total,
                to: after.total,
            },
            score: Change {
                from: before.points[0],
                to: after.points[1],
            },
            penalty: Change {
                from: penalty(before.hands[0]),
                to: penalty(after.hands[1]),
            },
            lead: Lead::in_position(after, table.viewer()),
            ending: after.is_over().then_some(ending),
        })
    }

    pub fn points(self) -> i32 {
        self.score.to - self.score.from
    }

    /// What becomes of the penalty, if the tile settles that.
    pub fn note(self) -> Option<String> {
        let penalty = number(self.penalty.from);
        match self.penalty {
            Change { from: 0, .. } => None,
            Change { to: 0, .. } => Some(say!("table-preview-cleared", penalty)),
            _ => self.ending.map(|_| say!("table-preview-owed", penalty)),
        }
    }

    /// The lead as the viewer may know it: a lesson leaves them to find how the round would end.
    pub fn known_lead(self, activity: Activity) -> Option<Lead> {
        (self.ending.is_none() || activity != Activity::Lesson).then_some(self.lead)
    }

    /// "You lead by 2", or for a tile that ends the round, "You win 12 to 10".
    pub fn verdict(self, activity: Activity) -> String {
        match (self.known_lead(activity), self.ending) {
            (Some(lead), Some(_)) => lead.outcome(),
            (Some(lead), None) => lead.caption(),
            (None, _) => say!("table-outcome-hidden"),
        }
    }

    /// All of it in a line: "Your 3: scores 3, makes 19. You lead by 2."
    pub fn in_prose(self, activity: Activity) -> String {
        let tile = self.tile.value();
        let total = self.total.to;
        let points = self.points();
        let verdict = self.verdict(activity);
        match self.ending {
            Some(Ending::Bust) => say!("table-tile-busts", tile, total, verdict),
            _ => say!("table-tile-makes", tile, points, total, verdict),
        }
    }
}
