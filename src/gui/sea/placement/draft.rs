//! Changes to the fleet, on their way to the game.

use bevy::prelude::Deref;

use crate::play::sea::Placement;
use crate::play::{Arrangement, Request};
use crate::rules::sea::Ship;

/// The fleet as it will be once this frame's requests are served. One frame may hold several keys
/// or gestures, and each must see what those before it did.
#[derive(Deref)]
pub struct Draft {
    #[deref]
    placement: Placement,
    arrangements: Vec<Arrangement>,
}

impl Draft {
    pub fn of(placement: &Placement) -> Self {
        Self {
            placement: placement.clone(),
            arrangements: Vec::new(),
        }
    }

    /// Where the ship at `index` lies, unless it is in the dock.
    pub fn place_of(&self, index: usize) -> Option<Ship> {
        self.ships[index].1
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        self.placement.arrange(arrangement);
        self.arrangements.push(arrangement);
    }

    /// Takes the requests that make it so.
    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.arrangements.drain(..).map(Request::Arrange)
    }
}
