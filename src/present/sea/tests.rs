use super::*;
use crate::present::Audience;
use crate::rules::sea::{Action, BoatsMode, Fleet, Log, Outcome, Rules, SeaGame, Square};
use crate::rules::{BySeat, Seat};

const RULES: Rules = Rules::battle(Fleet([0, 0, 0, 0, 1, 0]), false);

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn to(viewer: Seat) -> Audience {
    Audience {
        viewer,
        ..Audience::default()
    }
}

/// One submarine each, at A1-B1 and at J9-J10.
fn battle(shots: &[&str]) -> SeaGame {
    let fleet = |ship: &str| vec![ship.parse().unwrap()];
    SeaGame::after(&Log {
        first: Seat::Zero,
        resigned: None,
        findings: None,
        rules: RULES,
        ships: BySeat::new(fleet("A1-B1"), fleet("J9-J10")),
        moves: shots
            .iter()
            .map(|shot| Action::Fire(square(shot)))
            .collect(),
    })
}

#[test]
fn a_battle_is_told_from_the_seat_that_is_looking() {
    let sea_game = battle(&["E5", "A1", "E6", "B1"]);
    let (mover, action, outcome) = sea_game.moves.last().unwrap();
    let told = |viewer| report(RULES, &to(viewer), *mover, *action, outcome);
    assert_eq!(
        told(Seat::Zero),
        "The computer sank your Submarine (2) at B1."
    );
    assert_eq!(told(Seat::One), "You sank the Submarine (2) at B1.");

    let verdict = |viewer| Verdict::of(&sea_game, &to(viewer));
    assert_eq!(verdict(Seat::Zero).order_sunk, "No enemy ship sunk.");
    assert_eq!(
        verdict(Seat::One).order_sunk,
        "Enemy ships sunk, in order: Submarine (2)."
    );
    assert_eq!(verdict(Seat::One).remark, "It took 2 shots.");
}

#[test]
fn a_square_tells_of_a_hidden_ship_only_to_its_owner() {
    let sea_game = battle(&[]);
    let told = |viewer| describe_square(&sea_game, &to(viewer), Seat::One, square("J9"));
    assert_eq!(told(Seat::Zero), "J9, untried");
    assert_eq!(told(Seat::One), "Your J9, ship");
}

#[test]
fn a_missile_names_every_boat_that_it_sinks() {
    let rules = Rules::boats(BoatsMode::Expert);
    let missile = Action::Missile(square("B2"));
    let told = |hits, sunk| {
        let sunk: Vec<u8> = sunk;
        let sunk = crate::rules::sea::Vessel::all(&sunk);
        let outcome = Outcome::Struck { hits, sunk };
        report(rules, &to(Seat::Zero), Seat::Zero, missile, &outcome)
    };
    assert_eq!(told(1, vec![]), "The missile scored 1 new hit.");
    assert_eq!(
        told(5, vec![3, 2]),
        "The missile scored 5 new hits and sank the 3-square boat and the 2-square boat."
    );
}

#[test]
fn a_last_ship_is_news_once_and_only_its_owner_is_shown_its_damage() {
    let fleet = || vec!["A1-C1".parse().unwrap(), "A2-B2".parse().unwrap()];
    let after = |shots: &[&str]| {
        let moves = shots.iter().map(|shot| Action::Fire(square(shot)));
        SeaGame::after(&Log {
            first: Seat::Zero,
            resigned: None,
            findings: None,
            rules: Rules::battle(Fleet([0, 0, 0, 1, 1, 0]), false),
            ships: BySeat::new(fleet(), fleet()),
            moves: moves.collect(),
        })
    };
    let shots = ["A2", "B1", "B2", "J9", "C1"];
    let news = |count, viewer| last_ship_news(&after(&shots[..count]), &to(viewer));
    assert_eq!(news(3, Seat::Zero).unwrap(), "The enemy has one ship left.");
    assert_eq!(news(3, Seat::One).unwrap(), "You have one ship left.");
    assert_eq!((news(2, Seat::Zero), news(5, Seat::Zero)), (None, None));

    let sea_game = after(&shots[..4]);
    assert_eq!(
        Status::of(&sea_game, &to(Seat::Zero)).words,
        "Sink the last ship"
    );
    assert_eq!(classes(&sea_game, Seat::Zero, Seat::Zero)[0].fires, [[1]]);
    assert!(
        classes(&sea_game, Seat::One, Seat::Zero)[0]
            .fires
            .is_empty()
    );
}

#[test]
fn the_square_of_a_hidden_sinking_names_its_ship() {
    let fleet = || vec!["A1-C1".parse().unwrap(), "A2-B2".parse().unwrap()];
    let sea_game = SeaGame::after(&Log {
        ships: BySeat::new(fleet(), fleet()),
        moves: ["A2", "J9", "B2"]
            .map(|shot| Action::Fire(square(shot)))
            .into(),
        ..Log::new(Rules::battle(Fleet::with_lengths(&[3, 2]), true))
    });
    let told = |name| describe_square(&sea_game, &to(Seat::Zero), Seat::One, square(name));
    assert_eq!(
        [told("A2"), told("B2")],
        ["A2, hit", "B2, sank the Submarine (2)"]
    );
}
