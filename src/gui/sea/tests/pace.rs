//! A quick player never waits, and each sound comes with its motion.

use bevy::ecs::message::MessageCursor;

use super::*;
use crate::gui::effects::Narration;
use crate::gui::effects::sound::Cue;
use crate::play::Storage;
use crate::store::{Disk, Store};

#[test]
fn a_challenge_takes_a_click_in_every_frame_and_its_shells_fly_together() {
    let mut room = begin(Rules::CHALLENGE, 1280, 720);
    let squares = ["A1", "B1", "C1", "D1", "J10", "E5", "F5", "G5"];
    for square in squares {
        snap(&mut room, square);
    }
    assert_eq!(moves(&room, Seat::Zero), squares);
    assert!(count(&mut room, |piece| piece == Piece::Shell) > 2);
    room.settle();
    assert_eq!(shown(&room).sea_game.moves.len(), squares.len());
    assert_eq!(count(&mut room, |piece| piece == Piece::Shell), 0);
}

#[test]
fn shots_clicked_during_the_computers_turn_are_taken_in_order() {
    let mut room = battle(&[], 1280, 720);
    for square in ["J1", "J2", "J2", "J3"] {
        snap(&mut room, square);
    }
    room.frames(10);
    assert_eq!(moves(&room, Seat::Zero), ["J1", "J2", "J3"]);
    room.settle();
    assert_eq!(shown(&room).sea_game.moves.len(), 6);
}

#[test]
fn a_sinking_breaks_the_ship_and_signals_the_last_one() {
    let mut room = battle(&["A3", "J9"], 1280, 720);
    let mut cursor = MessageCursor::<Cue>::default();
    let mut heard = Vec::new();
    snap(&mut room, "B3");
    for _ in 0..14 {
        heard.extend(cursor.read(room.world().resource()).copied());
        room.frames(1);
    }
    assert_eq!(heard, [Cue::Shot, Cue::Sinking, Cue::LastShip]);
    assert_eq!(
        count(&mut room, |piece| matches!(piece, Piece::Half(..))),
        2
    );
    assert!(room.text().contains("The enemy has one ship left."));
    room.settle();
    assert!(room.text().contains("Sink the last ship"));
}

#[test]
fn a_click_skips_to_the_result_once_the_last_shot_has_been_seen() {
    let moves = ["A3", "J9", "B3", "J8", "A1", "J7", "B1", "J6"];
    let mut room = battle(&moves, 1280, 720);
    snap(&mut room, "C1");
    snap(&mut room, "D1");
    room.frames(14);
    assert!(!shown(&room).is_over());
    snap(&mut room, "D1");
    assert!(room.world().resource::<ChartLayout>().result.is_some());
}

#[test]
fn a_shot_is_on_disk_before_its_result_is_shown_or_told() {
    let disk = Disk::new();
    let mut room = begin(Rules::CHALLENGE, 1280, 720);
    room.insert_resource(Storage(disk.store()));
    let is_told = |room: &Room| {
        let told = room.world().resource::<Narration>().text.to_lowercase();
        told.contains("hit") || told.contains("miss")
    };
    disk.stall(true);
    snap(&mut room, "E5");
    room.frames(12);
    assert_eq!(moves(&room, Seat::Zero), ["E5"]);
    assert!(shown(&room).sea_game.moves.is_empty() && !is_told(&room));

    disk.stall(false);
    room.world_mut().resource_mut::<Storage>().finish_saving();
    room.frames(1);
    assert_eq!(shown(&room).sea_game.moves.len(), 1);
    assert!(is_told(&room));
    let saved = Store::new(disk.folder()).saves();
    assert_eq!(saved[0].game.length(), 1);
}
