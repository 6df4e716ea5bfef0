//! Who sits on which side of the card table, and how its sentences speak of them.

use crate::play::primes::Table;
use crate::present::{BySide, Side};
use crate::rules::{BySeat, Record, Seat};
use crate::words;

pub enum Voice {
    /// The near side is "you".
    ToViewer,
    /// Two people are each called by name.
    ByName(BySide<String>),
}

impl Voice {
    pub fn of(record: &Record) -> Self {
        Self::new(record.is_for_two(), &words::names(record))
    }

    pub(super) fn new(is_for_two: bool, names: &BySeat<String>) -> Self {
        if !is_for_two {
            return Self::ToViewer;
        }
        Self::ByName(BySide::from_fn(|side| {
            names[side.seat(Record::OWNER)].clone()
        }))
    }

    /// Nothing where the sentences say "you".
    pub fn name(&self, side: Side) -> Option<&str> {
        match self {
            Self::ToViewer => None,
            Self::ByName(names) => Some(&names[side]),
        }
    }
}

pub fn is_for_two(table: &Table) -> bool {
    Seat::BOTH.iter().all(|&seat| table.seats.is_person(seat))
}

/// The viewer's, except that two people keep their sides of the table whoever is to play.
pub fn near_seat(table: &Table) -> Seat {
    if is_for_two(table) {
        Record::OWNER
    } else {
        table.viewer()
    }
}

/// As [`near_seat`], from the game's record.
pub(super) fn near_in(record: &Record, viewer: Seat) -> Seat {
    if record.is_for_two() {
        Record::OWNER
    } else {
        viewer
    }
}
