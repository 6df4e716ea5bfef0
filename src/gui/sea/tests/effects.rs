//! Each move has a look of its own, and none with reduced motion.

use super::*;
use crate::gui::frame::preferences::Preferences;

const MOVING: [Piece; 6] = [
    Piece::Shell,
    Piece::Missile,
    Piece::Drone,
    Piece::Pin,
    Piece::Splash,
    Piece::Blast,
];

fn battleboats() -> Room {
    let json = r#"{"format": 1, "game": "battleboats", "mode": "standard", "moves": [],
        "computer": ["A1-E1", "A2-D2", "A3-C3", "A4-C4", "A5-B5"]}"#;
    open(json, 1280, 720)
}

/// Types `keys` and clicks `square`, and returns those of [`MOVING`] that show.
fn effects_of(room: &mut Room, keys: &str, square: &str) -> Vec<Piece> {
    room.type_text(keys);
    room.click(at(room, square));
    let is_shown = |&wanted: &Piece| count(room, |piece| piece == wanted) > 0;
    let shown = MOVING.into_iter().filter(is_shown).collect();
    room.settle();
    shown
}

#[test]
fn a_miss_a_hit_and_each_power_have_their_own_effect() {
    use Piece::{Blast, Drone, Missile, Pin, Shell, Splash};
    let mut room = battleboats();
    assert_eq!(effects_of(&mut room, "", "H8"), [Shell, Splash]);
    assert_eq!(effects_of(&mut room, "", "A1"), [Shell, Blast]);
    assert_eq!(effects_of(&mut room, "1", "E2"), [Missile, Splash, Blast]);
    assert_eq!(effects_of(&mut room, "2", "E5"), [Drone]);
    assert_eq!(effects_of(&mut room, "4", "E5"), [Pin]);
    assert_eq!(count(&mut room, |piece| MOVING.contains(&piece)), 0);
    assert_eq!(count(&mut room, |piece| piece == Piece::Hit), 4);
}

#[test]
fn with_reduced_motion_nothing_flies_and_the_marks_are_the_same() {
    let mut room = battleboats();
    let mut preferences = room.world_mut().resource_mut::<Preferences>();
    preferences.reduced_motion = Some(true);
    for (keys, square) in [("", "A1"), ("1", "E2"), ("2", "E5"), ("4", "E5")] {
        assert_eq!(effects_of(&mut room, keys, square), []);
    }
    assert_eq!(turns(&room), 4);
    assert_eq!(count(&mut room, |piece| piece == Piece::Hit), 4);
}
