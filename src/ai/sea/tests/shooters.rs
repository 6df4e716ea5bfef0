use rand::seq::IteratorRandom;

use super::{fleets, rng};
use crate::ai::sea::{Aim, Habits, random_layout};
use crate::rules::sea::{
    Fleet, Log, Rules, SeaGame, Ship, Square, Turn, View, Waters, check_layout,
};
use crate::rules::{BySeat, Level, Seat};

/// Plays a game to its end, checking each shot, and returns how many it took.
fn sink(level: Level, lengths: &[u8], hide_wrecks: bool, seed: u64) -> u64 {
    let mut waters = Waters::new(
        10,
        random_layout(10, lengths, &mut rng(seed)).unwrap(),
        hide_wrecks,
    );
    let mut shots = 0;
    while !waters.view.afloat.is_empty() {
        let view = &waters.view;
        let square = Aim::new(view, level, &Habits::default(), rng(seed << 8 | shots))
            .shot()
            .unwrap()
            .square;
        assert!(view.untried().contains(square));
        let mut berths = view
            .afloat
            .iter()
            .flat_map(|&length| Ship::berths(10, length))
            .map(Ship::squares);
        let fits =
            berths.any(|berth| berth.contains(square) && !berth.meets(view.misses | view.wrecks()));
        assert!(
            fits || level < Level::Hard,
            "{level} fired at {square} in {view:?}"
        );
        waters.strike(square.into());
        shots += 1;
    }
    shots
}

#[test]
fn every_level_sinks_any_fleet_with_sound_shots_and_fewer_misses_than_the_one_below() {
    let extremes = [Fleet([3, 3, 5, 5, 5, 0]), Fleet([0, 0, 0, 0, 1, 0])];
    let sample: Vec<Fleet> = fleets()
        .sample(&mut rng(2), 12)
        .into_iter()
        .chain(extremes)
        .collect();
    let misses = |level, every: usize| -> u64 {
        let of_game = |(fleet, seed): (&Fleet, u64)| {
            let squares: u64 = fleet.lengths().into_iter().map(u64::from).sum();
            sink(level, &fleet.lengths(), seed % 3 == 0, seed) - squares
        };
        sample.iter().zip(0..).step_by(every).map(of_game).sum()
    };
    let [easy, normal, hard] =
        [Level::Easy, Level::Normal, Level::Hard].map(|level| misses(level, 1));
    assert!(easy > normal && normal > hard, "{easy}, {normal}, {hard}");
    // Impossible is slow, and too close to Hard for a few games to tell them apart.
    assert!(misses(Level::Impossible, 4) < misses(Level::Normal, 4));
}

#[test]
fn the_levels_need_about_70_55_and_45_shots() {
    for (level, aim) in [
        (Level::Easy, 70.0),
        (Level::Normal, 55.0),
        (Level::Hard, 45.3),
    ] {
        let mean = (0..150)
            .map(|seed| sink(level, &Fleet::default().lengths(), false, seed))
            .sum::<u64>() as f64
            / 150.0;
        assert!((mean - aim).abs() < 3.5, "{level}: {mean}");
    }
}

#[test]
fn hard_goes_back_for_a_ship_that_touched_the_one_it_sank() {
    for hide_wrecks in [false, true] {
        let mut waters = Waters::new(
            10,
            ["E5-F5", "G5-G7"].map(|ship| ship.parse().unwrap()).into(),
            hide_wrecks,
        );
        for square in ["G5", "F5", "E5"] {
            waters.strike(square.parse::<Square>().unwrap().into());
        }
        let square = Aim::new(&waters.view, Level::Hard, &Habits::default(), rng(0))
            .shot()
            .unwrap()
            .square;
        assert!(
            ["G4", "G6", "H5"].contains(&square.to_string().as_str()),
            "{square}"
        );
    }
}

#[test]
fn slicing_the_work_does_not_change_the_answer() {
    let view = View::new(10, Fleet::default().lengths());
    let mut sliced = Aim::new(&view, Level::Impossible, &Habits::default(), rng(3));
    let mut slices = 1;
    while !sliced.advance(2000) {
        slices += 1;
    }
    assert!(slices > 10);
    assert_eq!(
        sliced.shot(),
        Aim::new(&view, Level::Impossible, &Habits::default(), rng(3)).shot()
    );
}

#[test]
fn on_four_by_four_looking_ahead_beats_greedy_play_and_not_perfect_play() {
    let all =
        Ship::berths(4, 3).flat_map(|long| Ship::berths(4, 2).map(move |short| vec![long, short]));
    let games = all
        .filter(|ships| check_layout(4, ships).is_ok())
        .map(|ships| {
            let mut waters = Waters::new(4, ships, true);
            while !waters.view.afloat.is_empty() {
                waters.strike(
                    Aim::new(&waters.view, Level::Impossible, &Habits::default(), rng(0))
                        .shot()
                        .unwrap()
                        .square
                        .into(),
                );
            }
            16 - waters.view.untried().len()
        });
    let shots: Vec<usize> = games.collect();
    assert_eq!(
        (shots.len(), shots.iter().sum::<usize>()),
        (264, 2334),
        "perfect play takes 2,311 shots, and greedy play 2,352"
    );
}

/// Both seats of a battle on a small board are played at `level`, through the referee.
fn fight(rules: Rules, level: Level) -> SeaGame {
    let fleets = [["A1-C1", "E2-E3", "A4-A4"], ["E3-E5", "A2-B2", "C5-C5"]];
    let fleet = |seat: Seat| fleets[seat as usize].map(|ship| ship.parse().unwrap());
    let mut sea_game = SeaGame::new(&Log {
        ships: BySeat::from_fn(|seat| fleet(seat).into()),
        ..Log::new(rules)
    });
    while let Some(seat) = sea_game.turn() {
        let salvo = (rules.turn == Turn::Salvo).then(|| sea_game.salvo_size(seat));
        let rng = rng(sea_game.moves.len() as u64);
        let mut aim = Aim::for_turn(sea_game.view(seat), salvo, level, &Habits::default(), rng);
        sea_game.play(seat, aim.shot().unwrap().action()).unwrap();
    }
    sea_game
}

#[test]
fn every_level_fights_to_the_end_under_every_mix_of_rules() {
    for turn in Turn::ALL {
        for (touching, hide_wrecks) in [(true, true), (true, false), (false, true), (false, false)]
        {
            let rules = Rules {
                side: 5,
                touching,
                turn,
                ..Rules::battle(Fleet([0, 0, 0, 1, 1, 1]), hide_wrecks)
            };
            for level in Level::ALL {
                assert!(fight(rules, level).winner().is_some(), "{level}: {rules:?}");
            }
        }
    }
}
