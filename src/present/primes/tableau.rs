//! The round as it lies on the table, with any tiles that the player has only laid out.

use std::collections::BTreeSet;

use super::{Lead, near_seat, party_at, sitting};
use crate::play::primes::{Place, Table};
use crate::present::{Audience, BySide, Party, Side};
use crate::rules::tiles::{Hand, Illegal, Mark, Position, Rules, Tile, Worth};
use crate::rules::{BySeat, Seat};
use crate::words::say;

/// It is a copy, so nothing that is done to it reaches the game.
#[derive(Clone, Debug)]
pub struct Tableau {
    /// Of two people, it is the one who is to play.
    pub viewer: Seat,
    pub near: Seat,
    pub party: Party,
    opening: Position,
    row: Vec<Laid>,
    position: Position,
    /// What each side brings from an earlier round at an officer's table.
    carried: Option<BySide<i32>>,
    is_officers: bool,
    has_sums: bool,
    is_laid_out: bool,
}

/// A tile in the played row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub seat: Seat,
    pub tile: Tile,
    pub worth: Worth,
    /// The total that it made.
    pub total: i32,
    /// Whether it is only laid out.
    pub is_ghost: bool,
}

impl Default for Tableau {
    fn default() -> Self {
        Self::at_opening(Rules::default(), Seat::Zero)
    }
}

impl Tableau {
    pub fn of(table: &Table) -> Self {
        let first = table.rounds.starters.last().copied();
        let variant = table.rounds.setup.variant;
        let mut tableau = Self {
            viewer: table.viewer(),
            near: near_seat(table),
            party: party_at(table),
            carried: sitting::carried(table),
            is_officers: table.campaign().is_some(),
            has_sums: !(table.rules().has_classic_hands() && variant.is_classic()),
            ..Self::at_opening(table.rules(), first.unwrap_or(Seat::Zero))
        };
        for (_, tile) in table.played() {
            tableau.add(tile);
        }
        tableau
    }

    fn at_opening(rules: Rules, first: Seat) -> Self {
        let opening = Position::new(rules, first);
        Self {
            viewer: first,
            near: first,
            party: Party::Alone,
            opening,
            row: Vec::new(),
            position: opening,
            carried: None,
            is_officers: false,
            has_sums: false,
            is_laid_out: false,
        }
    }

    fn add(&mut self, tile: Tile) {
        let before = self.position;
        self.position = before.after(tile);
        self.row.push(Laid {
            seat: before.mover,
            tile,
            worth: before.worth(tile),
            total: self.position.total,
            is_ghost: self.is_laid_out,
        });
    }

    /// Whether the table does the sums of marks, and can be laid out. Classic's does not.
    pub fn has_sums(&self) -> bool {
        self.has_sums
    }

    pub fn is_on_one_screen(&self) -> bool {
        self.party == Party::OneScreen
    }

    pub fn audience(&self, names: &BySeat<String>) -> Audience {
        Audience {
            viewer: self.viewer,
            names: names.clone(),
            party: self.party,
        }
    }

    /// Whether another round at the same officer's table is to come.
    pub fn is_first_of_table(&self) -> bool {
        self.is_officers && self.carried.is_none()
    }

    pub fn is_laid_out(&self) -> bool {
        self.is_laid_out
    }

    pub fn lay_out(&mut self) {
        self.is_laid_out = true;
    }

    /// Lays out the tile worth `value`, for whichever seat would move next.
    pub fn lay(&mut self, value: i64) -> Result<(), Illegal> {
        let tile = self.position.check(value)?;
        self.lay_out();
        self.add(tile);
        Ok(())
    }

    /// Returns the last ghost to its hand, and says whether there was one.
    pub fn take_back(&mut self) -> bool {
        let ghost = self.row.pop_if(|laid| laid.is_ghost);
        let tiles = self.row.iter().map(|laid| laid.tile);
        self.position = tiles.fold(self.opening, Position::after);
        ghost.is_some()
    }

    /// Goes back to the round as it really is.
    pub fn put_away(&mut self) {
        while self.take_back() {}
        self.is_laid_out = false;
    }

    pub fn has_ghosts(&self) -> bool {
        self.row.last().is_some_and(|laid| laid.is_ghost)
    }

    pub fn row(&self) -> &[Laid] {
        &self.row
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// There is none once the round is over.
    pub fn mover(&self) -> Option<Seat> {
        (!self.position.is_over()).then_some(self.position.mover)
    }

    /// The seat whose tiles the viewer may take up: their own, unless they are laying it out.
    pub fn handled(&self) -> Seat {
        if self.is_laid_out {
            self.position.mover
        } else {
            self.viewer
        }
    }

    pub fn side(&self, seat: Seat) -> Side {
        Side::of(seat, self.near)
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        self.position.hands[usize::from(seat != self.position.mover)]
    }

    pub fn place(&self, seat: Seat, tile: Tile) -> Place {
        let is_it = |laid: &Laid| (laid.seat, laid.tile) == (seat, tile);
        let order = self.row.iter().position(is_it);
        order.map_or(Place::InHand, Place::Played)
    }

    pub fn laid(&self, seat: Seat, tile: Tile) -> Option<Laid> {
        match self.place(seat, tile) {
            Place::Played(order) => Some(self.row[order]),
            Place::InHand => None,
        }
    }

    /// How the scores would stand if the round ended here.
    pub fn lead(&self) -> Lead {
        self.lead_in(self.position)
    }

    /// As [`Self::lead`], later in the round.
    pub(super) fn lead_in(&self, position: Position) -> Lead {
        let scores = position.scores_by_seat();
        let carried = self.carried.unwrap_or_default();
        Lead {
            scores: BySide::from_fn(|side| carried[side] + scores[side.seat(self.near)]),
        }
    }

    /// What the scores of [`Self::lead`] are.
    pub fn lead_heading(&self) -> String {
        match (self.is_laid_out, self.mover()) {
            _ if self.carried.is_some() => say!("table-both-rounds"),
            (false, _) => say!("table-if-ended"),
            (true, Some(_)) => say!("laying-if-ended"),
            (true, None) => say!("laying-ends-here"),
        }
    }

    /// What to do next while it is laid out.
    pub fn prompt(&self, names: &BySeat<String>) -> String {
        match self.mover() {
            Some(seat) if self.is_on_one_screen() => {
                say!("laying-named-next", name = names[seat].as_str())
            }
            Some(seat) if seat == self.viewer => say!("laying-near-next"),
            Some(seat) => say!("laying-far-next", name = names[seat].as_str()),
            None => say!("laying-over"),
        }
    }

    /// The tile with the next mark to introduce, of those not yet `met`: one that has just fired,
    /// or else one that would fire now, and the viewer's before the other seat's.
    pub fn mark_to_meet(&self, met: &BTreeSet<Mark>) -> Option<(Seat, Tile)> {
        let fired = self.row.last().filter(|laid| laid.worth.fired.is_some());
        let held = |seat| self.hand(seat).tiles().map(move |tile| (seat, tile));
        let would_fire = |&(_, tile): &(Seat, Tile)| self.position.worth(tile).fired.is_some();
        (fired.map(|laid| (laid.seat, laid.tile)).into_iter())
            .chain(held(self.viewer).filter(would_fire))
            .chain(held(self.viewer))
            .chain(held(self.viewer.other()))
            .find(|(_, tile)| tile.mark().is_some_and(|mark| !met.contains(&mark)))
    }
}
