//! Firing again, ships that keep apart, and the fleets that go with them.

use super::*;
use crate::gui::sea::art::{Hull, Look};
use crate::rules::sea::{RuleSet, Vessel};

const RUSSIAN: &str = r#""turn": "again", "touching": false"#;

#[test]
fn a_hit_earns_another_shot_and_a_shot_beside_a_wreck_is_refused() {
    let mut room = under(RUSSIAN, EASY, &["A1-C1", "A3-B3", "H8-H8"], DESKTOP);
    click(&mut room, "H8");
    room.settle();
    let news = [
        "Hit! Fire again",
        "You sank the Launch (1) at H8.",
        "Custom rules",
    ];
    assert_shows(&mut room, &news);
    assert_eq!(count(&mut room, |piece| piece == Piece::Clear), 8);

    click(&mut room, "G7");
    assert_shows(&mut room, &["G7 lies beside a wreck"]);
    click(&mut room, "E5");
    room.settle();
    assert_eq!(moves(&room, Seat::Zero), ["H8", "E5"]);
    assert!(!moves(&room, Seat::One).is_empty());
}

#[test]
fn each_hit_of_the_computers_run_is_seen_before_its_next_shot() {
    let json = r#"{"format": 2, "game": "sea-battle", "seed": 1, "rules": {"turn": "again"},
        "seats": [{"name": "Ann"}, {"level": "hard"}], "first": 0,
        "fleets": [["A1-F1"], ["A1-F1"]], "moves": ["J9", "A1", "B1", "J9"]}"#;
    let mut room = open(json, 1280, 720);
    click(&mut room, "J8");
    let mut frames_after_each = [0; 10];
    for _ in 0..120 {
        frames_after_each[shown(&room).sea_game.moves.len()] += 1;
        assert!(
            shown(&room)
                .volleys
                .iter()
                .filter(|it| it.is_in_flight())
                .count()
                <= 1
        );
        room.frames(1);
    }
    assert!(shown(&room).is_over());
    assert!(
        frames_after_each[6..].iter().all(|&frames| frames > 12),
        "{frames_after_each:?}"
    );
}

#[test]
fn the_boxed_fleet_has_its_own_names_and_looks() {
    let fleet = ["A1-E1", "A2-D2", "A3-C3", "A4-C4", "A5-B5"];
    let mut room = under(r#""hide_wrecks": true"#, EASY, &fleet, DESKTOP);
    for square in ["A4", "B4", "C4"] {
        click(&mut room, square);
    }
    room.settle();
    let lists = [
        "Enemy, Cruiser (3): 1 of 1",
        "Enemy, Submarine (3): 0 of 1",
        "Classic rules",
    ];
    assert_shows(&mut room, &lists);
    let hull = |nth| Hull::of(RuleSet::Classic.rules(), Vessel { length: 3, nth });
    for hull in [hull(0), hull(1)] {
        let drawn = count(&mut room, |piece| piece == Piece::Ship(hull, Look::Afloat));
        assert_eq!(drawn, 1);
    }
}
