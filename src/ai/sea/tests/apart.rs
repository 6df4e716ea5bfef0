//! Shooting at ships that may not touch, checked against every layout of a small board.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::rng;
use crate::ai::sea::census::Census;
use crate::ai::sea::lookahead::Lookahead;
use crate::ai::sea::{Aim, Berths, Chances, Effort, Habits, Odds};
use crate::rules::Level;
use crate::rules::sea::{Ship, Square, Squares, View, Waters};

/// Every way for ships of these lengths to lie apart. Like ships take their berths in order.
fn layouts(side: u8, lengths: &[u8]) -> Vec<Vec<Ship>> {
    // Each with the squares that it bars, and the place of its last berth.
    let mut layouts = vec![(Vec::<Ship>::new(), Squares::default(), 0)];
    for &length in lengths {
        let berth = |ship: Ship| (ship, ship.squares(), ship.margin(side));
        let berths: Vec<_> = Ship::berths(side, length).map(berth).collect();
        for (ships, barred, last) in std::mem::take(&mut layouts) {
            let is_twin = ships.last().is_some_and(|ship| ship.length() == length);
            let first = if is_twin { last } else { 0 };
            for (place, &(ship, squares, margin)) in berths.iter().enumerate().skip(first) {
                if !squares.meets(barred) {
                    let ships = [&ships[..], &[ship]].concat();
                    layouts.push((ships, barred | squares | margin, place));
                }
            }
        }
    }
    layouts.into_iter().map(|(ships, ..)| ships).collect()
}

/// A view, with the true chance of a ship on each square.
struct Case {
    view: View,
    exact: Chances,
}

impl Case {
    fn new(side: u8, layouts: &[Vec<Ship>], shots: &[Square], hidden: bool, seed: u64) -> Self {
        let seen = |ships: &Vec<Ship>| {
            let mut waters = Waters::new(side, ships.clone(), hidden);
            waters.view.apart = true;
            for &square in shots {
                waters.strike(square.into());
            }
            // Like ships are listed in one order only.
            let sinkings = waters.view.sinkings.iter_mut();
            sinkings.for_each(|sinking| sinking.nth = 0);
            waters.view
        };
        let view = seen(layouts.choose(&mut rng(seed)).unwrap());
        let mut counts = Chances::default();
        let mut fitting = 0.0;
        for ships in layouts {
            let occupied: Squares = ships.iter().copied().collect();
            if occupied.covers(view.hits) && !occupied.meets(view.misses) && seen(ships) == view {
                counts.add(occupied, 1.0);
                fitting += 1.0;
            }
        }
        let exact = counts.map(|count| count / fitting);
        Self { view, exact }
    }

    /// After more and more random shots, with wrecks shown and hidden in turn.
    fn series(count: u64) -> impl Iterator<Item = Self> {
        let layouts = layouts(5, &[3, 2, 1, 1]);
        let case = move |seed: u64| {
            let board = Squares::board(5).iter();
            let shots = board.sample(&mut rng(seed), 2 + seed as usize % 12);
            Self::new(5, &layouts, &shots, seed % 2 == 1, seed)
        };
        let cases = (0..count).map(case);
        cases.filter(|case| !case.view.afloat.is_empty())
    }

    fn worst_error(&self, chances: &Chances) -> f64 {
        let error = |square| (chances.of(square) - self.exact.of(square)).abs();
        self.view.untried().iter().map(error).fold(0.0, f64::max)
    }

    fn sampled(&self) -> Chances {
        let mut odds = Odds::new(&self.view, &Habits::default(), Effort::REVIEW, rng(1));
        odds.advance(usize::MAX);
        odds.sampled().unwrap()
    }
}

#[test]
fn the_odds_match_an_exact_count_whether_or_not_wrecks_are_shown() {
    for case in Case::series(12) {
        let view = &case.view;
        let census = Census::take(view, &Berths::new(view), &Habits::default(), usize::MAX);
        let listed = Lookahead::new(view, census.unwrap(), Squares::default()).chances;
        assert!(case.worst_error(&listed) < 1e-3, "{view:?}");
        let error = case.worst_error(&case.sampled());
        assert!(error < 0.04, "{error} in {view:?}");
    }
}

#[test]
fn the_odds_in_a_crowded_sea_match_an_exact_count() {
    let shots = ["C3", "E2", "A5"].map(|square| square.parse().unwrap());
    let case = Case::new(6, &layouts(6, &[4, 3, 2, 2, 1, 1]), &shots, true, 4);
    let error = case.worst_error(&case.sampled());
    assert!(error < 0.04, "{error} in {:?}", case.view);
}

#[test]
fn hard_and_impossible_fire_where_no_ship_can_be_only_to_fill_a_salvo() {
    for Case { view, exact } in Case::series(24) {
        let could_hit = |square: &Square| exact.of(*square) > 0.0;
        let possible = view.untried().iter().filter(could_hit).count();
        for level in [Level::Hard, Level::Impossible] {
            for salvo in [None, Some(view.untried().len().min(6))] {
                let mut aim = Aim::for_turn(&view, salvo, level, &Habits::default(), rng(2));
                let action = aim.shot().unwrap().action();
                let sound = action.covers(5).iter().filter(could_hit).count();
                let due = salvo.unwrap_or(1);
                assert_eq!(action.covers(5).len(), due);
                assert_eq!(sound, due.min(possible), "{level}: {action:?} in {view:?}");
            }
        }
    }
}
