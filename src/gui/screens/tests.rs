use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::accesskit::Role;

use crate::gui::frame::viewport::Viewport;
use crate::gui::frame::{Notices, Overlay, Warning};
use crate::gui::kit::theme::TOUCH;
use crate::gui::tests::room::Room;
use crate::play::tests::drive::{Drive, launch_in, record};
use crate::play::{CurrentPlayer, Launch, Screen};
use crate::rules::{Game, Record};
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
    room.key(Key::ArrowLeft);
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
fn the_first_player_is_offered_a_name_and_the_next_is_not() {
    let mut room = Room::new(default());
    let name = |room: &Room| room.world().resource::<CurrentPlayer>().name().cloned();
    room.press("Play");
    room.press("Register");
    assert_eq!(name(&room), "Cadet".parse().ok());
    assert_eq!(room.state::<Screen>(), Screen::Setup);

    room.key(Key::Escape);
    room.type_text("1");
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Register);
    room.type_text("Bob");
    room.key(Key::Enter);
    assert_eq!(name(&room), "Bob".parse().ok());
}

/// From the smallest of each shape to the largest.
pub const SIZES: [(f32, f32); 10] = [
    (360.0, 640.0),
    (390.0, 844.0),
    (768.0, 1024.0),
    (800.0, 800.0),
    (640.0, 360.0),
    (844.0, 390.0),
    (899.0, 559.0),
    (900.0, 560.0),
    (1280.0, 720.0),
    (1280.0, 1024.0),
];

/// Every button is in the window, is large enough for a finger, and is clear of the others.
#[track_caller]
pub fn assert_buttons_fit(room: &mut Room) {
    let nodes = room.tree().nodes;
    let window = room.world().resource::<Viewport>().rect;
    let buttons: Vec<_> = nodes
        .iter()
        .filter(|(_, node)| node.role() == Role::Button)
        .filter_map(|(_, node)| Some((node.label()?, node.bounds()?)))
        .map(|(label, it)| {
            let corner = |x: f64, y: f64| egui::pos2(x as f32, y as f32);
            (
                label,
                egui::Rect::from_min_max(corner(it.x0, it.y0), corner(it.x1, it.y1)),
            )
        })
        .collect();
    assert!(!buttons.is_empty());
    for (index, (label, rect)) in buttons.iter().enumerate() {
        assert!(window.contains_rect(*rect), "{label} leaves {window}");
        assert!(
            rect.size().min_elem() > TOUCH - 0.5,
            "{label} is small in {window}"
        );
        for (other, its) in &buttons[..index] {
            assert!(
                !rect.shrink(0.5).intersects(*its),
                "{label} meets {other} in {window}"
            );
        }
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
        "Page 12",
        "Done",
        "Main menu",
        "Continue: 21 With Primes, round 1 of 3",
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
    let help = room.place_of("Help");
    room.hold(help);
    room.frames(60);
    room.release(help);
    assert_eq!(room.state::<Screen>(), Screen::Help);
}
