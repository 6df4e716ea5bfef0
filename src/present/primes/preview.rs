//! What a tile would do, and how an officer would answer it.

use super::{Lead, Tableau};
use crate::ai::officers;
use crate::play::Activity;
use crate::play::primes::Table;
use crate::present::{Audience, Side};
use crate::rules::tiles::campaign::OFFICER;
use crate::rules::tiles::{Mark, Position, Tile, Worth, penalty};
use crate::words::{number, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub side: Side,
    pub tile: Tile,
    pub worth: Worth,
    pub total: Change,
    /// That side's points from tiles.
    pub score: Change,
    /// For its 5, while that is in hand.
    penalty: Change,
    pub lead: Lead,
    pub ending: Option<Ending>,
    /// Whether an ending would decide anything. A ghost's does not, nor a table's first round's.
    is_decisive: bool,
}

/// The tile that an officer who shows replies would play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub tile: Tile,
    worth: Worth,
    total: i32,
    lead: Lead,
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
        table.position_for(table.viewer())?;
        Self::on(&Tableau::of(table), tile)
    }

    /// For whichever seat moves next.
    pub fn on(tableau: &Tableau, tile: Tile) -> Option<Self> {
        let before = tableau.position();
        let after = before.play(tile.value().into()).ok()?;
        let worth = before.worth(tile);
        let ending = if worth.is_bust {
            Ending::Bust
        } else {
            Ending::Exact
        };
        Some(Self {
            side: tableau.side(before.mover),
            worth,
            is_decisive: !tableau.is_laid_out() && !tableau.is_first_of_table(),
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
            lead: tableau.lead_in(after),
            ending: after.is_over().then_some(ending),
        })
    }

    /// What the tile's mark does for it, if it has one: "2 + 3 Falling".
    pub fn working(self) -> Option<String> {
        let (points, bonus) = (self.tile.points(), self.worth.bonus);
        let mark = self.tile.mark()?.to_string();
        Some(match self.worth.fired {
            Some(Mark::Lifebuoy) => say!("table-preview-saved", points),
            Some(_) => say!("table-preview-fires", points, bonus, mark),
            None => say!("table-preview-unfired"),
        })
    }

    /// What becomes of the penalty, if the tile settles that.
    pub fn note(self, audience: &Audience) -> Option<String> {
        let penalty = number(self.penalty.from);
        let is_named = audience.is_on_one_screen();
        match (self.penalty, self.side) {
            (Change { from: 0, .. }, _) => None,
            (Change { to: 0, .. }, _) if is_named => {
                Some(say!("table-preview-named-cleared", penalty))
            }
            _ if is_named => self
                .ending
                .map(|_| say!("table-preview-named-owed", penalty)),
            (Change { to: 0, .. }, Side::Near) => Some(say!("table-preview-cleared", penalty)),
            (Change { to: 0, .. }, Side::Far) => Some(say!("table-preview-far-cleared", penalty)),
            (_, Side::Near) => self.ending.map(|_| say!("table-preview-owed", penalty)),
            (_, Side::Far) => self.ending.map(|_| say!("table-preview-far-owed", penalty)),
        }
    }

    /// The scores that the tile would end the round with. There are none if that decides
    /// nothing, and a lesson leaves them for the player to find.
    pub fn outcome(self, activity: Activity) -> Option<Lead> {
        let is_told = activity != Activity::Lesson && self.is_decisive;
        self.ending.filter(|_| is_told).map(|_| self.lead)
    }

    /// "You lead by 2", or for a tile that ends the round, "You win 12 to 10".
    pub fn verdict(self, activity: Activity, audience: &Audience) -> String {
        match self.outcome(activity) {
            Some(lead) => lead.outcome(audience),
            None if self.ending.is_none() || !self.is_decisive => self.lead.caption(audience),
            None => say!("table-outcome-hidden"),
        }
    }

    /// All of it in a line: "Your 3: scores 3, makes 19. You lead by 2."
    pub fn in_prose(self, activity: Activity, audience: &Audience) -> String {
        let tile = self.tile.value();
        let total = self.total.to;
        let points = self.worth.points;
        let verdict = self.verdict(activity, audience);
        if let Some(name) = audience.called(self.side) {
            return match self.worth.is_bust {
                true => say!("table-named-tile-busts", name, tile, points, total, verdict),
                false => say!("table-named-tile-makes", name, tile, points, total, verdict),
            };
        }
        match (self.side, self.worth.is_bust, self.worth.fired) {
            (Side::Far, ..) => say!("table-far-tile-makes", tile, points, total, verdict),
            (_, true, None) => say!("table-tile-busts", tile, total, verdict),
            (_, true, Some(_)) => say!("table-tile-saved", tile, points, total, verdict),
            (_, false, None) => say!("table-tile-makes", tile, points, total, verdict),
            (_, false, Some(mark)) => {
                let mark = mark.to_string();
                say!("table-tile-fires", tile, points, mark, total, verdict)
            }
        }
    }
}

impl Reply {
    /// There is none unless the officer is to move in `position`, and shows replies.
    pub fn in_position(position: Position, tableau: &Tableau, table: &Table) -> Option<Self> {
        let campaign = table.campaign()?;
        if !campaign.shows_reply() || position.mover != OFFICER {
            return None;
        }
        let tile = officers::choose(position, campaign.habit())?.tile();
        let after = position.after(tile);
        Some(Self {
            tile,
            worth: position.worth(tile),
            total: after.total,
            lead: tableau.lead_in(after),
        })
    }

    /// "The Cook would reply with the 7, for +4, making 16. Then you trail by 2."
    pub fn sentence(self, name: &str) -> String {
        let (tile, points, total) = (self.tile.value(), self.worth.points, self.total);
        let margin = self.lead.margin();
        let then = match self.lead.leader() {
            Some(Side::Near) => say!("table-then-lead", margin),
            Some(Side::Far) => say!("table-then-trail", margin),
            None => say!("table-then-level"),
        };
        if self.worth.is_bust {
            say!("table-reply-busts", name, tile, points, then)
        } else {
            say!("table-reply", name, tile, points, total, then)
        }
    }
}
