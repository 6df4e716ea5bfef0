//! Seats in online games, in an export.

use jiff::Timestamp;

use crate::protocol::Stage;
use crate::rules::{Seat, SeatNumber};
use crate::store::{RoomSave, Store};

const EXPORT: &str = include_str!("../../../tests/fixtures/format-3/export.json");

/// A store with Ben's seat in the middle of a battle, and that seat.
fn seated() -> (Store, RoomSave) {
    let mut store = Store::in_memory();
    let imported = store.import(EXPORT.as_bytes()).unwrap();
    assert_eq!(imported.saves, 1);
    assert!(imported.players.contains("Ben"));
    let room = store.rooms().remove(0);
    (store, room)
}

/// How many saves `store` takes from `other`.
fn merge(store: &mut Store, other: &mut Store) -> usize {
    let export = other.export().unwrap();
    store.import(export.as_bytes()).unwrap().saves
}

fn later() -> Timestamp {
    "2030-01-01T00:00:00Z".parse().unwrap()
}

/// Ada resigns, and Ben sees her fleet.
fn end(room: &mut RoomSave, wants_rematch: bool) {
    let view = room.view.as_mut().unwrap();
    (view.phase, view.turn) = (Stage::Over, None);
    view.resigned = Some(SeatNumber(Seat::Zero));
    view.seats[1].as_mut().unwrap().wants_rematch = wants_rematch;
    view.record = Some(serde_json::json!({
        "format": 2, "game": "sea-battle", "seats": [{"name": "Ada"}, {"name": "Ben"}],
        "fleets": [["a1-b1", "c7-c7"], ["a1-b1", "j10-j10"]], "moves": [],
    }));
    assert_eq!(room.known().unwrap().stage, Stage::Over);
}

#[test]
fn a_seat_goes_through_an_export_unchanged_and_once() {
    let (mut store, room) = seated();
    assert_eq!(store.export().unwrap(), EXPORT);
    assert_eq!(store.import(EXPORT.as_bytes()).unwrap().saves, 0);
    assert_eq!(store.rooms(), [room]);
}

#[test]
fn of_two_copies_of_a_seat_the_later_is_kept() {
    let ((mut early, _), (mut late, mut room)) = (seated(), seated());
    late.save_room(&mut room, later());
    assert_eq!(merge(&mut late, &mut early), 0);
    assert_eq!(merge(&mut early, &mut late), 1);
    assert_eq!(early.rooms(), [room]);
}

#[test]
fn a_seat_outlives_its_game_only_for_a_rematch() {
    for wants_rematch in [false, true] {
        let ((mut playing, _), (mut ended, mut room)) = (seated(), seated());
        end(&mut room, wants_rematch);
        ended.save_room(&mut room, later());
        let kept = Vec::from_iter(wants_rematch.then_some(room));
        merge(&mut ended, &mut playing);
        merge(&mut playing, &mut ended);
        for mut store in [playing, ended] {
            assert_eq!((store.rooms(), store.games().len()), (kept.clone(), 1));
        }
    }
}

#[test]
fn a_hosted_room_stays_with_its_server() {
    let (mut host, mut room) = seated();
    room.is_hosted_here = true;
    host.save_room(&mut room, later());
    let mut elsewhere = Store::in_memory();
    assert_eq!(merge(&mut elsewhere, &mut host), 0);
    assert_eq!(elsewhere.rooms(), []);
}

#[test]
fn a_seat_with_an_impossible_view_is_refused() {
    let export = EXPORT.replace("miss", "sunk");
    let refusal = Store::in_memory().import(export.as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("rooms/"), "{refusal}");
}
