//! A press acts on what the player aimed at, on any keyboard.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::room::Room;
use crate::gui::frame::Sheet;
use crate::play::primes::Phase;
use crate::play::sea::Sea;
use crate::play::tests::drive::{Drive, as_ann, cheat, record};
use crate::play::{Launch, Match, Screen};
use crate::rules::{Record, Seat};

fn double_click(room: &mut Room, label: &str) {
    room.settle();
    let place = room.place_of(label);
    (0..2).for_each(|_| room.click(place));
    room.settle();
}

fn at_table() -> Room {
    Room::new(Launch {
        record: Some(record(&[])),
        ..default()
    })
}

#[test]
fn a_double_click_that_brings_up_a_board_fires_no_shot() {
    let mut room = Room::new(as_ann(default()));
    double_click(&mut room, "Play");
    assert!(
        room.text().contains("Most points wins"),
        "the guided round is still the chosen way"
    );
    ["Sea Battle", "Challenge"]
        .into_iter()
        .for_each(|label| room.press(label));
    for label in ["Start", "Resume", "Play again"] {
        match label {
            "Resume" => room.key(Key::Escape),
            "Play again" => cheat(&mut room, 99),
            _ => {}
        }
        double_click(&mut room, label);
        assert_eq!(
            (
                room.state::<Screen>(),
                room.world().resource::<Sea>().shots(Seat::Zero)
            ),
            (Screen::Sea, 0),
            "{label}"
        );
    }
}

#[test]
fn a_double_press_on_see_the_result_shows_the_result() {
    let json = br#"{"format": 1, "game": "primes", "length": 1,
        "rounds": [{"first": "player", "tiles": [7, 7, 3, 1]}]}"#;
    let presses: [fn(&mut Room); 3] = [
        |room| double_click(room, "See the result"),
        |room| (0..2).for_each(|_| room.key_at(Key::Enter, KeyCode::Enter)),
        // The second comes in the very frame in which the first is served.
        |room| {
            for _ in 0..2 {
                [Pressed, Released]
                    .into_iter()
                    .for_each(|state| room.key_event(Key::Enter, KeyCode::Enter, state));
                room.frames(1);
            }
        },
    ];
    for press in presses {
        let mut room = Room::new(as_ann(Launch {
            record: Record::from_bytes(json).ok(),
            ..default()
        }));
        room.type_text("5");
        room.settle();
        press(&mut room);
        room.settle();
        assert_eq!(
            (room.state::<Phase>(), room.question()),
            (Phase::GameOver, None)
        );
        assert!(room.world().resource::<Match>().finished);
    }
}

#[test]
fn a_quick_press_on_the_same_screen_still_counts() {
    let mut room = Room::new(default());
    room.type_text("s");
    double_click(&mut room, "Volume, 7: more");
    room.place_of("Volume, 9: more");
}

#[test]
fn the_digit_row_follows_what_the_layout_types() {
    // What is typed, by which key, with Shift or not; and then the total, and whether the list of
    // keys is open.
    for (typed, place, shift, expected) in [
        ("?", KeyCode::Digit7, true, (0, Sheet::Keys)), // Russian and Ukrainian
        ("?", KeyCode::Digit2, true, (0, Sheet::Keys)), // Bulgarian
        ("?", KeyCode::Digit6, true, (0, Sheet::Keys)), // Canadian French
        ("№", KeyCode::Digit3, true, (0, Sheet::None)),
        ("é", KeyCode::Digit2, false, (2, Sheet::None)), // French
        ("2", KeyCode::Digit2, true, (2, Sheet::None)),
        ("5", KeyCode::Numpad5, false, (5, Sheet::None)),
    ] {
        let mut room = at_table();
        if shift {
            room.key_event(Key::Shift, KeyCode::ShiftLeft, Pressed);
        }
        room.key_at(Key::Character(typed.into()), place);
        assert_eq!((room.total(), room.state::<Sheet>()), expected, "{typed}");
    }
}

#[test]
fn the_keypad_with_num_lock_off_plays_no_tile() {
    let mut room = at_table();
    for (key, place) in [
        (Key::End, KeyCode::Numpad1),
        (Key::ArrowDown, KeyCode::Numpad2),
        (Key::PageDown, KeyCode::Numpad3),
        (Key::Clear, KeyCode::Numpad5),
        (Key::Home, KeyCode::Numpad7),
    ] {
        room.key_at(key, place);
    }
    assert_eq!(room.total(), 0);
}

#[test]
fn enter_and_esc_are_the_input_methods_while_it_composes() {
    let mut room = Room::new(default());
    room.type_text("1Ann");
    for key in [Key::Enter, Key::Escape] {
        room.compose("li");
        room.settle();
        room.compose("");
        room.key(key);
        assert_eq!(room.state::<Screen>(), Screen::Register);
    }
    room.key(Key::Enter);
    assert!(
        room.text().contains("Welcome aboard, Ann"),
        "{}",
        room.text()
    );
}

#[test]
fn every_tab_of_a_slow_frame_counts_in_its_own_direction() {
    let mut room = Room::new(default());
    let tab = [
        (Key::Tab, KeyCode::Tab, Pressed),
        (Key::Tab, KeyCode::Tab, Released),
    ];
    let shift = |state| [(Key::Shift, KeyCode::ShiftLeft, state)];
    for (key, place, state) in [
        &tab[..],
        &tab,
        &tab,
        &tab,
        &shift(Pressed),
        &tab,
        &shift(Released),
    ]
    .concat()
    {
        room.key_event(key, place, state);
    }
    room.key(Key::Enter);
    room.settle();
    assert_eq!(room.state::<Screen>(), Screen::Help);
}
