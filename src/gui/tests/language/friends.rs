use bevy::input::keyboard::Key::{ArrowDown, Enter, Escape};

use super::assert_no_english;
use crate::play::tests::drive::as_ann;
use crate::words::say;

#[test]
fn the_ways_to_meet_a_friend_are_translated() {
    assert_no_english(as_ann, |tour| {
        tour.keys("j", "Join");
        tour.choose(say!("join-server"), "Server");
        tour.keys("%", "Server");
        tour.hit(Enter, "Server");
        tour.hit(Escape, "Join");
        tour.hit(Escape, "Menu");
        tour.keys("2", "Setup");
        tour.choose(say!("setup-two"), "Setup");
        tour.hit(Enter, "Invite");
        tour.hit(ArrowDown, "Invite");
        tour.hit(ArrowDown, "Invite");
        tour.keys("7", "Invite");
    });
}
