//! Rooms that cannot be joined, and servers that cannot be believed.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::accept;

use super::{ONE_ROUND, Room, SMALL_BATTLE, saved_view};
use crate::folder::{Data, files};
use crate::{Outcome, run};

#[track_caller]
fn assert_fails(outcome: &Outcome, cause: &str) {
    assert_eq!(outcome.status, Some(1), "{}{}", outcome.out, outcome.err);
    assert!(
        outcome.err.contains(cause),
        "no {cause:?} in {}",
        outcome.err
    );
    let is_code = |letter: char| letter.is_control() && letter != '\n';
    for text in [&outcome.out, &outcome.err] {
        assert!(!text.contains(is_code), "{text:?}");
    }
}

fn join(link: &str) -> Outcome {
    run(&format!("join --text {link}"), "Cyril\n")
}

/// The link to a room on a server that does `this` with its first connection.
fn mock(this: impl FnOnce(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/room/ABCDEF", listener.local_addr().unwrap());
    thread::spawn(move || this(listener.accept().unwrap().0));
    link
}

fn answering(frames: Vec<Value>) -> String {
    mock(move |stream| {
        let mut socket = accept(stream).unwrap();
        socket.read().unwrap();
        for frame in frames {
            socket.send(frame.to_string().into()).ok();
        }
        while socket.read().is_ok() {}
    })
}

#[test]
fn a_bad_link_is_refused_before_anything_is_asked() {
    for (link, cause) in [
        ("ABC", "six letters"),
        ("ABCDEF", "no server is named"),
        ("http://127.0.0.1/ABCDEF", "no link to a room"),
        ("ftp://127.0.0.1/room/ABCDEF", "begins with http"),
        ("\u{1b}[2J", "\\u{1b}[2J"),
    ] {
        join(link).fails(1, cause);
        run(&format!("join {link}"), "").fails(1, cause);
    }
    run("join", "").fails(2, "<LINK>");
}

#[test]
fn a_room_that_is_missing_full_or_out_of_reach_says_so() {
    let mut room = Room::open(ONE_ROUND);
    let missing = format!("{}/room/AAAAAA", room.server.address);
    assert_fails(&join(&missing), "no room with that code");
    room.ben().finish().says(&["You are playing"]);
    assert_fails(&join(&room.link), "two players already");

    room.server.kill();
    assert_fails(&join(&room.link), "cannot be reached");
    let back = room.bens.run(&format!("join --text {}", room.link), "");
    assert_fails(&back, "cannot be reached");
    let opening = format!("f|{ONE_ROUND}|{}|2", room.server.address);
    assert_fails(&Data::of_ann().lines(&opening), "cannot be reached");
}

#[test]
fn resigning_before_the_first_move_closes_the_room() {
    let mut empty = Room::open(ONE_ROUND);
    empty.ann.lines("resign");
    empty
        .ann
        .finish()
        .says(&["Waiting for a friend", "Your choice"]);
    assert_fails(&join(&empty.link), "has been closed");

    let mut room = Room::open(SMALL_BATTLE);
    let mut ben = room.ben();
    ben.lines("resign|yes");
    ben.finish().says(&["Place each ship", "Your choice"]);
    assert_fails(&room.ann.outcome(), "has been closed");
    assert!(files(&room.anns.file("rooms")).is_empty());
}

#[test]
fn a_save_that_is_given_up_is_resigned() {
    let mut room = Room::open(ONE_ROUND);
    room.ben().finish().says(&["The game is saved"]);
    room.bens.lines("o|give up 1|yes").says(&["Your choice"]);
    room.ann.awaits("Ben resigned");
}

#[test]
fn nonsense_from_a_server_is_an_error_with_no_control_code() {
    let room = Room::open(SMALL_BATTLE);
    room.ben().finish().says(&["Place each ship"]);
    let view_with = |pointer: &str, value: Value| {
        let mut view = saved_view(&room.bens);
        view["type"] = "view".into();
        *view.pointer_mut(pointer).unwrap() = value;
        view
    };
    let wipe = "\u{1b}[2J\u{9b}\r\u{7}";
    let seated = json!({"type": "seated", "seat": 1, "token": "0".repeat(32)});
    for (frame, cause) in [
        (json!(wipe), "not Wardroom's"),
        (
            json!({"type": "error", "code": wipe, "message": wipe}),
            "\\u{1b}[2J",
        ),
        (
            json!({"type": "signal", "seat": 0, "signal": wipe}),
            "not Wardroom's",
        ),
        (json!("x".repeat(100_000)), "far too long"),
        (view_with("/seats/0/name", wipe.into()), "not Wardroom's"),
        (view_with("/phase", "over".into()), "The server sent"),
        (view_with("/setup/fleet", json!([99])), "does not have"),
    ] {
        assert_fails(&join(&answering(vec![seated.clone(), frame])), cause);
    }
}

#[test]
fn a_web_server_is_told_from_ours() {
    let link = mock(|mut stream| {
        assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
        let answer = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
        stream.write_all(answer).unwrap();
    });
    assert_fails(&join(&link), "no Wardroom server (status 404)");
}
