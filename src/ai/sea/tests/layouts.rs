use super::{fleets, rng};
use crate::ai::sea::random_layout;
use crate::rules::sea::{Fleet, Squares, check_layout};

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
