//! The screens of the sea games.

use bevy::input::ButtonState;
use bevy::input::keyboard::NativeKeyCode;

use super::*;

fn fire_at(tour: &mut Tour, square: Square) {
    tour.repeat(ArrowUp, 13);
    tour.repeat(ArrowLeft, 13);
    tour.repeat(ArrowDown, (square.y() - Square::CORNER.y()) as usize);
    tour.repeat(ArrowRight, (square.x() - Square::CORNER.x()) as usize);
    tour.key(Enter);
    tour.settle();
}

fn sink_fleet(tour: &mut Tour) {
    let untried = tour.world().resource::<Sea>().view(Seat::Zero).untried();
    for square in (enemy_squares(tour.world()) & untried).iter() {
        fire_at(tour, square);
    }
    tour.expect("GameOver");
}

fn miss(tour: &mut Tour) -> Square {
    let untried = tour.world().resource::<Sea>().view(Seat::Zero).untried();
    let ships = enemy_squares(tour.world());
    let water = untried
        .iter()
        .find(|&square| !ships.contains(square))
        .unwrap();
    fire_at(tour, water);
    water
}

#[test]
fn a_challenge_that_runs_out_of_shots() {
    assert_no_english(as_ann, |tour| {
        let row = |row| ('A'..='J').map(move |column| format!("{column}{row}"));
        let misses: Vec<_> = (5..=10)
            .flat_map(row)
            .skip(2)
            .chain(["J1".into()])
            .collect();
        let fleet = ["A1-F1", "A2-E2", "A3-D3", "A4-C4", "A5-B5"];
        let record = json!({"format": 1, "game": "challenge", "computer": fleet, "moves": misses});
        open(tour, record, "Sea");
        miss(tour);
        tour.expect("GameOver");
    });
}

#[test]
fn the_habits_the_placement_and_a_battle() {
    assert_no_english(as_stranger, |tour| {
        import_zoe(tour);
        tour.keys("2", "Setup");
        tour.choose(Title::SeaBattle, "Setup");
        tour.keys("l", "Habits");
        tour.list_keys();
        tour.keys("f", "Habits");
        tour.hit(Escape, "Habits");
        tour.hit(Escape, "Setup");

        tour.hit(Enter, "Placement");
        tour.list_keys();
        tour.keys("nr", "Placement");
        tour.hit(ArrowDown, "Placement");
        tour.hit(Enter, "Placement");
        tour.keys("s", "Placement");
        tour.hit(Enter, "Question");
        tour.keys("y", "Sea");

        tour.list_keys();
        tour.keys("h", "Sea");
        sink_fleet(tour);
        tour.keys("r", "Review");
        step_through_review(tour, "GameOver");
    });
}

#[test]
fn the_daily_challenge() {
    assert_no_english(as_ann_in_earnest, |tour| {
        tour.keys("d", "Sea");
        tour.keys("h", "Question");
        tour.hit(Escape, "Sea");
        let tried = miss(tour);
        fire_at(tour, tried);
        sink_fleet(tour);
        tour.assert_met(&honours::label(Honour::FirstWin(Kind::Daily, None)));
        tour.keys("k", "Ranking");
        tour.hit(Escape, "GameOver");
        tour.keys("m", "Menu");
    });
}

#[test]
fn a_game_of_battleboats_with_its_powers() {
    assert_no_english(as_ann, |tour| {
        tour.keys("2", "Setup");
        tour.choose(Title::Battleboats, "Setup");
        tour.hit(Enter, "Sea");
        tour.keys("h3", "Sea");
        for power in ["1", "2", "4"] {
            tour.keys(power, "Sea");
            tour.hit(Enter, "Sea");
        }
        sink_fleet(tour);
        tour.keys("r", "Review");
        step_through_review(tour, "GameOver");
    });
}

#[test]
fn the_records_and_a_challenge_shared_and_retried() {
    assert_no_english(as_stranger, |tour| {
        import_zoe(tour);
        tour.keys("r", "Records");
        tour.list_keys();
        tour.keys("pp", "Records");
        tour.choose(say!("records-tab-results"), "Records");
        tour.choose(say!("records-tab-progress"), "Records");
        (0..5).for_each(|_| tour.choose(say!("progress-next-game"), "Records"));
        tour.choose(say!("records-tab-rankings"), "Records");
        (0..4).for_each(|_| tour.choose(say!("ranking-next"), "Records"));
        tour.choose(say!("records-tab-awards"), "Records");
        tour.hit(Escape, "Menu");

        let illegal = br#"{"format": 1, "game": "primes", "length": 1,
            "rounds": [{"first": "player", "tiles": [4]}]}"#;
        files::receive(tour.world_mut(), Wanted::Game, "game.json", illegal);
        tour.expect("Notice");
        tour.hit(Enter, "Menu");

        tour.drop_file("tests/fixtures/format-1/past-game.json");
        tour.expect("Review");
        tour.list_keys();
        tour.keys("ss", "Share");
        for outcome in [
            ShareOutcome::Copied,
            ShareOutcome::NotCopied,
            ShareOutcome::NotSaved,
        ] {
            tour.insert_resource(outcome);
            tour.expect("Share");
        }
        tour.hit(Escape, "Review");

        tour.hit(Key::End, "Review");
        tour.keys("t", "Sea");
        tour.hit(Escape, "Pause");
        tour.hit(Escape, "Sea");
        sink_fleet(tour);
        tour.hit(Enter, "Review");
    });
}

#[test]
fn the_invitation_the_curtain_and_a_fleet_kept_apart() {
    assert_no_english(as_ann, |tour| {
        tour.keys("2", "Setup");
        tour.choose(Title::SeaBattle, "Setup");
        tour.choose(say!("setup-two"), "Setup");
        tour.keys("3", "Setup");
        tour.hit(Enter, "Invite");
        // In one frame, since half a name would be taken for English.
        let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        for letter in ["B", "o", "b"] {
            tour.key_event(Key::Character(letter.into()), code, ButtonState::Pressed);
            tour.key_event(Key::Character(letter.into()), code, ButtonState::Released);
        }
        tour.hit(Enter, "Curtain");
        tour.hit(Enter, "Placement");
        tour.keys("ann", "Placement");
        tour.hit(ArrowLeft, "Placement");
        tour.keys("s", "Placement");
        tour.hit(Enter, "Curtain");
        tour.hit(Escape, "Menu");
        tour.keys("o", "Saves");
    });
}
