//! Easy and Normal, which play by rules of thumb.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::{Berths, Reason, Shot};
use crate::rules::sea::{Square, Squares, View};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
/// How often Easy remembers that it has a hit to follow up.
const EASY_ATTENTION: f64 = 0.8;

/// How often Normal follows the line of its hits, rather than trying any square next to one.
const NORMAL_ATTENTION: f64 = 0.5;

fn pick(squares: Squares, rng: &mut ChaCha8Rng, reason: Reason) -> Option<Shot> {
    let square = squares.iter().choose(rng)?;
    Some(Shot::single(square, reason))
}

/// Fires anywhere, and after a hit anywhere close to it, diagonals included.
pub fn easy(view: &View, rng: &mut ChaCha8Rng) -> Option<Shot> {
    let close: Squares = Berths::new(view)
        .open_hits
        .iter()
        .map(|hit| hit.surroundings(view.side))
        .collect();
    let close = if rng.random_bool(EASY_ATTENTION) {
        close
    } else {
        Squares::default()
    };
    pick(close & view.untried(), rng, Reason::NearHit)
        .or_else(|| pick(view.untried(), rng, Reason::Untried))
}

/// Hunts on a chequerboard, and stays with a hit until it has sunk the ship.
pub fn normal(view: &View, rng: &mut ChaCha8Rng) -> Option<Shot> {
    let open = Berths::new(view).open_hits;
    let after_run_of = |run: i32| -> Squares {
        let is_hit = |square: Square, (dx, dy), far| {
            square
                .step(view.side, (dx * far, dy * far))
                .is_some_and(|next| open.contains(next))
        };
        let follows = |&square: &Square| {
            DIRECTIONS
                .into_iter()
                .any(|way| (1..=run).all(|far| is_hit(square, way, far)))
        };
        view.untried().iter().filter(follows).collect()
    };
    let chequerboard = view
        .untried()
        .iter()
        .filter(|square| square.is_dark())
        .collect();
    let in_line = if rng.random_bool(NORMAL_ATTENTION) {
        after_run_of(2)
    } else {
        Squares::default()
    };
    pick(in_line, rng, Reason::InLine)
        .or_else(|| pick(after_run_of(1), rng, Reason::NextToHit))
        .or_else(|| pick(chequerboard, rng, Reason::Chequerboard))
        .or_else(|| pick(view.untried(), rng, Reason::FillsGaps))
}
