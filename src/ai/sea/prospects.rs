//! What a salvo is worth as a set.
//!
//! Two likely squares side by side are mostly likely for the same reason. So each berth gives its
//! full worth only to the first shot that falls in it, and less to each one after.

use super::{Berth, Chances};
use crate::rules::sea::{Salvo, Square, Squares, View};

/// What is left of a berth's worth after a shot in it: for a ship not yet found, and for one that
/// is damaged.
const LEFT_OF_UNFOUND: f64 = 0.1;
const LEFT_OF_DAMAGED: f64 = 0.7;

pub struct Prospects(Vec<Prospect>);

struct Prospect {
    /// The squares of a berth that are not hit yet.
    squares: Squares,
    worth: f64,
    /// The share of its worth that each shot in it leaves for the next.
    left: f64,
}

impl Prospect {
    /// To a shot that follows so many others in it.
    fn worth_after(&self, shots: usize) -> f64 {
        (0..shots).fold(self.worth, |worth, _| worth * self.left)
    }
}

impl Prospects {
    /// From berths, each with what a first shot in it is worth.
    pub(super) fn new(berths: impl Iterator<Item = (Berth, f64)>, hits: Squares) -> Self {
        let prospect = |(berth, worth): (Berth, f64)| Prospect {
            squares: berth.squares - hits,
            worth,
            left: if berth.squares.meets(hits) {
                LEFT_OF_DAMAGED
            } else {
                LEFT_OF_UNFOUND
            },
        };
        Self(berths.map(prospect).collect())
    }

    /// Of a salvo at these squares.
    pub fn worth(&self, aimed: Squares) -> f64 {
        let shots = self.0.iter().flat_map(|prospect| {
            let shots = (prospect.squares & aimed).len();
            (0..shots).map(|earlier| prospect.worth_after(earlier))
        });
        shots.sum()
    }

    /// What each square would add to a salvo that has those `aimed`.
    pub(super) fn gains(&self, aimed: Squares) -> Chances {
        let mut gains = Chances::default();
        for prospect in &self.0 {
            let earlier = (prospect.squares & aimed).len();
            gains.add(prospect.squares, prospect.worth_after(earlier));
        }
        gains
    }

    /// The salvo in which each shot adds the most to those before it.
    pub fn best(&self, view: &View, size: usize) -> Salvo {
        shot_by_shot(view, size, |rest| {
            let gains = self.gains(view.untried() - rest.untried());
            gains.best(rest).first().copied()
        })
    }
}

/// Aims a salvo of up to `size` shots. `next` sees those aimed so far as if they had missed.
pub fn shot_by_shot(
    view: &View,
    size: usize,
    mut next: impl FnMut(&View) -> Option<Square>,
) -> Salvo {
    let mut rest = view.clone();
    let aim = |_| next(&rest).inspect(|&square| rest.mark(square, false));
    (0..size).map_while(aim).collect()
}
