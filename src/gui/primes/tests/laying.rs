//! Lay it out.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, NativeKeyCode};
use bevy::prelude::*;

use super::marks::{ECHO_TWO, FALLING_ONE, PRIME_FIVE, dealt, far_card, spoken};
use super::{card, launch, refusal, tap, tray};
use crate::gui::frame::Overlay;
use crate::gui::primes::board::Board;
use crate::gui::tests::room::Room;
use crate::play::tests::drive::Drive;

fn ghosts(room: &Room) -> Vec<i32> {
    let row = room.world().resource::<Board>().row().iter();
    let ghosts = row.filter(|laid| laid.is_ghost);
    ghosts.map(|laid| laid.tile.value()).collect()
}

fn is_laid_out(room: &Room) -> bool {
    room.world().resource::<Board>().is_laid_out()
}

#[test]
fn keys_lay_out_a_whole_round_with_no_verdict_and_leave_the_game_as_it_was() {
    let mut room = Room::new(dealt(&[5, 2]));
    let before = room.record();
    room.type_text("l751");
    room.key(Key::Enter);
    room.type_text("2");
    assert!(refusal(&room).contains("already"), "{}", refusal(&room));
    room.type_text("3");
    assert_eq!(ghosts(&room), [7, 5, 1, 3]);
    assert!(spoken(&room).contains("makes 23. You lead by 1."));
    let text = room.text();
    assert!(text.contains("The round would end here") && !text.contains("win"));

    room.type_text("u");
    room.key(Key::Backspace);
    assert_eq!(ghosts(&room), [7, 5]);
    room.key(Key::Escape);
    room.settle();
    assert!(!is_laid_out(&room) && room.state::<Overlay>() == Overlay::None);
    assert_eq!((room.record(), room.total()), (before, 7));
    room.type_text("3");
    assert_eq!(room.total(), 10);
}

#[test]
fn a_finger_lays_both_sides_and_takes_back_to_any_ghost() {
    let mut room = Room::sized(dealt(&[]), 360, 640);
    let home = far_card(&mut room, ECHO_TWO);
    room.press("Lay it out");
    for tile in [PRIME_FIVE, ECHO_TWO, FALLING_ONE] {
        let place = match tile {
            ECHO_TWO => home,
            _ => card(&mut room, tile),
        };
        tap(&mut room, place);
        room.settle();
    }
    assert_eq!(ghosts(&room), [5, 2, 1]);
    let ghost = far_card(&mut room, ECHO_TWO);
    assert!(tray(&room).contains(ghost));
    tap(&mut room, ghost);
    assert_eq!(ghosts(&room), [5]);
    room.press("Done");
    room.settle();
    assert_eq!((far_card(&mut room, ECHO_TWO), room.total()), (home, 0));
}

#[test]
fn a_digit_in_the_frame_that_ends_it_plays_nothing() {
    let mut room = Room::new(dealt(&[]));
    room.type_text("l");
    for key in [Key::Character("5".into()), Key::Escape] {
        let place = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        room.key_event(key, place, ButtonState::Pressed);
    }
    room.settle();
    assert_eq!((is_laid_out(&room), room.total()), (false, 0));
}

#[test]
fn begun_while_the_computer_thinks_it_goes_on_from_its_tile() {
    let mut room = Room::new(dealt(&[]));
    room.type_text("3l");
    room.frames(2);
    let board = room.world().resource::<Board>();
    assert_eq!((board.is_laid_out(), board.row().len()), (true, 2));
    assert!(ghosts(&room).is_empty());
}

#[test]
fn classic_cannot_be_laid_out() {
    let mut room = Room::new(launch(&[]));
    room.type_text("l5");
    assert_eq!((is_laid_out(&room), room.total()), (false, 5));
}
