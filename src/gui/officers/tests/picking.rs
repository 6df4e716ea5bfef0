//! Choosing a hand, and a reward.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;

use super::voyages::{FIRST_PRIZE, Voyage};
use super::{assert_shows, campaign, room_at, values};
use crate::gui::art::Picture;
use crate::gui::effects::Narration;
use crate::gui::frame::Overlay;
use crate::gui::officers::bench::{Bench, Piece};
use crate::gui::tests::room::Room;
use crate::play::Screen;
use crate::play::tests::drive::Drive;
use crate::rules::tiles::campaign::{Campaign, Officer, Reward, Stage};
use crate::rules::tiles::{Hand, Mark, Rank, Tile};

fn tap(room: &mut Room, label: &str) {
    let place = room.place_of(label);
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        room.finger(phase, place);
        room.frames(2);
    }
}

fn drag(room: &mut Room, from: &str, to: &str) {
    let (from, to) = (room.place_of(from), room.place_of(to));
    room.hold(from);
    room.pointer(from.lerp(to, 0.5));
    room.frames(1);
    room.release(to);
}

#[test]
fn the_round_is_played_with_the_hand_that_is_picked() {
    let mut room = room_at(Voyage::past(1).seated());
    assert_eq!(values(&room), [1, 2, 3, 5, 7]);
    room.press("Your 13");
    room.press("Your 7");
    room.press("Play round 1");
    assert_eq!(room.state::<Screen>(), Screen::Primes);
    let hand = campaign(&room).hand;
    assert!(hand.holds(FIRST_PRIZE) && !hand.holds(Tile::SEVEN));
}

#[test]
fn a_hand_is_changed_by_touch_by_dragging_and_by_a_screen_reader_but_keeps_its_5() {
    let mut room = room_at(Voyage::past(1).seated());
    drag(&mut room, "Your 13", "Your 5");
    assert_eq!(values(&room), [1, 2, 3, 5, 7]);
    drag(&mut room, "Your 13", "Your 2");
    assert_eq!(values(&room), [1, 3, 5, 7, 13]);
    tap(&mut room, "Your 1 (");
    tap(&mut room, "Your 2");
    assert_eq!(values(&room), [2, 3, 5, 7, 13]);
    room.activate("Your 1 (");
    room.activate("Your 3");
    assert_eq!(values(&room), [1, 2, 5, 7, 13]);
    let heard = &room.world().resource::<Narration>().text;
    assert!(heard.contains("Your hand is 1 (5 points), 2"), "{heard}");
}

#[test]
fn a_spare_takes_the_place_of_the_same_value_at_once() {
    let mut room = room_at(Voyage::past(2).seated());
    room.press("Your 13 (1 point, Falling)");
    room.press("Your 7");
    room.press("Your 13 (1 point, Echo)");
    room.press("Play round 1");
    let thirteen = campaign(&room).hand.with_value(13);
    assert_eq!(thirteen.and_then(Tile::mark), Some(Mark::Echo));
}

#[test]
fn the_keys_alone_change_a_hand_and_escape_puts_a_tile_down_before_it_pauses() {
    let mut room = room_at(Voyage::past(1).seated());
    room.key(Key::ArrowRight);
    room.key(Key::Space);
    assert_shows(&mut room, &["swap with the 1."]);
    room.key(Key::Escape);
    assert_eq!(room.state::<Overlay>(), Overlay::None);

    room.key(Key::ArrowRight);
    room.key(Key::ArrowRight);
    room.key(Key::Space);
    room.tab_to("Your 13");
    assert_eq!(values(&room), [1, 3, 5, 7, 13]);
    room.key(Key::Escape);
    assert_eq!(room.state::<Overlay>(), Overlay::Pause);
    room.key(Key::Escape);
    room.key(Key::Enter);
    assert!(campaign(&room).hand.holds(FIRST_PRIZE));
}

#[test]
fn only_a_mark_that_cannot_fire_is_dimmed_and_says_so() {
    let mut room = room_at(Voyage::past(3).seated());
    let world = room.world_mut();
    let mut pictures = world.query::<&Picture>();
    let texts = pictures.iter(world).map(|it| it.drawing().texts());
    let dimmed = texts.filter(|it| it.contains(&"Cannot fire".into()));
    let dimmed: Vec<_> = dimmed.flatten().collect();
    // A 13 after a 13 would bust, but a 13 can make a prime.
    let is_dimmed = |mark: Mark| dimmed.contains(&mark.to_string());
    let marks = [Mark::Falling, Mark::Echo, Mark::Prime];
    assert_eq!(marks.map(is_dimmed), [true, true, false]);
    room.focus("Your 13 (1 point, Falling)");
    assert_shows(
        &mut room,
        &["Falling adds 3", "It cannot fire at this table."],
    );
}

#[test]
fn a_reward_waits_for_a_pick_and_then_goes_into_the_chest() {
    let mut room = room_at(Voyage::past(0).winning());
    room.key(Key::Enter);
    assert_eq!(campaign(&room).officer, Officer::Cook);
    room.press("Their 13");
    room.key(Key::Enter);
    let campaign = campaign(&room);
    assert_eq!(campaign.officer, Officer::Bosun);
    assert!(campaign.chest.holds(FIRST_PRIZE));
}

#[test]
fn a_mark_moves_only_onto_an_unmarked_tile() {
    let mut room = room_at(Voyage::past(1).winning());
    room.press("Their 13");
    room.press("Your 13");
    room.place_of("Take the 13");
    room.press("Your 3");
    room.press("Put Echo on your 3");
    let chest = campaign(&room).chest;
    assert!(chest.holds(Tile::THREE.with_mark(Mark::Echo)));
    assert_eq!(chest.tiles().count(), 6);
}

#[test]
fn an_officers_tile_of_a_value_in_the_hand_is_a_reward_and_no_swap() {
    let mut campaign = Campaign::new(Rank::FIRST);
    campaign.stage = Stage::Reward;
    let mut bench = Bench::new(campaign);
    let seven = Tile::new(7, 4).with_mark(Mark::Anchor);
    bench.press(Piece::theirs(seven));
    assert_eq!(bench.reward(), Some(Reward::Take(seven)));
    assert_eq!(bench.hand, Hand::CLASSIC);
}
