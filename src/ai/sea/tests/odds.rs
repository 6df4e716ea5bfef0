use rand::seq::IteratorRandom;

use super::{fleets, rng};
use crate::ai::sea::census::Census;
use crate::ai::sea::lookahead::Lookahead;
use crate::ai::sea::{Berth, Berths, Chances, Effort, Habits, Odds, random_layout};
use crate::rules::sea::{Fleet, Line, Ship, Squares, View, Waters, check_layout};

/// What a shooter sees of a random layout of `lengths` after some random shots.
fn view_after(lengths: &[u8], shots: usize, seed: u64) -> View {
    let mut waters = Waters::new(
        10,
        random_layout(10, lengths, &mut rng(seed)).unwrap(),
        seed % 2 == 1,
    );
    for square in Squares::board(10).iter().sample(&mut rng(seed + 1), shots) {
        waters.strike(square.into());
    }
    waters.view
}

fn chances(view: &View, effort: Effort, seed: u64) -> Chances {
    let mut odds = Odds::new(view, &Habits::default(), effort, rng(seed));
    odds.advance(usize::MAX);
    odds.chances()
}

#[test]
fn the_odds_match_brute_force_on_a_small_board() {
    const LENGTHS: [u8; 3] = [3, 2, 2];
    let berths = |length| Ship::berths(5, length);
    let all =
        berths(3).flat_map(|a| berths(2).flat_map(move |b| berths(2).map(move |c| vec![a, b, c])));
    let layouts: Vec<Vec<Ship>> = all.filter(|ships| check_layout(5, ships).is_ok()).collect();
    for seed in 0..16 {
        let shots = Squares::board(5)
            .iter()
            .sample(&mut rng(seed), seed as usize);
        // The same moves against another layout. It fits if the shooter would have seen the same.
        let seen = |ships: &Vec<Ship>| {
            let mut waters = Waters::new(5, ships.clone(), seed % 2 == 1);
            shots
                .iter()
                .for_each(|&square| drop(waters.strike(square.into())));
            if seed % 4 == 2 {
                waters.scan(Line::Row(2));
            }
            if seed % 8 == 4 {
                waters.reveal();
            }
            waters.view
        };
        let view = seen(&random_layout(5, &LENGTHS, &mut rng(seed)).unwrap());
        let fitting: Vec<Squares> = layouts
            .iter()
            .filter(|ships| seen(ships) == view)
            .map(|ships| ships.iter().copied().collect())
            .collect();
        let census = Census::take(&view, &Berths::new(&view), &Habits::default(), usize::MAX)
            .filter(|_| view.scans.is_empty());
        let listed = census.map(|census| Lookahead::new(&view, census, Squares::default()).chances);
        let mut odds = Odds::new(&view, &Habits::default(), Effort::HINT, rng(seed));
        odds.advance(usize::MAX);
        let chances = odds.sampled().unwrap();
        for square in view.untried().iter() {
            let exact = fitting
                .iter()
                .filter(|layout| layout.contains(square))
                .count() as f64
                / fitting.len() as f64;
            assert!(
                listed
                    .as_ref()
                    .map_or(seed % 4 == 2, |listed| (listed.of(square) - exact).abs()
                        < 1e-3),
                "seed {seed}"
            );
            assert!(
                (chances.of(square) - exact).abs() < 0.02,
                "seed {seed}, {square}: {} for {exact}",
                chances.of(square)
            );
        }
    }
}

#[test]
fn no_chance_exceeds_100_percent() {
    let sample = fleets()
        .sample(&mut rng(3), 20)
        .into_iter()
        .chain([Fleet([3, 3, 5, 5, 5, 0]); 6]);
    for (fleet, seed) in sample.zip(0..) {
        let view = view_after(&fleet.lengths(), seed as usize * 17 % 90, seed);
        let chances = chances(&view, Effort::REVIEW, seed);
        let wrong = Squares::board(10)
            .iter()
            .find(|&square| !(0.0..=1.0).contains(&chances.of(square)));
        assert_eq!(wrong, None, "{fleet:?}, seed {seed}");
    }
}

#[test]
fn the_chances_in_a_crowded_sea_match_an_exact_count() {
    /// Adds each layout of `lengths` to the count of its squares. Like ships take their berths in
    /// order.
    fn count(
        lengths: &[u8],
        first: usize,
        occupied: Squares,
        view: &View,
        tally: &mut (Chances, f64),
    ) {
        let Some((&length, rest)) = lengths.split_first() else {
            if occupied.covers(view.hits) {
                tally.0.add(occupied, 1.0);
                tally.1 += 1.0;
            }
            return;
        };
        for (index, berth) in Berth::all(view.side, length).iter().enumerate().skip(first) {
            if !berth.squares.meets(occupied | view.misses) {
                let first = if rest.first() == Some(&length) {
                    index + 1
                } else {
                    0
                };
                count(rest, first, occupied | berth.squares, view, tally);
            }
        }
    }
    // 28 of the 36 squares, as the largest fleet has 78 of 100.
    let mut view = View::new(6, vec![5, 4, 4, 3, 3, 3, 2, 2, 2]);
    for (square, hit) in [("C3", false), ("E2", true), ("A5", false)] {
        view.mark(square.parse().unwrap(), hit);
    }
    let mut exact = (Chances::default(), 0.0);
    count(&view.afloat, 0, Squares::default(), &view, &mut exact);
    let sampled = chances(&view, Effort::HINT, 1);
    let error = |square| (sampled.of(square) - exact.0.of(square) / exact.1).abs();
    let worst = view.untried().iter().map(error).fold(0.0, f64::max);
    println!("{} layouts, worst error {worst:.3}", exact.1);
    assert!(worst < 0.03, "{worst}");
}
