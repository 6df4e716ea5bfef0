//! Who sits at the card table, and on which side.

use crate::play::primes::Table;
use crate::present::Party;
use crate::rules::{BySeat, Seat};

pub fn party_at(table: &Table) -> Party {
    Party::of(BySeat::from_fn(|seat| table.seats.occupant(seat)))
}

/// See [`Party::near`].
pub fn near_seat(table: &Table) -> Seat {
    party_at(table).near(table.viewer())
}
