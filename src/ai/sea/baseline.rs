//! Plain berth counting, which the levels are measured beside.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::Berths;
use super::prospects::shot_by_shot;
use crate::rules::sea::{Salvo, View};

/// So many of the squares that the most berths cover, counting each ship on its own. It keeps off
/// the squares marked clear, but for all it knows ships may touch.
pub fn count_berths(view: &View, shots: usize, rng: &mut ChaCha8Rng) -> Salvo {
    let unaware = View {
        apart: false,
        ..view.clone()
    };
    let weights = Berths::new(&unaware).weights();
    shot_by_shot(view, shots, |rest| weights.best(rest).choose(rng).copied())
}
