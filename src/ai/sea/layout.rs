//! Random layouts.

use rand::rngs::ChaCha8Rng;

use super::squeeze::squeeze;
use super::yard::{Mooring, Yard, ships};
use crate::rules::sea::{Rules, Ship, has_room_apart};

/// A fleet that is to be laid out, and what its layout must keep to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Muster {
    /// Of the board.
    pub side: u8,
    pub lengths: Vec<u8>,
    /// Whether ships may not touch.
    pub apart: bool,
}

impl Muster {
    pub fn under(rules: Rules) -> Self {
        Self {
            side: rules.side,
            lengths: rules.lengths(),
            apart: !rules.touching,
        }
    }

    /// The ships in the order of their lengths. Nothing if no way to fit them is found.
    ///
    /// Every layout is equally likely, except for fleets so crowded that drawing whole layouts
    /// never succeeds. Even for those no direction or edge is favoured.
    pub fn random(&self, rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
        Some(ships(&self.moor(&Yard::new(self), rng)?))
    }

    /// As [`Self::random`], in this fleet's `yard`.
    pub(super) fn moor(&self, yard: &Yard, rng: &mut ChaCha8Rng) -> Option<Vec<Mooring>> {
        if !self.apart {
            return yard.scatter(rng);
        }
        if !has_room_apart(self.side, &self.lengths) {
            return None;
        }
        yard.scatter(rng).or_else(|| {
            let mut layout = yard.moorings(&squeeze(self.side, &self.lengths, rng)?);
            yard.settle(&mut layout, rng);
            Some(layout)
        })
    }
}

/// A random layout of the fleet that `rules` give. There is one if they pass [`Rules::check`].
pub fn lay_out(rules: Rules, rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    Muster::under(rules).random(rng)
}

/// A random layout of ships that may touch.
pub fn random_layout(side: u8, lengths: &[u8], rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
    let muster = Muster {
        side,
        lengths: lengths.to_vec(),
        apart: false,
    };
    muster.random(rng)
}
