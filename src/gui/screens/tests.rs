use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::gui::frame::{Notices, Overlay, Warning};
use crate::gui::tests::room::Room;
use crate::play::primes::Phase;
use crate::play::tests::drive::{Drive, launch_in, record};
use crate::play::{Launch, Screen};
use crate::rules::{Game, Level, Record};
use crate::words;

fn warning(room: &Room) -> Option<&str> {
    room.world().resource::<Warning>().0.as_deref()
}

#[test]
fn the_keyboard_leads_from_the_menu_to_the_table() {
    let mut room = Room::new(default());
    room.type_text("7");
    assert_eq!(
        warning(&room),
        Some("Choose 1, 2, 3 or 4. P is puzzles, R records.")
    );
    room.type_text("3");
    assert_eq!(room.state::<Screen>(), Screen::Help);
    room.key(Key::Escape);
    room.type_text("2");
    assert_eq!(room.state::<Screen>(), Screen::Register);
    room.type_text("c4");
    room.key(Key::Enter);
    assert_eq!(
        warning(&room),
        Some("A name has 3 to 10 characters; that one has 2.")
    );
    room.type_text("u");
    room.settle();
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Setup);
    room.type_text("90");
    assert_eq!(warning(&room), Some("A game has 1 to 9 rounds."));
    room.key(Key::Enter);
    let Game::Primes(log) = room.record().game else {
        panic!("another game")
    };
    assert_eq!(words::names(&room.record())[Record::OWNER], "c4u");
    assert_eq!(log.setup.length.get(), 9);
}

#[test]
fn the_set_up_is_chosen_by_mouse_and_remembered_at_every_size() {
    for (width, height) in [(1280, 720), (390, 844), (2560, 1440)] {
        let dir = tempfile::tempdir().unwrap();
        let mut room = Room::sized(launch_in(dir.path()), width, height);
        room.press("Play");
        room.type_text("Ann");
        ["Register", "Hard", "Take turns to start: On", "Deal"]
            .into_iter()
            .for_each(|label| room.press(label));
        assert_eq!(room.state::<Phase>(), Phase::Opening);

        let mut room = Room::sized(launch_in(dir.path()), width, height);
        ["Play", "Deal"]
            .into_iter()
            .for_each(|label| room.press(label));
        let Game::Primes(log) = room.record().game else {
            panic!("another game")
        };
        assert_eq!(
            (room.record().level, log.setup.alternate),
            (Level::Hard, true)
        );
    }
}

#[test]
fn a_paused_game_stands_still_and_continues_from_the_menu() {
    let mut room = Room::new(Launch {
        record: Some(record(&[])),
        ..default()
    });
    room.type_text("3");
    room.key(Key::Escape);
    room.settle();
    assert_eq!((room.state::<Overlay>(), room.total()), (Overlay::Pause, 3));
    room.type_text("uh");
    assert_eq!((room.state::<Overlay>(), room.total()), (Overlay::Help, 3));
    [
        "Next",
        "Next",
        "Next",
        "Done",
        "Main menu",
        "Continue: round 1 of 3",
    ]
    .into_iter()
    .for_each(|label| room.press(label));
    room.settle();
    assert!(room.total() > 3, "the computer replies");
}

#[test]
fn a_notice_holds_the_screen_until_it_is_read() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("profile.json"), "{").unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    room.type_text("4");
    assert_eq!(room.world().resource::<Notices>().len(), 1);
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Menu);
    room.type_text("4");
    assert_eq!(room.state::<Screen>(), Screen::Farewell);
}

#[test]
fn a_button_held_for_seconds_still_presses() {
    let mut room = Room::new(default());
    let help = bevy_egui::egui::pos2(1010.0, 365.0);
    room.hold(help);
    room.frames(60);
    room.release(help);
    assert_eq!(room.state::<Screen>(), Screen::Help);
}
