use bevy::prelude::*;

use crate::ai::screening::{Order, Screening};
use crate::play::game::Request;

/// The screening of what will be wanted next. It does a slice a frame.
#[derive(Resource)]
pub struct Upcoming<O: Order>(Option<Screening<O>>);

impl<O: Order> Default for Upcoming<O> {
    fn default() -> Self {
        Self(None)
    }
}

impl<O: Order> Upcoming<O> {
    /// Does a slice towards `order`, and drops the work on any other.
    pub fn advance(&mut self, order: Option<O>) -> Option<O::Found> {
        self.0.take_if(|job| Some(job.order) != order);
        let order = order?;
        self.0
            .get_or_insert_with(|| Screening::new(order))
            .advance()
    }

    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|job| job.found.is_none())
    }
}

/// While the game waits for a screening, it tries its next step again in every frame.
pub fn ask_again(mut requests: MessageWriter<Request>) {
    requests.write(Request::Ready);
}
