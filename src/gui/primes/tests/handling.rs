//! Playing a card by mouse, finger and keys.

use super::*;

#[test]
fn a_click_plays_a_card_which_flies_to_the_table_at_every_size() {
    for (width, height) in [(1280, 720), (390, 844), (844, 390), (2560, 1440)] {
        let mut room = Room::sized(launch(&[]), width, height);
        let five = card(&mut room, Tile::FIVE);
        room.hold(five);
        room.release(five + vec2(3.0, 3.0));
        assert_eq!(room.total(), 5);
        let in_flight = card(&mut room, Tile::FIVE);
        room.settle();
        let landed = card(&mut room, Tile::FIVE);
        assert!(landed.y < in_flight.y && in_flight.y < five.y && tray(&room).contains(landed));
        assert!(room.total() > 5, "the computer replies with no more input");
    }
}

#[test]
fn a_dragged_card_follows_the_pointer_and_is_played_once_on_the_table() {
    let mut room = Room::new(launch(&[]));
    let finger = card(&mut room, Tile::SEVEN) + vec2(20.0, 30.0);
    let table = tray(&room).center();
    room.hold(finger);
    room.settle();
    let grip = finger - card(&mut room, Tile::SEVEN);
    room.pointer(table);
    room.settle();
    assert!(card(&mut room, Tile::SEVEN).distance(table - grip) < 8.0);
    assert_eq!(room.total(), 0);
    room.release(table);
    assert_eq!((room.total(), refusal(&room)), (7, ""));
}

#[test]
fn a_whole_drag_within_one_frame_still_counts() {
    let mut room = Room::new(launch(&[]));
    let two = card(&mut room, Tile::TWO);
    let table = tray(&room).center();
    room.pointer(two);
    room.button(ButtonState::Pressed);
    room.pointer(table);
    room.button(ButtonState::Released);
    room.frames(1);
    assert_eq!(room.total(), 2);
}

#[test]
fn a_cancelled_drag_springs_back_and_plays_nothing() {
    let cancellations: [fn(&mut Room, Pos2); 4] = [
        |room, _| room.release(pos2(60.0, 400.0)),
        |room, home| room.release(home),
        |room, _| room.key(Key::Escape),
        |room, _| room.lose_focus(),
    ];
    let mut room = Room::new(launch(&[]));
    let home = card(&mut room, Tile::THREE);
    let table = tray(&room).center();
    for cancel in cancellations {
        room.hold(home);
        room.pointer(table);
        room.frames(3);
        cancel(&mut room, home);
        room.frames(1);
        room.release(table);
        room.settle();
        assert_eq!((room.total(), card(&mut room, Tile::THREE)), (0, home));
    }
}

#[test]
fn a_finger_drags() {
    let mut room = Room::sized(launch(&[]), 390, 844);
    let one = card(&mut room, Tile::ONE);
    let table = tray(&room).center();
    for (end, total) in [(TouchPhase::Canceled, 0), (TouchPhase::Ended, 1)] {
        for (phase, at) in [
            (TouchPhase::Started, one),
            (TouchPhase::Moved, table),
            (end, table),
        ] {
            room.finger(phase, at);
            room.frames(1);
        }
        assert_eq!(room.total(), total);
        room.settle();
    }
}

#[test]
fn one_tap_lifts_a_card_and_a_second_plays_it() {
    let mut room = Room::sized(launch(&[]), 390, 844);
    let [two, seven] = [Tile::TWO, Tile::SEVEN].map(|tile| card(&mut room, tile));
    for at in [two, seven, pos2(200.0, 130.0), seven] {
        tap(&mut room, at);
        room.settle();
        assert_eq!(room.total(), 0);
    }
    assert!(card(&mut room, Tile::SEVEN).y < seven.y);
    assert_eq!(card(&mut room, Tile::TWO).y, two.y);
    tap(&mut room, seven);
    assert_eq!(room.total(), 7);
}

#[test]
fn a_tap_in_the_tray_plays_the_lifted_card() {
    let mut room = Room::sized(launch(&[]), 390, 844);
    let places = [card(&mut room, Tile::THREE), tray(&room).center()];
    for at in places {
        tap(&mut room, at);
    }
    assert_eq!(room.total(), 3);
}

#[test]
fn keys_play_by_number_and_by_arrows() {
    let mut room = Room::new(launch(&[3, 1]));
    room.type_text("4");
    assert_eq!(refusal(&room), "There is no tile 4. Choose 1, 2, 5 or 7.");
    for key in [Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        room.key(key);
    }
    assert_eq!(room.total(), 6);
    room.type_text("1");
    room.frames(2);
    assert!(room.total() > 6, "a key cuts the computer's pause short");
    assert_eq!(refusal(&room), "");
}
