//! What only a person at a real terminal gets. The terminal is util-linux's `script`.

use std::process::{Command, Stdio};

use super::{Live, Room, SMALL_BATTLE};
use crate::folder::Data;

fn on_terminal(data: &Data, arguments: &str) -> Live {
    let line = format!("exec \"$WARDROOM\" {arguments}");
    Live::start(
        Command::new("script")
            .args(["-qec", &line, "/dev/null"])
            .env("WARDROOM", env!("CARGO_BIN_EXE_wardroom"))
            .env("WARDROOM_DATA_DIR", data.path())
            .envs([("SHELL", "/bin/sh"), ("WARDROOM_HOST_ADDRESS", "127.0.0.1")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped()),
    )
}

#[test]
fn lines_typed_ahead_wait_for_the_bell_and_commands_do_not() {
    let mut room = Room::open(SMALL_BATTLE);
    let mut ben = on_terminal(&room.bens, &format!("join --text {}", room.link));
    ben.lines("Ben|A1-B1|");
    ben.awaits("Waiting for Ann's fleet");
    ben.lines("|J1|clear|C7|signal hello");
    ben.awaits("Nothing is kept");
    room.ann.awaits("Hello");

    room.ann.lines("C7-D7||J9");
    ben.awaits("\x07");
    ben.awaits("hit at C7");
    ben.lines("quit");
    ben.outcome().says(&["The game is saved"]);
    let ann = room.ann.finish();
    assert!(
        !ann.out.contains('\x07') && !ann.out.contains("J1 "),
        "{}",
        ann.out
    );
}

#[test]
fn a_person_whose_room_fails_is_back_at_the_menu() {
    let mut room = Room::open(SMALL_BATTLE);
    let mut ben = on_terminal(&room.bens, "text");
    ben.lines(&format!("j|{}/room/AAAAAA|Ben", room.server.address));
    ben.awaits("no room with that code");
    ben.awaits("Your choice:");
    ben.lines(&format!("j|{}", room.link));
    ben.awaits("Place each ship");
    room.server.kill();
    ben.awaits("The connection was lost");
    ben.lines("quit");
    ben.outcome().says(&["The game is saved", "Fair winds"]);
}
