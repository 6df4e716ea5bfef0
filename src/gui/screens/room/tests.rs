use std::net::TcpListener;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::gui::frame::Sheet;
use crate::gui::screens::Errand;
use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::tests::drive::{Drive, as_ann, launch_in};
use crate::play::tests::online::{Client, Loopback};
use crate::play::{Arrangement, Call, Connection, Online, Request, Screen};
use crate::present::room::HomeServer;
use crate::protocol::RoomLink;

#[track_caller]
fn wait_until(room: &mut Room, is_so: impl Fn(&mut Room) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !is_so(room) {
        assert!(Instant::now() < deadline, "still at:\n{}", room.text());
        room.update();
    }
    room.settle();
}

#[track_caller]
fn wait_for(room: &mut Room, words: &str) {
    wait_until(room, |room| room.text().contains(words));
}

fn wait_to_be_at(room: &mut Room, screen: Screen) {
    wait_until(room, |room| room.state::<Screen>() == screen);
}

/// It arrives whole, as a paste does.
fn paste(room: &mut Room, text: &str) {
    room.settle();
    room.key(Key::Character(text.into()));
}

/// Presses the key of Copy, and returns what goes to the clipboard.
fn copied(room: &mut Room) -> Option<String> {
    let key = Key::Character("l".into());
    room.key_event(key, KeyCode::KeyL, ButtonState::Pressed);
    room.update();
    let mut errands = room.world_mut().resource_mut::<Messages<Errand>>();
    match errands.drain().last()? {
        Errand::Copy(text) => Some(text),
        _ => None,
    }
}

fn link_of(room: &Room) -> RoomLink {
    room.world().resource::<Online>().link().clone()
}

/// Ann has chosen to play `title` online.
fn choosing(title: &str) -> Room {
    let mut room = Room::new(as_ann(default()));
    for label in ["Play", title, "A friend", "Start", "Online"] {
        room.press(label);
    }
    room
}

fn opened(title: &str, server: &Loopback) -> Room {
    let mut room = choosing(title);
    room.ask(Request::Online(Call::NameServer(
        server.server().to_string(),
    )));
    room.press("Open a room");
    wait_for(&mut room, "Your room is open");
    room
}

fn assert_fits_every_window(room: &mut Room) {
    for (width, height) in SIZES {
        room.resize(width, height);
        assert_buttons_fit(room);
    }
}

#[test]
fn a_newcomer_joins_by_the_link_and_the_game_waits_among_the_saves() {
    let server = Loopback::start();
    let mut ann = opened("Sea Battle", &server);
    assert_fits_every_window(&mut ann);
    let link = link_of(&ann).to_string();
    assert_eq!(copied(&mut ann), Some(link.clone()));

    let mut ben = Room::new(default());
    ben.type_text("j");
    paste(&mut ben, "abc");
    paste(&mut ben, &link);
    ben.key(Key::Enter);
    assert!(ben.text().contains("Join your friend"), "{}", ben.text());
    paste(&mut ben, "Ben");
    ben.key(Key::Enter);
    wait_to_be_at(&mut ben, Screen::Placement);
    wait_to_be_at(&mut ann, Screen::Placement);

    ann.ask(Request::Arrange(Arrangement::Shuffle));
    ann.ask(Request::StartBattle);
    wait_for(&mut ann, "Waiting for Ben's fleet");
    wait_until(&mut ann, |ann| {
        !ann.world().resource::<Online>().is_sending()
    });
    assert_fits_every_window(&mut ann);
    ann.key(Key::Escape);
    ann.place_of("Continue: Sea Battle with Ben");
    ann.type_text("o");
    ann.place_of("1. Sea Battle, online with Ben. Ben was placing ships");
    ann.press("Give up");
    assert!(ann.text().contains("for both of you"), "{}", ann.text());
    ann.type_text("y");
    wait_until(&mut ann, |ann| !crate::play::is_parting(ann.world()));
    wait_for(&mut ben, "The room is closed");
    ben.key(Key::Enter);
    assert_eq!(ben.state::<Screen>(), Screen::Menu);
}

#[test]
fn a_code_needs_a_server_and_a_wrong_one_can_be_put_right() {
    let server = Loopback::start();
    let ann = opened("21 With Primes", &server);
    let code = link_of(&ann).code.to_string().to_lowercase();

    let mut room = Room::new(default());
    room.ask(Request::Register("Ben".into()));
    room.press("Join a friend");
    paste(&mut room, "aaa aaa");
    room.key(Key::Enter);
    assert!(room.text().contains("name their server first"));
    room.press("Server");
    paste(&mut room, "ftp://x");
    room.key(Key::Enter);
    assert!(
        room.text().contains("begins with http://"),
        "{}",
        room.text()
    );
    (0..7).for_each(|_| room.key(Key::Backspace));
    paste(&mut room, &server.server().to_string());
    room.key(Key::Enter);
    assert_eq!(room.state::<Sheet>(), Sheet::Join);
    room.key(Key::Enter);
    wait_for(&mut room, "No such room");
    assert_fits_every_window(&mut room);

    room.key(Key::Enter);
    (0..7).for_each(|_| room.key(Key::Backspace));
    room.type_text(&code);
    room.key(Key::Enter);
    wait_to_be_at(&mut room, Screen::Primes);
}

#[test]
fn nothing_is_contacted_before_a_press_and_a_failure_names_its_cause() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut room = Room::new(as_ann(default()));
    room.type_text("s");
    room.press("Name a server");
    paste(&mut room, &address);
    room.key(Key::Enter);
    assert_eq!(room.state::<Sheet>(), Sheet::Settings);
    for label in ["Done", "Play", "A friend", "Start"] {
        room.press(label);
    }
    room.key(Key::ArrowDown);
    assert!(room.text().contains(&address), "{}", room.text());
    assert_fits_every_window(&mut room);
    assert!(listener.accept().is_err());

    drop(listener);
    room.key(Key::Enter);
    wait_for(&mut room, "The server cannot be reached");
    room.place_of("Try again");
}

#[test]
fn a_page_uses_its_own_server_and_with_none_offers_one_device() {
    let mut room = choosing("21 With Primes");
    room.insert_resource(HomeServer::Absent);
    assert!(room.text().contains("has no game server"));
    assert!(!room.text().contains("local network"));
    assert_fits_every_window(&mut room);
    room.press("Play on this device");
    paste(&mut room, "Bob");
    assert!(room.text().contains("You have typed 3"), "{}", room.text());

    let server = Loopback::start();
    room.insert_resource(HomeServer::Found(server.server()));
    room.press("Online");
    room.press("Open a room");
    wait_for(&mut room, "Your room is open");
    assert_eq!(link_of(&room).server, server.server());
    room.press("Close the room");
    room.settle();
    assert_eq!(room.state::<Screen>(), Screen::Menu);
}

#[test]
fn hosting_says_that_it_will_listen_and_asks_again_on_continuing() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = Room::new(as_ann(launch_in(folder.path())));
    for label in ["Play", "A friend", "Start", "Online"] {
        room.press(label);
    }
    assert!(room.text().contains("will listen on your local network"));
    room.press("Host here");
    wait_for(&mut room, "Your room is open");
    let link = link_of(&room);
    room.key(Key::Escape);
    room.press(&format!("Continue: 21 With Primes, room {}", link.code));
    room.press("Host it");
    wait_for(&mut room, "Your room is open");
    assert_eq!(link_of(&room), link);
}

#[test]
fn a_seat_opened_elsewhere_can_be_taken_back_and_a_full_room_says_so() {
    let server = Loopback::start();
    let mut room = opened("Sea Battle", &server);
    let link = link_of(&room);
    let place = room.world().resource::<Online>().bookmark().unwrap();
    let mut elsewhere = Client::new("Ann");
    elsewhere.ask(Request::Resume(place));
    elsewhere.until(|ann| *ann.online().connection() == Connection::Up);
    wait_for(&mut room, "Open somewhere else");
    room.press("Play here instead");
    wait_for(&mut room, "Your room is open");

    let mut ben = Client::new("Ben");
    ben.call(Call::Join(link.clone()));
    ben.until(|ben| ben.screen() == Screen::Placement);
    room.ask(Request::Leave);
    room.ask(Request::Register("Zoe".into()));
    room.ask(Request::Online(Call::Join(link)));
    wait_for(&mut room, "The room is full");
    room.place_of("Another code");
}
