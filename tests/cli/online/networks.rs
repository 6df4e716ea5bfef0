//! Connections that come and go.

use std::fs;

use super::{Live, ONE_ROUND, Room, TILES};
use crate::folder::{files, read};

#[test]
fn a_game_goes_on_when_its_server_is_back() {
    let mut room = Room::open(ONE_ROUND);
    let mut ben = room.ben();
    room.in_order(&mut ben, "Your tile");
    room.server.kill();
    for player in [&mut room.ann, &mut ben] {
        player.lines(&format!("{TILES}|"));
        player.awaits("The connection was lost");
        player.end_input();
    }
    room.server.run();
    for outcome in [ben.finish(), room.ann.finish()] {
        outcome.says(&["The connection was lost", "onnected", "24", "1–0."]);
    }
}

#[test]
fn a_friend_is_seen_to_go_and_to_come_back() {
    let mut room = Room::open(ONE_ROUND);
    let mut ben = room.ben();
    ben.awaits("You are playing");
    ben.lines("menu");
    ben.awaits("The game is saved");
    room.ann.awaits("Ben is away");
    ben.lines("c");
    room.ann.awaits("Ben is back");
}

#[test]
fn a_seat_that_is_taken_up_elsewhere_ends_the_older_script() {
    let mut room = Room::open(ONE_ROUND);
    let mut newer = Live::of(&room.anns, &format!("join {} --text", room.link));
    newer.awaits("Waiting for a friend");
    let older = room.ann.outcome();
    assert_eq!(older.status, Some(1));
    assert!(older.err.contains("opened somewhere else"), "{}", older.err);
}

#[test]
fn a_game_that_the_window_hosted_is_hosted_again_once_that_is_agreed() {
    let mut room = Room::open(ONE_ROUND);
    room.ann.finish().says(&["The game is saved"]);
    room.server.kill();
    fs::rename(room.server.data.path(), room.anns.file("hosted")).unwrap();
    let file = &files(&room.anns.file("rooms"))[0];
    let mut save = read(file);
    save["hosted"] = true.into();
    fs::write(file, save.to_string()).unwrap();

    room.ann = Live::of(&room.anns, "text");
    room.ann.lines(&format!("c|no|c|yes|{TILES}|"));
    room.ann.awaits("Host this game again?");
    room.ann.awaits("Waiting for a friend");
    let mut ben = room.ben();
    ben.lines(&format!("{TILES}|"));
    ben.finish().says(&["1–0."]);
    room.ann.finish().says(&["Ben has joined", "1–0."]);
}
