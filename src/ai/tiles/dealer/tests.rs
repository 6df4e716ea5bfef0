use std::cmp::Reverse;

use super::*;
use crate::ai::tiles::candidates;
use crate::rules::tiles::tests::example;

const PLAYER: Seat = Seat::Zero;

fn deal(round: usize, first: Seat, pairing: Pairing) -> Deal {
    Deal {
        seed: Seed(1),
        is_daily: false,
        round,
        first,
        pairing,
    }
}

/// The mover's lead `depth` tiles on, with no pruning.
fn minimax(position: Position, depth: usize) -> i32 {
    let tiles = position.moves().filter(|_| depth > 0);
    let leads = tiles.map(|tile| -minimax(position.after(tile), depth - 1));
    leads.max().unwrap_or(position.lead())
}

/// The end of a round in which each seat looks so far ahead, and takes the first of equal tiles.
fn played_out(mut position: Position, depths: BySeat<usize>, highest_first: bool) -> Position {
    loop {
        let mut tiles: Vec<Tile> = position.moves().collect();
        if highest_first {
            tiles.reverse();
        }
        let lead = |tile| -minimax(position.after(tile), depths[position.mover] - 1);
        match tiles.into_iter().min_by_key(|&tile| Reverse(lead(tile))) {
            Some(tile) => position = position.after(tile),
            None => return position,
        }
    }
}

#[test]
fn the_worked_example_has_the_leads_that_an_independent_search_gave() {
    let start = Position::new(example(), PLAYER);
    let leads: Vec<i32> = start
        .moves()
        .map(|tile| -margin(start.after(tile)))
        .collect();
    assert_eq!(leads, [-3, -2, 2, -4, -1]);
}

#[test]
fn the_solver_is_exact_and_impossible_keeps_its_result_with_any_hands() {
    for number in 0..25 {
        let mut position = Position::new(deal(0, PLAYER, Pairing::Equals).draw(number), PLAYER);
        while let Some(tile) = position.moves().nth(number % 2) {
            let exact = minimax(position, 10);
            assert_eq!(margin(position), exact);
            for choice in candidates(position, Level::Impossible) {
                assert_eq!(
                    -margin(position.after(choice.tile())).signum(),
                    exact.signum()
                );
            }
            position = position.after(tile);
        }
    }
}

#[test]
fn every_deal_is_legal_and_fair() {
    let pairings = [Level::Easy, Level::Hard].map(|level| Pairing::Person(PLAYER, level));
    for pairing in pairings.into_iter().chain([Pairing::Equals]) {
        for (round, first) in Seat::BOTH.into_iter().cycle().take(4).enumerate() {
            let rules = deal(round, first, pairing).find();
            let start = Position::new(rules, first);
            assert!((23..=30).contains(&rules.target.get()));
            for hand in start.hands {
                assert_eq!(Hand::checked(&Vec::from(hand)), Ok(hand));
                assert_eq!(hand.marked().count(), 3);
            }
            assert!(every_mark_can_fire(start));

            let end = played_out(start, BySeat::new(10, 10), false);
            let fair = if pairing == Pairing::Equals {
                0..=0
            } else {
                1..=3
            };
            assert!(fair.contains(&end.lead_of(PLAYER)) && end.tiles_played() >= 6);
            if pairing == Pairing::Person(PLAYER, Level::Hard) {
                for (depth, highest_first) in [(1, false), (1, true), (2, false), (2, true)] {
                    let end = played_out(start, BySeat::new(depth, 10), highest_first);
                    assert!(end.lead_of(PLAYER) <= 0, "{rules:?}");
                }
            }
        }
    }
}

#[test]
fn deals_are_fair_about_as_often_as_an_independent_search_found() {
    const DRAWS: usize = 1500;
    // That search gave about 7%, 1%, 3% and 2%.
    for (pairing, percent) in [
        (Pairing::Person(PLAYER, Level::Normal), 5.0..9.0),
        (Pairing::Person(PLAYER, Level::Hard), 0.5..2.0),
        (Pairing::Person(PLAYER.other(), Level::Normal), 1.5..4.5),
        (Pairing::Equals, 0.5..3.0),
    ] {
        let order = deal(0, PLAYER, pairing);
        let fair = (0..DRAWS)
            .filter_map(|number| order.attempt(number))
            .count();
        let share = 100.0 * fair as f64 / DRAWS as f64;
        assert!(percent.contains(&share), "{pairing:?}: {share}%");
    }
}
