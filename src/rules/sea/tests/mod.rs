mod rule_sets;

use super::*;
use crate::rules::{BySeat, Seat};

const STANDARD: Rules = Rules::boats(BoatsMode::Standard);

fn ships(text: &str) -> Vec<Ship> {
    text.split_whitespace()
        .map(|ship| ship.parse().unwrap())
        .collect()
}

fn sea_game(rules: Rules, player: &str, computer: &str) -> SeaGame {
    let log = Log {
        ships: BySeat::new(ships(player), ships(computer)),
        ..Log::new(rules)
    };
    log.check_setup().unwrap();
    SeaGame::new(&log)
}

fn boats() -> SeaGame {
    sea_game(STANDARD, "", "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5")
}

fn play(sea_game: &mut SeaGame, text: &str) -> Result<Outcome, String> {
    let action = Action::parse(text, sea_game.rules).map_err(|error| error.to_string())?;
    let outcome = sea_game.play(sea_game.turn().unwrap_or_default(), action);
    outcome.map_err(|error| error.to_string())
}

fn struck(hits: usize, sunk: &[u8]) -> Result<Outcome, String> {
    Ok(Outcome::Struck {
        hits,
        sunk: Vessel::all(sunk),
    })
}

#[test]
fn ships_are_straight_on_the_board_and_may_touch_but_not_overlap() {
    assert_eq!("c1 - a1".parse(), "A1-C1".parse::<Ship>());
    assert!(
        "A1-B2"
            .parse::<Ship>()
            .unwrap_err()
            .to_string()
            .contains("neither across nor down")
    );
    assert_eq!(check_layout(10, &ships("A1-C1 A2-C2 D1-D2")), Ok(()));
    assert_eq!(
        check_layout(10, &ships("A1-C1 B1-B3")),
        Err(BadSetup::Overlap(ships("B1-B3")[0], ships("A1-C1")[0]))
    );
    assert_eq!(
        check_layout(10, &ships("J1-K1")),
        Err(BadSetup::OffBoard(ships("J1-K1")[0]))
    );
}

#[test]
fn fleets_stop_at_their_limits() {
    assert_eq!(Fleet([3, 3, 5, 5, 5, 0]).check(), Ok(()));
    for fleet in [
        [0; 6],
        [4, 0, 0, 0, 0, 0],
        [0, 4, 0, 0, 0, 0],
        [0, 0, 6, 0, 0, 0],
        [0, 0, 0, 6, 0, 0],
        [0, 0, 0, 0, 6, 0],
    ] {
        assert!(Fleet(fleet).check().is_err(), "{fleet:?}");
    }
}

#[test]
fn a_battle_alternates_hit_or_miss_and_ends_at_once() {
    for hide_wrecks in [false, true] {
        let mut battle = sea_game(
            Rules::battle(Fleet([0, 0, 0, 0, 1, 0]), hide_wrecks),
            "A1-B1",
            "J9-J10",
        );
        assert_eq!(play(&mut battle, "J9"), struck(1, &[]));
        assert!(
            battle
                .play(Seat::Zero, Action::Fire(Square::CORNER))
                .is_err()
        );
        assert_eq!(play(&mut battle, "E5"), struck(0, &[]));
        let before = battle.clone();
        for refused in ["J9", "K1", "A11", "A0", "5E", ""] {
            assert!(
                play(&mut battle, refused).is_err() && battle == before,
                "{refused}"
            );
        }
        assert_eq!(play(&mut battle, "j10"), struck(1, &[2]));
        assert_eq!(
            battle.view(Seat::Zero).sinkings[0].wreck.is_none(),
            hide_wrecks
        );
        assert_eq!(
            (battle.winner(), play(&mut battle, "A1")),
            (Some(Seat::Zero), Err("The game is over.".into()))
        );
    }
}

#[test]
fn a_challenge_is_won_on_the_60th_shot_and_lost_one_later() {
    for (misses, winner) in [(40, Seat::Zero), (41, Seat::One)] {
        let mut challenge = sea_game(Rules::CHALLENGE, "", "A1-F1 A2-E2 A3-D3 A4-C4 A5-B5");
        let fleet: Squares = challenge.waters[Seat::One].ships.iter().copied().collect();
        for square in (Squares::board(10) - fleet)
            .iter()
            .take(misses)
            .chain(fleet.iter())
            .take(60)
        {
            challenge.play(Seat::Zero, Action::Fire(square)).unwrap();
        }
        assert_eq!(challenge.winner(), Some(winner));
    }
}

#[test]
fn a_missile_is_clipped_at_corners_and_edges() {
    let corners = ["0 0", "7 0", "0 7", "7 7"].map(|target| (target, 4));
    let edges = ["3 0", "0 3", "7 3", "3 7"].map(|target| (target, 6));
    for (target, squares) in corners.into_iter().chain(edges).chain([("2 2", 9)]) {
        let mut game = boats();
        play(&mut game, &format!("missile {target}")).unwrap();
        assert_eq!(
            64 - game.view(Seat::Zero).untried().len(),
            squares,
            "{target}"
        );
    }
}

#[test]
fn a_missile_may_centre_on_a_used_square_and_sink_several_boats() {
    let mut game = boats();
    play(&mut game, "(1,3)").unwrap();
    assert_eq!(play(&mut game, "missile 1,3"), struck(7, &[3, 3, 2]));
    assert_eq!(
        play(&mut game, "missile 5,5"),
        Err("Missile has no uses left.".into())
    );
    assert_eq!(
        play(&mut game, "drone c 0"),
        Ok(Outcome::Counted(5)),
        "sunk squares count"
    );
    assert_eq!(
        play(&mut game, "coordinates"),
        Ok(Outcome::Revealed {
            label: 1,
            ship: ships("A2-D2")[0]
        })
    );
    assert_eq!((game.turns(Seat::Zero), game.shots(Seat::Zero)), (4, 1));
}

#[test]
fn coordinates_show_the_shortest_unshown_boat_or_are_refused() {
    let mut game = sea_game(
        Rules::boats(BoatsMode::Expert),
        "",
        "A1-E1 A2-E2 A3-D3 A4-D4 A5-C5 A6-C6 A7-C7 A8-C8 A9-B9 A10-B10",
    );
    assert_eq!(
        play(&mut game, "coordinates"),
        Ok(Outcome::Revealed {
            label: 8,
            ship: ships("A9-B9")[0]
        })
    );
    assert_eq!(
        play(&mut game.clone(), "coordinates"),
        Ok(Outcome::Revealed {
            label: 9,
            ship: ships("A10-B10")[0]
        })
    );
    let ships = game.waters[Seat::One].ships.clone();
    for square in (ships.iter().copied().collect::<Squares>() - ships[8].squares()).iter() {
        game.play(Seat::Zero, Action::Fire(square)).unwrap();
    }
    assert_eq!(
        play(&mut game, "coordinates"),
        Err("Every boat afloat is already shown.".into())
    );
    assert_eq!(
        (
            game.uses_left(Seat::Zero, Power::Coordinates),
            game.winner()
        ),
        (1, None)
    );
}

#[test]
fn battleboats_reads_squares_and_lines_in_every_form() {
    for text in ["(2,3)", "2,3", "2 3", " FIRE ( 2 , 3 ) "] {
        assert_eq!(
            Action::parse(text, STANDARD),
            Ok(Action::Fire("C4".parse().unwrap())),
            "{text}"
        );
    }
    assert_eq!(
        Action::parse("Drone R7", STANDARD),
        Ok(Action::Drone(Line::Row(7)))
    );
    for text in [
        "8,0",
        "-1,0",
        "2",
        "1,2,3",
        "C4",
        "drone x 1",
        "drone r 8",
        "drone é",
        "missile",
        "coordinates 1",
    ] {
        assert!(Action::parse(text, STANDARD).is_err(), "{text}");
    }
}

#[test]
fn a_side_sees_its_own_ships_and_the_others_only_as_wrecks_or_at_the_end() {
    for (hide_wrecks, sunk) in [(false, [Mark::Wreck; 2]), (true, [Mark::Hit, Mark::Wreck])] {
        let rules = Rules::battle(Fleet([0, 0, 0, 0, 2, 0]), hide_wrecks);
        let mut game = sea_game(rules, "A1-B1 A3-B3", "J9-J10 A5-B5");
        let seen = |game: &SeaGame, viewer, squares: [&str; 2]| {
            squares.map(|square| game.sight(viewer, Seat::One).mark(square.parse().unwrap()))
        };
        ["J9", "A1", "J10", "B1", "E5", "A3"]
            .into_iter()
            .for_each(|square| _ = play(&mut game, square).unwrap());
        assert_eq!(seen(&game, Seat::Zero, ["J9", "J10"]), sunk);
        assert_eq!(
            seen(&game, Seat::Zero, ["A5", "E5"]),
            [Mark::Untried, Mark::Miss]
        );
        assert_eq!(
            seen(&game, Seat::One, ["A5", "J9"]),
            [Mark::Ship, Mark::Wreck]
        );
        ["E6", "B3"]
            .into_iter()
            .for_each(|square| _ = play(&mut game, square).unwrap());
        assert_eq!(
            seen(&game, Seat::Zero, ["A5", "J9"]),
            [Mark::Ship, Mark::Wreck]
        );
    }
}
