mod battles;
mod effects;
mod habits;
mod online;
mod pace;
mod rules;
mod salvos;
mod two_people;

use battles::*;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, vec2};

use super::aim::Aim;
use super::art::Piece;
use super::layout::ChartLayout;
use super::shown::Shown;
use crate::gui::tests::room::Room;
use crate::play::sea::{Placement, Sea};
use crate::play::tests::drive::{Drive, as_ann};
use crate::play::{Launch, Request};
use crate::rules::sea::{BoatsMode, Fleet, Log, Rules, Square, Squares};
use crate::rules::{Game, Level, Record, Seat};

pub const BATTLE: Rules = Rules::battle(Fleet::WARDROOM, false);

pub fn begin(rules: Rules, width: u32, height: u32) -> Room {
    let mut room = Room::sized(as_ann(default()), width, height);
    room.world_mut().write_message(Request::NewGame(
        Game::Sea(Log::new(rules)),
        Level::Impossible,
    ));
    room.settle();
    room
}

pub fn open(json: &str, width: u32, height: u32) -> Room {
    let record = Some(Record::from_bytes(json.as_bytes()).unwrap());
    Room::sized(
        as_ann(Launch {
            record,
            ..default()
        }),
        width,
        height,
    )
}

pub fn at(room: &Room, square: &str) -> Pos2 {
    room.world()
        .resource::<ChartLayout>()
        .target
        .on(square.parse::<Square>().unwrap())
        .at
}

fn turns(room: &Room) -> usize {
    room.world().resource::<Sea>().turns(Record::OWNER)
}

/// A battle of a destroyer and a submarine each, with the player to fire.
pub fn battle(moves: &[&str], width: u32, height: u32) -> Room {
    let fleet = ["A1-C1", "A3-B3"];
    let json = format!(
        r#"{{"format": 1, "game": "sea-battle", "level": "easy", "seed": 1,
            "player": {fleet:?}, "computer": {fleet:?}, "moves": {moves:?}}}"#
    );
    open(&json, width, height)
}

pub fn count(room: &mut Room, wanted: impl Fn(Piece) -> bool) -> usize {
    room.world_mut()
        .query::<&Piece>()
        .iter(room.world())
        .filter(|piece| wanted(**piece))
        .count()
}

pub fn stroke(room: &mut Room, from: Pos2, to: Pos2) {
    for (phase, at) in [
        (TouchPhase::Started, from),
        (TouchPhase::Moved, to),
        (TouchPhase::Ended, to),
    ] {
        room.finger(phase, at);
        room.frames(1);
    }
}

#[test]
fn a_second_click_on_a_used_square_costs_nothing() {
    let mut room = begin(Rules::CHALLENGE, 1280, 720);
    let square = at(&room, "C3");
    room.click(square);
    room.click(square);
    assert_eq!(turns(&room), 1);
}

#[test]
fn a_finger_aims_first_and_a_slip_never_fires() {
    let mut room = begin(Rules::CHALLENGE, 390, 844);
    let one = at(&room, "C3");
    let other = at(&room, "D3");
    for (from, to) in [
        (one, one),
        (other, other),
        (other, one),
        (one, one + vec2(0.0, 12.0)),
    ] {
        stroke(&mut room, from, to);
    }
    assert_eq!(turns(&room), 0);
    stroke(&mut room, one, one);
    assert_eq!(turns(&room), 1);
}

#[test]
fn each_power_previews_what_it_covers_and_is_used_up() {
    let mut room = begin(Rules::boats(BoatsMode::Standard), 1280, 720);
    let corner = at(&room, "A1");
    for (keys, covered) in [("1", 4), ("3", 8), ("4", 64), ("1234", 1)] {
        room.type_text(keys);
        room.pointer(corner);
        room.frames(1);
        let action = room.world().resource::<Aim>().action().unwrap();
        assert_eq!(action.covers(8).len(), covered);
        room.click(corner);
        room.settle();
    }
    let Game::Sea(log) = room.record().game else {
        panic!("another game")
    };
    let moves: Vec<String> = log
        .moves
        .iter()
        .map(|action| action.write(log.rules))
        .collect();
    assert_eq!(moves, ["missile (0,0)", "drone c 0", "coordinates"]);
}

#[test]
fn a_hint_asks_before_it_makes_a_game_practice() {
    let mut room = begin(Rules::CHALLENGE, 1280, 720);
    room.type_text("h");
    assert!(room.question().unwrap().starts_with("Take a hint?"));
    room.press("Play on");
    assert!(!room.record().is_practice() && turns(&room) == 0);
    ["Hint", "Take the hint"]
        .into_iter()
        .for_each(|label| room.press(label));
    room.settle();
    assert!(room.record().is_practice() && room.world().resource::<Aim>().hint.is_some());
}

#[test]
fn the_squares_crossed_on_the_way_to_fire_are_no_aim() {
    let mut room = begin(Rules::boats(BoatsMode::Standard), 1280, 720);
    let cross_to_fire = |room: &mut Room| {
        let fire = room
            .world()
            .resource::<ChartLayout>()
            .panels
            .and_then(|panels| panels.fire)
            .unwrap()
            .center();
        for place in [at(room, "E5"), at(room, "A5"), fire] {
            room.pointer(place);
            room.frames(1);
        }
        room.click(fire);
    };
    room.type_text("1");
    cross_to_fire(&mut room);
    assert_eq!(turns(&room), 0);
    room.key(Key::ArrowDown);
    cross_to_fire(&mut room);
    let Game::Sea(log) = room.record().game else {
        panic!("another game")
    };
    assert_eq!(
        log.moves[0].write(log.rules),
        "missile (3,3)",
        "where the arrow put the sights"
    );
}

#[test]
fn the_last_shot_of_a_challenge_is_one_shot_left() {
    let misses: Vec<String> = Squares::board(10)
        .iter()
        .skip(41)
        .map(|square| square.to_string())
        .collect();
    let json = format!(
        r#"{{"format": 1, "game": "challenge", "moves": {misses:?},
            "computer": ["A1-F1", "A2-E2", "A3-D3", "A4-C4", "I1-J1"]}}"#
    );
    let text = open(&json, 1280, 720).text();
    assert!(
        text.lines().any(|line| line == "shot left") && !text.contains("shots left"),
        "{text}"
    );
}

#[test]
fn a_friends_battle_is_told_as_theirs_and_back_from_placing_leads_to_its_set_up() {
    let json = r#"{"format": 1, "game": "sea-battle", "name": "Boris",
        "player": ["A1-B1"], "computer": ["J9-J10"], "moves": ["E5", "A1", "E6", "B1"]}"#;
    let mut room = open(json, 1280, 720);
    room.press("Close");
    let text = room.text();
    assert!(
        text.contains("Boris's fleet") && !text.contains("You"),
        "{text}"
    );
    ["New game", "Start it", "Back", "Place ships"]
        .into_iter()
        .for_each(|label| room.press(label));
    assert_eq!(room.world().resource::<Placement>().ships.len(), 1);
}

#[test]
fn a_battle_is_fought_by_keyboard_and_each_last_shot_is_marked_and_captioned() {
    let mut room = battle(&[], 1280, 720);
    for key in [Key::Enter, Key::ArrowRight, Key::Enter] {
        room.key(key);
    }
    room.settle();
    let text = room.text();
    for words in [
        "Your last shot: F5, a miss",
        "Computer's last shot: ",
        "I fired at",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
    assert_eq!(count(&mut room, |piece| piece == Piece::Pennant), 2);
    let ships = count(&mut room, |piece| matches!(piece, Piece::Ship(..)));
    assert_eq!(ships, 2, "no enemy ship is drawn");
}

#[test]
fn the_drone_has_a_button_for_a_row_and_one_for_a_column() {
    let mut room = begin(Rules::boats(BoatsMode::Expert), 360, 640);
    for label in ["Drone: column", "Drone: row"] {
        room.press(label);
        room.click(at(&room, "C5"));
    }
    room.settle();
    let text = room.text();
    assert!(
        text.contains("in column 2") && text.contains("in row 4"),
        "{text}"
    );
}

/// Whether every one of `parts` lies in `room`, and touches no other.
pub fn are_apart_within(parts: &[Rect], room: Rect) -> bool {
    parts.iter().enumerate().all(|(index, &part)| {
        let is_clear = parts[..index].iter().all(|other| !other.intersects(part));
        is_clear && part.is_positive() && room.contains_rect(part)
    })
}
