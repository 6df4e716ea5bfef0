//! Battles under any rules, and ways to play and watch them.

use super::*;

/// A battle under these `rules` between Ann and whoever is in the `other` seat, with Ann to fire.
pub fn under(rules: &str, other: &str, fleet: &[&str], (width, height): (u32, u32)) -> Room {
    let json = format!(
        r#"{{"format": 2, "game": "sea-battle", "seed": 1, "seats": [{{"name": "Ann"}}, {other}],
            "first": 0, "rules": {{{rules}}}, "fleets": [{fleet:?}, {fleet:?}], "moves": []}}"#
    );
    open(&json, width, height)
}

pub const EASY: &str = r#"{"level": "easy"}"#;
pub const DESKTOP: (u32, u32) = (1280, 720);
pub const PHONE: (u32, u32) = (390, 844);

pub fn click(room: &mut Room, square: &str) {
    room.click(at(room, square));
}

/// A whole click in one frame.
pub fn snap(room: &mut Room, square: &str) {
    room.pointer(at(room, square));
    room.button(ButtonState::Pressed);
    room.button(ButtonState::Released);
    room.frames(1);
}

pub fn shown(room: &Room) -> &Shown {
    room.world().resource()
}

pub fn moves(room: &Room, seat: Seat) -> Vec<String> {
    let sea = room.world().resource::<Sea>();
    let actions = sea.actions(seat);
    actions.map(|action| action.write(sea.rules)).collect()
}

#[track_caller]
pub fn assert_shows(room: &mut Room, phrases: &[&str]) {
    let text = room.text();
    for words in phrases {
        assert!(text.contains(words), "{words} in {text}");
    }
}
