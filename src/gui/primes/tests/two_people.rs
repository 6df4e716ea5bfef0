//! Two people at one table.

use bevy::input::keyboard::Key;

use super::marks::{ECHO_TWO, dealt, far_card, spoken};
use super::*;
use crate::gui::frame::preferences::Preferences;
use crate::play::{Request, Review};
use crate::rules::{Seat, Seating};

/// The same game, with Bob in the computer's seat.
fn for_two(mut launch: Launch) -> Launch {
    let seating = Seating::two_people("Ann".parse().ok(), "Bob".parse().ok());
    launch.record.as_mut().unwrap().seating = Some(seating);
    launch
}

/// Types each tile once the turn has passed.
fn take_turns(room: &mut Room, tiles: &str) {
    for tile in tiles.chars() {
        room.type_text(&tile.to_string());
        room.settle();
    }
}

/// What is on the screen and what has just been said, none of which is to "you".
fn told(room: &mut Room) -> String {
    let told = all_words(room);
    let lower = told.to_lowercase();
    let mut words = lower.split(|letter: char| !letter.is_alphabetic());
    let banned = ["you", "your", "their", "computer", "hint", "i", "my", "me"];
    assert!(!words.any(|word| banned.contains(&word)), "{told}");
    told
}

#[test]
fn each_plays_from_their_own_side_by_mouse_and_by_touch() {
    let mut room = Room::sized(for_two(launch(&[])), 390, 844);
    let anns = card(&mut room, Tile::SEVEN);
    let bobs = far_card(&mut room, Tile::SEVEN);
    room.click(bobs);
    assert_eq!(refusal(&room), "Those are Bob's tiles. It is Ann's turn.");
    room.click(anns);
    room.settle();
    assert_eq!(far_card(&mut room, Tile::SEVEN), bobs);
    assert!(bobs.y < tray(&room).top() && told(&mut room).contains("Bob's turn"));

    tap(&mut room, bobs);
    room.settle();
    assert!(told(&mut room).contains("Bob's 7: scores 1, makes 14. The scores are level."));
    tap(&mut room, bobs);
    room.settle();
    assert_eq!(room.total(), 14);
    assert!(told(&mut room).contains("Ann's turn"));
}

#[test]
fn a_second_press_plays_nothing_for_the_other_person_even_with_no_motion() {
    let mut room = Room::new(for_two(launch(&[])));
    for (is_still, tile, total) in [(false, "3", 3), (true, "7", 10)] {
        room.world_mut()
            .resource_mut::<Preferences>()
            .system_is_still = is_still;
        room.type_text(&tile.repeat(3));
        assert!(!room.text().lines().any(|line| line.ends_with("'s turn")));
        room.settle();
        assert_eq!((room.total(), refusal(&room)), (total, ""));
    }
}

#[test]
fn undo_takes_back_one_tile_and_there_is_no_hint() {
    let mut room = Room::new(for_two(launch(&[3, 1, 5])));
    take_turns(&mut room, "hu");
    assert_eq!((room.total(), room.record().hints), (4, 0));
    assert!(told(&mut room).contains("Ann's turn"));
    take_turns(&mut room, "u2");
    assert_eq!(room.total(), 5);
    assert!(spoken(&room).starts_with("Bob plays 2 and scores 4."));
}

#[test]
fn the_far_person_lays_out_both_hands_by_name() {
    let mut room = Room::new(for_two(dealt(&[5])));
    room.type_text("l");
    let two = far_card(&mut room, ECHO_TWO);
    room.click(two);
    room.type_text("1");
    room.key(Key::Enter);
    assert!(spoken(&room).starts_with("Ann's 1: scores 5, makes 8."));
    assert!(told(&mut room).contains("Try a tile for Bob."));
    room.key(Key::Escape);
    room.settle();
    assert!(room.total() == 5 && told(&mut room).contains("Bob's turn"));
}

#[test]
fn a_round_is_summed_up_and_reviewed_under_both_names() {
    let mut room = Room::new(for_two(launch(&[7, 7, 3, 1, 1])));
    assert!(told(&mut room).contains("Bob's 2: scores 4, makes 21. Bob wins 7 to 6."));
    take_turns(&mut room, "2");
    assert!(told(&mut room).contains("Bob wins the round"));
    take_turns(&mut room, "r");
    let text = told(&mut room);
    assert!(text.contains("if Bob answers with the 2") && !text.contains("Try again"));
    room.key(Key::Home);
    assert!(told(&mut room).contains("Accuracy: Ann "));
    for _ in 0..room.world().resource::<Review>().length() {
        room.key(Key::ArrowRight);
        told(&mut room);
    }

    room.key(Key::Escape);
    room.press("Next round");
    room.type_text("5");
    room.settle();
    assert_eq!(room.total(), 0, "a key only skips the opening");
    assert!(told(&mut room).contains("'s turn"));
}

#[test]
fn the_result_names_who_resigned_and_who_starts_the_rematch() {
    let mut room = Room::new(for_two(launch(&[3])));
    room.insist(Request::Resign(Seat::Zero));
    room.settle();
    let text = told(&mut room);
    assert!(text.contains("Bob wins the game") && text.contains("Ann resigned."));
    room.press("Rematch: Bob starts");
    assert!(told(&mut room).contains("It is Bob's turn to start."));
    room.settle();
    assert_eq!(room.record().game.turn(), Some(Seat::One));

    room.insist(Request::Resign(Seat::One));
    room.settle();
    assert!(told(&mut room).contains("Ann leads Bob 1–0"));
}
