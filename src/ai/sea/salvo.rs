//! How each level aims a salvo.

use std::cell::LazyCell;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::aim::NET_BONUS;
use super::prospects::shot_by_shot;
use super::{Berth, Berths, Odds, Prospects, Reason, Shot};
use crate::rules::sea::{Salvo, Squares, View};

/// What a hit on a damaged ship is worth to Impossible, where finding a ship is worth one over its
/// length. It is less, because a damaged ship can be finished while the search goes on.
const FOLLOWING_UP: f64 = 0.12;

/// Easy and Normal aim each shot as they would a single one.
pub fn by_rule_of_thumb(
    view: &View,
    size: usize,
    mut rule: impl FnMut(&View) -> Option<Shot>,
) -> Option<Shot> {
    let salvo = shot_by_shot(view, size, |rest| Some(rule(rest)?.square));
    Shot::salvo(salvo, plain_reason(view, salvo))
}

/// Hard covers as many berths as it can.
pub fn by_counting_berths(view: &View, size: usize, rng: &mut ChaCha8Rng) -> Option<Shot> {
    let prospects = Prospects::new(Berths::sifted(view).weighted(), view.hits);
    let salvo = shot_by_shot(view, size, |rest| {
        let gains = prospects.gains(view.untried() - rest.untried());
        gains.best(rest).choose(rng).copied()
    });
    Shot::salvo(salvo, plain_reason(view, salvo))
}

/// Impossible weighs the berths by whole layouts. Nothing if the `odds` found too few.
pub fn by_odds(
    view: &View,
    size: usize,
    odds: &Odds,
    by_habits: bool,
    rng: &mut ChaCha8Rng,
) -> Option<Shot> {
    let worth = |(berth, chance): (Berth, f64)| {
        let worth = if berth.squares.meets(view.hits) {
            FOLLOWING_UP
        } else {
            1.0 / f64::from(berth.ship.length())
        };
        (berth, worth * chance)
    };
    let prospects = Prospects::new(odds.berth_chances()?.map(worth), view.hits);
    let net = odds.berths.net(view);
    let counted = LazyCell::new(|| Berths::sifted(view).weights());
    let salvo = shot_by_shot(view, size, |rest| {
        let mut gains = prospects.gains(view.untried() - rest.untried());
        if gains.highest(rest) == 0.0 {
            // The sample may have overlooked a square where a ship could lie.
            gains.clone_from(&counted);
        }
        let merits = gains.favouring(net, NET_BONUS);
        merits.best(rest).choose(rng).copied()
    });
    let chances = odds.sampled()?;
    let hits = salvo.iter().map(|&square| chances.of(square)).sum();
    Shot::salvo(salvo, Reason::SalvoWeighed { hits, by_habits })
}

fn plain_reason(view: &View, salvo: Salvo) -> Reason {
    let hits = Berths::new(view).open_hits.iter();
    let close: Squares = hits.map(|hit| hit.surroundings(view.side)).collect();
    match salvo.iter().filter(|&&shot| close.contains(shot)).count() {
        0 => Reason::SalvoSearches,
        shots => Reason::SalvoFollowsUp { shots },
    }
}
