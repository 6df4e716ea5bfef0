use super::{fleets, rng};
use crate::ai::sea::random_layout;
use crate::rules::sea::{Fleet, Ship, Squares, check_layout};
use crate::rules::{Purpose, Seed};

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
    let mut rng = rng(1);
    let squares = squares.map(|square| square.parse().unwrap());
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
    let corner = mean(["A1", "J1", "A10", "J10"]);
    let centre = mean(["E5", "F5", "E6", "F6"]);
    assert!(
        (corner - 8.00).abs() < 0.2 && (centre - 21.36).abs() < 0.35,
        "{corner} {centre}"
    );
}

#[test]
fn the_largest_fleet_favours_no_corner() {
    let corners = occupancy(
        &Fleet([3, 3, 5, 5, 5, 0]).lengths(),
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
fn a_seed_keeps_its_fleets_whether_they_are_drawn_or_packed() {
    for expected in [
        "B9-G9 D4-H4 C2-C5 D7-F7 H6-H7",
        "D4-I4 B3-B8 B10-G10 H6-H10 B2-F2 A1-A5 A6-A9 C7-F7 B1-E1 D6-G6 G1-J1 G3-I3 D9-F9 J6-J8 \
         C8-E8 G7-G9 E3-F3 G5-H5 D5-E5 I2-J2 I7-I8",
    ] {
        let ships: Vec<Ship> = expected
            .split(' ')
            .map(|ship| ship.parse().unwrap())
            .collect();
        let lengths: Vec<u8> = ships.iter().map(|ship| ship.length()).collect();
        let rng = &mut Seed(5).rng(Purpose::Layout, 1, 0);
        assert_eq!(random_layout(10, &lengths, rng), Some(ships));
    }
}
