use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, NativeKeyCode};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};

use super::aim::Aim;
use super::art::{Look, Piece};
use super::layout::ChartLayout;
use super::placement::PlacementLayout;
use crate::gui::frame::Warning;
use crate::gui::frame::viewport::Viewport;
use crate::gui::kit::Bar;
use crate::gui::tests::room::Room;
use crate::play::sea::{Placement, Sea};
use crate::play::tests::drive::{Drive, as_ann};
use crate::play::{Launch, Request, Screen};
use crate::rules::sea::{BoatsMode, Fleet, Log, Rules, Square, Squares};
use crate::rules::{Game, Level, Record};

const BATTLE: Rules = Rules::battle(Fleet([1; 5]), false);

fn begin(rules: Rules, width: u32, height: u32) -> Room {
    let mut room = Room::sized(as_ann(default()), width, height);
    room.world_mut().write_message(Request::NewGame(
        Game::Sea(Log::new(rules)),
        Level::Impossible,
    ));
    room.settle();
    room
}

fn open(json: &str, width: u32, height: u32) -> Room {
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

fn at(room: &Room, square: &str) -> Pos2 {
    room.world()
        .resource::<ChartLayout>()
        .target
        .on(square.parse::<Square>().unwrap())
        .at
}

fn turns(room: &Room) -> usize {
    room.world().resource::<Sea>().turns(Record::OWNER)
}

fn placed(room: &Room) -> String {
    room.world()
        .resource::<Placement>()
        .placed()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

fn count(room: &mut Room, wanted: impl Fn(Piece) -> bool) -> usize {
    room.world_mut()
        .query::<&Piece>()
        .iter(room.world())
        .filter(|piece| wanted(**piece))
        .count()
}

fn stroke(room: &mut Room, from: Pos2, to: Pos2) {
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
fn a_fleet_is_placed_by_touch_and_an_overlap_is_marked_and_refused() {
    let mut room = begin(BATTLE, 390, 844);
    let layout = PlacementLayout::new(room.world().resource(), room.world().resource());
    let on = |square: &str| layout.board.on(square.parse().unwrap()).at;
    stroke(&mut room, layout.slots[1].1.center(), on("E5"));
    stroke(&mut room, layout.slots[3].1.center(), on("E6"));
    assert_eq!(placed(&room), "C5-G5 D6-F6");
    stroke(&mut room, on("E6"), on("E6"));
    assert_eq!(placed(&room), "C5-G5 E5-E7");
    assert_eq!(
        count(&mut room, |piece| matches!(
            piece,
            Piece::Ship(_, Look::Illegal) | Piece::Cross
        )),
        3
    );
    room.press("Start the battle");
    assert!(
        room.world()
            .resource::<Warning>()
            .0
            .as_ref()
            .unwrap()
            .contains("overlap")
    );
    stroke(&mut room, on("E7"), layout.slots[4].1.center());
    assert_eq!(placed(&room), "C5-G5");
    ["Clear", "Shuffle", "Start the battle"]
        .into_iter()
        .for_each(|label| room.press(label));
    assert_eq!(room.state::<Screen>(), Screen::Sea);
}

#[test]
fn a_battle_is_set_up_placed_and_fought_by_keyboard_alone() {
    let mut room = begin(BATTLE, 1280, 720);
    room.type_text("nr");
    for key in [
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowLeft,
        Key::ArrowLeft,
        Key::Enter,
    ] {
        room.key(key);
    }
    assert_eq!(
        (placed(&room).as_str(), room.state::<Screen>()),
        ("A2-A7", Screen::Placement)
    );
    room.type_text("nnnn");
    for key in [Key::Enter, Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        room.key(key);
    }
    room.settle();
    let Game::Sea(log) = room.record().game else {
        panic!("another game")
    };
    assert_eq!(
        (log.moves[0].write(BATTLE).as_str(), log.moves.len()),
        ("F5", 2)
    );
    assert_eq!(
        count(&mut room, |piece| matches!(piece, Piece::Ship(..))),
        5,
        "no enemy ship is drawn"
    );
}

#[test]
fn each_key_of_one_frame_sees_what_the_last_did_to_the_fleet() {
    let mut room = begin(BATTLE, 1280, 720);
    let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
    // The first takes a ship from the tray, and the others move it.
    for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowRight] {
        room.key_event(key, code, ButtonState::Pressed);
    }
    room.frames(2);
    assert_eq!(placed(&room), "B2-G2");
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
    for (keys, covered) in [("1", 4), ("22", 8), ("3", 64), ("123", 1)] {
        room.type_text(keys);
        room.pointer(corner);
        room.frames(1);
        assert_eq!(room.world().resource::<Aim>().covered(8).len(), covered);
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
fn the_end_shows_the_surviving_ships_and_leaves_no_sprite_behind() {
    let json = r#"{"format": 1, "game": "sea-battle", "player": ["A1-B1"], "computer": ["J9-J10"],
        "moves": ["E5", "A1", "E6", "B1"]}"#;
    let mut room = open(json, 844, 390);
    room.press("Close");
    assert_eq!(
        count(&mut room, |piece| piece == Piece::Ship(2, Look::Afloat)),
        1
    );
    ["Ships", "Result", "New game", "Start it", "Back"]
        .into_iter()
        .for_each(|label| room.press(label));
    assert_eq!(count(&mut room, |_| true), 0);
}

#[test]
fn nothing_is_clipped_or_overlaps_at_any_size() {
    for (width, height) in (360..1500)
        .step_by(37)
        .flat_map(|width| (360..1500).step_by(41).map(move |height| (width, height)))
    {
        let viewport = Viewport::new(width as f32, height as f32, 1.0);
        for rules in [BATTLE, Rules::CHALLENGE, Rules::boats(BoatsMode::Expert)] {
            let ChartLayout {
                target,
                own,
                standing,
                enemy_fleet,
                speech,
                tools,
                prompt,
            } = ChartLayout::new(&viewport, rules);
            let parts: Vec<_> = [target.grid, standing, enemy_fleet, speech]
                .into_iter()
                .chain(own.map(|own| own.grid))
                .chain(tools)
                .chain(prompt)
                .collect();
            for (index, part) in parts.iter().enumerate() {
                let clear = parts[..index].iter().all(|other| !other.intersects(*part));
                assert!(
                    clear && Bar::floor(&viewport).contains_rect(*part),
                    "part {index} of {rules:?} at {width} × {height}"
                );
            }
        }
    }
}

#[test]
fn the_squares_crossed_on_the_way_to_fire_are_no_aim() {
    let mut room = begin(Rules::boats(BoatsMode::Standard), 1280, 720);
    let cross_to_fire = |room: &mut Room| {
        let fire = room
            .world()
            .resource::<ChartLayout>()
            .tools
            .unwrap()
            .center_bottom()
            - vec2(0.0, 20.0);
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
fn esc_puts_a_dragged_ship_back_and_stays_on_the_screen() {
    let mut room = begin(BATTLE, 1280, 720);
    let layout = PlacementLayout::new(room.world().resource(), room.world().resource());
    let on = |square: &str| layout.board.on(square.parse().unwrap()).at;
    room.type_text("n");
    room.settle();
    room.hold(on("B1"));
    room.pointer(on("C6"));
    room.frames(1);
    assert_eq!(placed(&room), "B6-G6");
    room.key(Key::Escape);
    room.release(on("C6"));
    assert_eq!(
        (placed(&room).as_str(), room.state::<Screen>()),
        ("A1-F1", Screen::Placement)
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
        text.contains("Boris played this game") && !text.contains("You"),
        "{text}"
    );
    ["New game", "Start it", "Back", "Place ships"]
        .into_iter()
        .for_each(|label| room.press(label));
    assert_eq!(room.world().resource::<Placement>().ships.len(), 1);
}
