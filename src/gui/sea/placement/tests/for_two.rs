//! Two people, and the curtain between them.

use bevy_egui::EguiOutput;

use super::*;
use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::play::Request;
use crate::play::tests::drive::as_ann;
use crate::rules::sea::{Log, Square};
use crate::rules::{Game, Seat};

/// Ann has opened the curtain, and a screen reader is listening.
fn ann_placing() -> Room {
    let mut room = Room::new(as_ann(default()));
    room.ask(Request::Invite(Game::Sea(Log::new(BATTLE))));
    room.ask(Request::NameFriend("Bob".into()));
    open_curtain(&mut room, "Ann");
    room
}

fn open_curtain(room: &mut Room, name: &str) {
    room.settle();
    room.press(&format!("I am {name}"));
    assert_eq!(room.state::<Screen>(), Screen::Placement);
}

/// All that a screen reader could find in this frame, the live region included.
fn audible(room: &mut Room) -> String {
    let world = room.world_mut();
    let output = world.query::<&EguiOutput>().single(world).unwrap();
    let tree = output.platform_output.accesskit_update.as_ref().unwrap();
    let nodes = tree.nodes.iter().map(|(_, node)| node);
    let words = nodes.flat_map(|node| [node.label(), node.value()]);
    let narration = world.resource::<Narration>().text.as_str();
    words
        .flatten()
        .chain([narration])
        .collect::<Vec<_>>()
        .join("\n")
}

fn names_a_square(room: &mut Room) -> bool {
    let text = audible(room);
    let mut words = text.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| word.parse::<Square>().is_ok())
}

/// Presses Enter, and looks at every frame from the first that has left the board.
fn leave_unseen(room: &mut Room, next: Screen) {
    room.settle();
    let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        room.key_event(Key::Enter, code, state);
    }
    room.update();
    for frame in 0..30 {
        room.update();
        assert_eq!(room.state::<Screen>(), next);
        let is_ship = |piece| matches!(piece, Piece::Ship(..));
        if next == Screen::Curtain {
            assert_eq!(count(room, is_ship), 0, "frame {frame}");
            assert!(!names_a_square(room), "frame {frame}: {}", audible(room));
        }
        assert!(!audible(room).contains("A1-F1"), "frame {frame}");
    }
}

#[test]
fn no_frame_of_a_hand_over_shows_or_speaks_a_fleet() {
    let mut room = ann_placing();
    room.type_text("annnnnn");
    assert!(audible(&mut room).contains("A1-F1"));
    leave_unseen(&mut room, Screen::Curtain);
    assert!(audible(&mut room).contains("Bob takes the device"));

    open_curtain(&mut room, "Bob");
    assert_eq!(placed(&room), "");
    assert!(room.text().contains("Bob, place your fleet"));
    room.type_text("nnnnnn");
    assert!(!names_a_square(&mut room), "Ann's choice is not Bob's");
    room.type_text("a");
    leave_unseen(&mut room, Screen::Sea);
}

#[test]
fn no_square_is_spoken_until_the_placer_asks() {
    let mut room = ann_placing();
    for keys in ["n", "r", "n", "s"] {
        room.type_text(keys);
        assert!(!names_a_square(&mut room), "{}", audible(&mut room));
    }
    room.activate("Speak the squares");
    assert!(names_a_square(&mut room));
}

#[test]
fn a_second_press_cannot_open_the_curtain() {
    let mut room = ann_placing();
    room.type_text("s");
    let middle = room.world().resource::<Viewport>().rect.center();
    room.key(Key::Enter);
    room.frames(6);
    room.key(Key::Enter);
    room.click(middle + bevy_egui::egui::vec2(0.0, 150.0));
    assert_eq!(room.state::<Screen>(), Screen::Curtain);
    room.settle();
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Placement);
}

#[test]
fn continue_comes_back_behind_the_curtain() {
    let mut room = ann_placing();
    room.type_text("s");
    let anns = room.world().resource::<Placement>().placed();
    room.key(Key::Enter);
    open_curtain(&mut room, "Bob");
    room.type_text("s");
    room.press("Menu");
    room.press("Continue: Bob is placing ships");
    assert_eq!(room.state::<Screen>(), Screen::Curtain);
    assert_eq!(
        count(&mut room, |piece| matches!(piece, Piece::Ship(..))),
        0
    );
    assert!(!names_a_square(&mut room));
    for (width, height) in SIZES {
        room.resize(width, height);
        assert_buttons_fit(&mut room);
    }

    open_curtain(&mut room, "Bob");
    room.press("Ready");
    let Game::Sea(log) = room.record().game else {
        panic!("another game")
    };
    assert_eq!(log.ships[Seat::Zero], anns);
}
