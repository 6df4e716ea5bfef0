//! Layouts whose ships may not touch.

use std::collections::BTreeMap;

use super::rng;
use crate::ai::sea::squeeze::squeeze;
use crate::ai::sea::yard::{Yard, ships};
use crate::ai::sea::{Muster, lay_out};
use crate::rules::sea::{
    BadSetup, CLASSES, Fleet, RuleSet, Rules, Ship, Square, Squares, check_apart, check_layout,
};

fn apart(fleet: Fleet) -> Rules {
    Rules {
        fleet,
        ..RuleSet::Russian.rules()
    }
}

fn is_legal(side: u8, ships: &[Ship]) -> bool {
    check_layout(side, ships).is_ok() && check_apart(side, ships).is_ok()
}

fn assert_lays_out(ships: Option<Vec<Ship>>, fleet: Fleet) {
    let ships = ships.unwrap_or_else(|| panic!("{fleet:?}"));
    let lengths: Vec<u8> = ships.iter().map(|ship| ship.length()).collect();
    assert!(
        lengths == fleet.lengths() && is_legal(10, &ships),
        "{ships:?}"
    );
}

/// Every layout, by trying every berth for every ship.
fn every_layout(side: u8, lengths: &[u8]) -> Vec<Vec<Ship>> {
    lengths.iter().fold(vec![Vec::new()], |layouts, &length| {
        let with_another = |layout: Vec<Ship>| {
            Ship::berths(side, length).map(move |ship| [&layout[..], &[ship]].concat())
        };
        let longer = layouts.into_iter().flat_map(with_another);
        longer.filter(|layout| is_legal(side, layout)).collect()
    })
}

/// How many standard deviations the chi-squared of `draw` lies above its mean, if every layout of
/// the fleet is meant to be as likely as any other.
fn unevenness(muster: &Muster, mut draw: impl FnMut() -> Vec<Ship>) -> f64 {
    const EACH: usize = 12;
    let key = |layout: &[Ship]| {
        layout
            .iter()
            .map(|ship| (ship.start(), ship.end()))
            .collect()
    };
    let layouts = every_layout(muster.side, &muster.lengths);
    let mut counts: BTreeMap<Vec<_>, f64> = layouts.iter().map(|each| (key(each), 0.0)).collect();
    for _ in 0..EACH * layouts.len() {
        *counts.get_mut(&key(&draw())).expect("a legal layout") += 1.0;
    }
    let surprise = |count: &f64| (count - EACH as f64).powi(2) / EACH as f64;
    let freedom = (layouts.len() - 1) as f64;
    (counts.values().map(surprise).sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}

fn small() -> Muster {
    Muster {
        side: 4,
        lengths: vec![3, 2, 1],
        apart: true,
    }
}

#[test]
fn every_layout_of_a_small_board_is_drawn_equally_often() {
    let (muster, mut rng) = (small(), rng(1));
    let fair = unevenness(&muster, || muster.random(&mut rng).unwrap());
    let searched = unevenness(&muster, || squeeze(4, &muster.lengths, &mut rng).unwrap());
    assert!(fair.abs() < 3.0, "{fair}");
    assert!(searched > 6.0, "the test would miss a bias: {searched}");
}

#[test]
fn drifting_keeps_an_even_spread_even() {
    let (muster, mut rng) = (small(), rng(2));
    let yard = Yard::new(&muster);
    let drifted = unevenness(&muster, || {
        let mut layout = yard.scatter(&mut rng).unwrap();
        yard.drift(&mut layout, |_| true, &mut rng);
        ships(&layout)
    });
    assert!(drifted.abs() < 3.0, "{drifted}");
}

fn every_fleet() -> Vec<Fleet> {
    let mut fleets = vec![Fleet([0; 6])];
    for (place, class) in CLASSES.iter().enumerate() {
        let with_each_count = |fleet: Fleet| {
            (0..=class.most).map(move |count| {
                let mut fleet = fleet;
                fleet.0[place] = count;
                fleet
            })
        };
        fleets = fleets.into_iter().flat_map(with_each_count).collect();
    }
    fleets
}

/// Taking a ship from a layout leaves a layout, so the fleets with no room for another stand for all.
#[test]
fn every_fleet_that_is_allowed_has_a_layout() {
    let is_allowed = |fleet: &Fleet| apart(*fleet).check().is_ok();
    let has_room_for = |mut fleet: Fleet, class: usize| {
        fleet.0[class] += 1;
        is_allowed(&fleet)
    };
    let allowed: Vec<Fleet> = every_fleet().into_iter().filter(is_allowed).collect();
    assert_eq!(allowed.len(), 11_985);
    let is_full = |&fleet: &Fleet| !(0..CLASSES.len()).any(|class| has_room_for(fleet, class));
    let mut rng = rng(3);
    for fleet in allowed.into_iter().filter(is_full) {
        assert_lays_out(squeeze(10, &fleet.lengths(), &mut rng), fleet);
    }
}

#[test]
fn a_fleet_is_laid_out_or_refused_however_tight_it_is() {
    for fleet in [
        Fleet::RUSSIAN,
        Fleet([1, 1, 2, 3, 3, 2]),
        Fleet([0, 0, 5, 0, 5, 5]),
        Fleet([3, 0, 5, 1, 2, 2]),
    ] {
        assert_eq!(apart(fleet).check(), Ok(()));
        assert_lays_out(lay_out(apart(fleet), &mut rng(4)), fleet);
    }
    // The first needs 26 blocks. The second needs only 25, but 122 squares with its margins.
    for fleet in [Fleet([0, 3, 0, 5, 2, 5]), Fleet([3, 0, 5, 1, 3, 1])] {
        assert_eq!(apart(fleet).check(), Err(BadSetup::NoRoom));
        assert_eq!(lay_out(apart(fleet), &mut rng(4)), None);
        assert_eq!(Rules::battle(fleet, false).check(), Ok(()));
    }
}

#[test]
fn the_search_favours_no_corner() {
    let mut rng = rng(5);
    let lengths = Fleet::RUSSIAN.lengths();
    let layouts = (0..400).map(|_| squeeze(10, &lengths, &mut rng).unwrap());
    let layouts: Vec<Squares> = layouts.map(Squares::from_iter).collect();
    let taken = ["A1", "J1", "A10", "J10"].map(|corner| {
        let corner: Square = corner.parse().unwrap();
        layouts
            .iter()
            .filter(|layout| layout.contains(corner))
            .count()
    });
    let (fewest, most) = (taken.iter().min().unwrap(), taken.iter().max().unwrap());
    assert!(most - fewest < 60, "{taken:?}");
}
