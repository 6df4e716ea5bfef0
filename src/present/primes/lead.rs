//! Who would win the round if it ended now.

use std::cmp::Ordering;

use super::{near_seat, sitting};
use crate::play::primes::Table;
use crate::present::{Audience, BySide, Side};
use crate::rules::tiles::penalty;
use crate::rules::{BySeat, Seat};
use crate::words::{number, say};

/// The scores that would decide the round: the points from tiles, less the penalty for a 5 in hand.
/// At an officer's table they include its first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub scores: BySide<i32>,
}

impl Lead {
    pub fn of(table: &Table) -> Self {
        let score = |seat| table.player(seat).points + penalty(table.hand(seat));
        let carried = sitting::carried(table).unwrap_or_default();
        Self {
            scores: BySide::from_fn(|side| carried[side] + score(side.seat(near_seat(table)))),
        }
    }

    /// There is none before a round's first tile, or after its last.
    pub fn under_way(table: &Table) -> Option<Self> {
        (table.total() > 0 && table.turn().is_some()).then(|| Self::of(table))
    }

    pub fn leader(self) -> Option<Side> {
        match self.scores.near.cmp(&self.scores.far) {
            Ordering::Greater => Some(Side::Near),
            Ordering::Equal => None,
            Ordering::Less => Some(Side::Far),
        }
    }

    /// The same scores, with those of `side` as the near ones.
    pub fn seen_from(self, side: Side) -> Self {
        let (near, far) = (self.scores[side], self.scores[side.other()]);
        Self {
            scores: BySide { near, far },
        }
    }

    pub fn margin(self) -> i32 {
        (self.scores.near - self.scores.far).abs()
    }

    /// For the leader's nameplate: "Leads by 2", or once the round is over, "Wins by 2".
    pub fn tag(self, is_final: bool) -> String {
        let margin = self.margin();
        if is_final {
            say!("table-lead-tag-final", margin)
        } else {
            say!("table-lead-tag", margin)
        }
    }

    /// "You lead by 2", or "Ann leads by 2".
    pub fn caption(self, audience: &Audience) -> String {
        let margin = self.margin();
        if audience.is_on_one_screen() {
            return match self.leader() {
                Some(side) => say!("table-lead-named", name = audience.name_on(side), margin),
                None => say!("table-lead-named-level"),
            };
        }
        match self.leader() {
            Some(Side::Near) => say!("table-lead-near", margin),
            Some(Side::Far) => say!("table-lead-far", margin),
            None => say!("table-lead-level"),
        }
    }

    /// Of a round that ends so: "You win 12 to 10", or "Ann wins 12 to 10".
    pub fn outcome(self, audience: &Audience) -> String {
        if audience.is_on_one_screen() {
            return self.outcome_between(audience);
        }
        let [near, far] = Side::BOTH.map(|side| number(self.scores[side]));
        match self.leader() {
            Some(Side::Near) => say!("table-outcome-won", near, far),
            Some(Side::Far) => say!("table-outcome-lost", near, far),
            None => say!("table-outcome-tied", near),
        }
    }

    fn outcome_between(self, audience: &Audience) -> String {
        let Some(winner) = self.leader() else {
            return say!("table-outcome-named-tied", score = number(self.scores.near));
        };
        let [won, lost] = [winner, winner.other()].map(|side| number(self.scores[side]));
        say!(
            "table-outcome-named",
            name = audience.name_on(winner),
            won,
            lost
        )
    }

    /// "If the round ended now, Ann would win by 2."
    pub fn sentence(self, names: &BySeat<String>, near: Seat) -> String {
        let Some(leader) = self.leader() else {
            return say!("table-would-tie");
        };
        say!(
            "table-would-win",
            name = names[leader.seat(near)].as_str(),
            margin = self.margin()
        )
    }
}
