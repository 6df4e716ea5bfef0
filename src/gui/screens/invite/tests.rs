use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::primes::{Rounds, play};
use crate::play::tests::drive::{Drive, as_ann};
use crate::play::{Request, Screen};
use crate::rules::tiles::Variant;
use crate::rules::{Kind, Seat};
use crate::words;

fn invited(labels: &[&str]) -> Room {
    let mut room = Room::new(as_ann(default()));
    room.press("Play");
    labels.iter().for_each(|label| room.press(label));
    room.press("Start");
    assert_eq!(room.state::<Screen>(), Screen::Invite);
    room
}

fn enter(room: &mut Room, name: &str) {
    room.type_text(name);
    room.settle();
    room.key(Key::Enter);
}

#[test]
fn a_friend_needs_a_name_of_their_own_which_is_offered_next_time() {
    let mut room = invited(&["A friend"]);
    enter(&mut room, "");
    assert!(room.text().contains("that one has 0"), "{}", room.text());
    enter(&mut room, "Ann");
    assert!(room.text().contains("That is your own name"));
    enter(&mut room, "e?");
    let record = room.record();
    assert_eq!(record.kind(), Kind::PrimesForTwo);
    assert_eq!(record.variant(), Some(Variant::Dealt));
    assert_eq!(words::names(&record)[Seat::One], "Anne?");

    room.ask(Request::Leave);
    for label in ["Play", "Start. A friend", "Start"] {
        room.press(label);
    }
    assert_eq!(words::names(&room.record())[Seat::One], "Anne?");
}

#[test]
fn the_invitation_fits_every_window_and_leads_back_to_its_set_up() {
    let mut room = invited(&["Sea Battle", "A friend", "Salvo rules"]);
    assert!(room.text().contains("A shot for each ship"));
    for way in ["On this device", "Online", "Have a code?"] {
        room.press(way);
        for (width, height) in SIZES {
            room.resize(width, height);
            assert_buttons_fit(&mut room);
        }
    }
    room.key(Key::Escape);
    room.place_of("Start. A friend · Salvo rules");
}

#[test]
fn a_saved_game_names_both_and_either_may_resign_it() {
    let mut room = invited(&["A friend", "Classic"]);
    enter(&mut room, "Bob");
    room.settle();
    assert_eq!(room.record().variant(), Some(Variant::Classic));
    let mover = room.record().game.turn().unwrap();
    room.ask(play(mover, 1));
    room.ask(Request::Leave);
    room.press("Continue: 21 With Primes, Ann and Bob");
    room.settle();

    room.key(Key::Escape);
    room.press("Bob resigns");
    assert!(room.text().contains("Ann wins"), "{}", room.text());
    room.key(Key::Enter);
    assert_eq!(room.record().game.resigned(), None);
    room.key(Key::Escape);
    room.press("Bob resigns");
    room.type_text("y");
    assert_eq!(room.world().resource::<Rounds>().resigned, Some(Seat::One));

    room.ask(Request::Leave);
    room.press("Play");
    room.press("Start");
    assert!(room.text().contains("Ann leads Bob"), "{}", room.text());
}
