use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::sea::{Fleet, Line, Memory, Squares, Waters, check_layout};

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Every allowed fleet.
fn fleets() -> impl Iterator<Item = Fleet> {
    (1..4 * 4 * 6 * 6 * 6u32).map(|n| {
        Fleet([n % 4, n / 4 % 4, n / 16 % 6, n / 96 % 6, n / 576].map(|count| count as u8))
    })
}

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
fn every_allowed_fleet_is_laid_out_legally() {
    for (fleet, seed) in fleets().zip(0..) {
        let ships = random_layout(10, &fleet.lengths(), &mut rng(seed)).unwrap();
        assert_eq!(
            ships.iter().map(|ship| ship.length()).collect::<Vec<_>>(),
            fleet.lengths()
        );
        assert_eq!(check_layout(10, &ships), Ok(()));
    }
    assert_eq!(random_layout(3, &[3, 3, 3, 2], &mut rng(0)), None);
}

fn occupancy(lengths: &[u8], layouts: u32, squares: [&str; 4]) -> [f64; 4] {
    let (mut rng, squares) = (rng(1), squares.map(|square| square.parse().unwrap()));
    let occupied: Vec<Squares> = (0..layouts)
        .map(|_| {
            random_layout(10, lengths, &mut rng)
                .unwrap()
                .into_iter()
                .collect()
        })
        .collect();
    squares.map(|square| {
        100.0
            * occupied
                .iter()
                .filter(|layout| layout.contains(square))
                .count() as f64
            / f64::from(layouts)
    })
}

#[test]
fn placement_is_uniform() {
    let mean = |squares| {
        occupancy(&[5, 4, 3, 3, 2], 40_000, squares)
            .iter()
            .sum::<f64>()
            / 4.0
    };
    let (corner, centre) = (
        mean(["A1", "J1", "A10", "J10"]),
        mean(["E5", "F5", "E6", "F6"]),
    );
    assert!(
        (corner - 8.00).abs() < 0.2 && (centre - 21.36).abs() < 0.35,
        "{corner} {centre}"
    );
}

#[test]
fn the_largest_fleet_favours_no_corner() {
    let corners = occupancy(
        &Fleet([3, 3, 5, 5, 5]).lengths(),
        300,
        ["A1", "J1", "A10", "J10"],
    );
    let mean = corners.iter().sum::<f64>() / 4.0;
    assert!(
        corners.iter().all(|corner| (corner - mean).abs() < 9.0),
        "{corners:?}"
    );
}

#[test]
fn every_level_sinks_any_fleet_with_sound_shots_and_fewer_misses_than_the_one_below() {
    let extremes = [Fleet([3, 3, 5, 5, 5]), Fleet([0, 0, 0, 0, 1])];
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
fn slicing_the_work_does_not_change_the_answer() {
    let view = View::new(10, Fleet::default().lengths());
    let (mut sliced, mut slices) = (
        Aim::new(&view, Level::Impossible, &Habits::default(), rng(3)),
        1,
    );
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

fn learned(style: Style, games: usize, bout: usize) -> Habits {
    let mut memory = Memory::default();
    (0..games).for_each(|game| {
        memory.note_fleet(
            style
                .layout(
                    10,
                    &Fleet::default().lengths(),
                    crate::rules::Seed(1),
                    bout,
                    game,
                )
                .unwrap(),
        )
    });
    Learner::new(&memory, 10).finish()
}

#[test]
fn each_habit_is_named_and_chance_is_seldom_taken_for_one() {
    for (style, words) in [
        (Style::Rim, "favour the edges"),
        (Style::Apart, "apart"),
        (Style::Across, "across"),
        (Style::Parallel, "line up"),
        (Style::Huddled, "close together"),
        (Style::Rota, "same berths"),
    ] {
        let said = learned(style, 15, 0).describe().join(" ");
        assert!(said.contains(words), "{style:?}: {said}");
    }
    assert!(
        (0..40)
            .filter(|&bout| !learned(Style::Uniform, 15, bout).is_empty())
            .count()
            <= 8
    );
}

#[test]
fn a_changed_habit_is_unlearned() {
    let corner = |games| {
        let mut odds = Odds::new(
            &View::new(10, Fleet::default().lengths()),
            &learned(Style::Change, games, 0),
            Effort::REVIEW,
            rng(0),
        );
        odds.advance(usize::MAX);
        odds.chances().of(Square::CORNER)
    };
    assert!(
        corner(15) > 0.25 && corner(18) < 0.05,
        "{} {}",
        corner(15),
        corner(18)
    );
}

#[test]
fn its_fleet_leans_away_from_where_the_player_looks_first_but_may_be_anywhere() {
    let json =
        serde_json::json!({"fleets": vec![["A1-B1"]; 9], "lateness": (0..100).collect::<Vec<_>>()});
    let memory: Memory = serde_json::from_value(json).unwrap();
    let ships: Vec<Ship> = (0..300)
        .flat_map(|seed| {
            hidden_layout(&Fleet::default().lengths(), &memory, &mut rng(seed)).unwrap()
        })
        .collect();
    let low = ships.iter().filter(|ship| ship.start().y() >= 5).count() as f64 / ships.len() as f64;
    assert!((0.55..0.8).contains(&low), "{low}, where chance gives 0.36");
    assert_eq!(ships.into_iter().collect::<Squares>(), Squares::board(10));
}

#[test]
fn no_habit_draws_it_away_from_a_sure_sinking() {
    let mut view = View::new(10, Fleet::default().lengths());
    for square in ["B5", "C5", "D5", "E5", "F5", "G5"] {
        view.mark(square.parse().unwrap(), square != "G5");
    }
    let shot = Aim::new(&view, Level::Impossible, &learned(Style::Rim, 8, 0), rng(0))
        .shot()
        .unwrap();
    assert_eq!(shot.square.to_string(), "A5");
}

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
fn no_chance_exceeds_100_percent() {
    let sample = fleets()
        .sample(&mut rng(3), 20)
        .into_iter()
        .chain([Fleet([3, 3, 5, 5, 5]); 6]);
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
    /// Adds each layout of `lengths` to the count of its squares. Like ships take their berths in order.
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
