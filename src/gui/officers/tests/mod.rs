mod picking;
mod stages;
pub mod voyages;

use bevy::prelude::*;
use voyages::Voyage;

use super::bench::Bench;
use crate::gui::tests::room::Room;
use crate::play::tests::drive::{Drive, as_ann};
use crate::rules::tiles::campaign::Campaign;

fn room_at(voyage: Voyage) -> Room {
    let mut room = Room::new(as_ann(default()));
    go_to(&mut room, voyage);
    room
}

/// It does not wait for rest, since the next officer's hand is being screened.
fn go_to(room: &mut Room, voyage: Voyage) {
    room.ask(voyage.resume());
    room.frames(3);
}

fn campaign(room: &Room) -> Campaign {
    room.record().tiles().unwrap().campaign().unwrap()
}

/// Of the hand that is picked.
fn values(room: &Room) -> Vec<i32> {
    let hand = room.world().resource::<Bench>().hand;
    hand.tiles().map(|tile| tile.value()).collect()
}

#[track_caller]
fn assert_shows(room: &mut Room, words: &[&str]) {
    let text = room.text();
    for words in words {
        assert!(text.contains(words), "{words} in {text}");
    }
}
