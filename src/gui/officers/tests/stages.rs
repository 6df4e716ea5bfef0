//! What each stage shows, and where it leads.

use bevy::input::keyboard::Key;

use super::voyages::Voyage;
use super::{assert_shows, campaign, go_to, room_at};
use crate::gui::effects::Narration;
use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::primes::Coaching;
use crate::play::tests::drive::Drive;
use crate::play::{Request, Screen};
use crate::rules::tiles::campaign::Stage;

fn await_coach(room: &mut Room) {
    while room.world().resource::<Coaching>().is_busy() {
        room.frames(1);
    }
    room.frames(2);
}

#[test]
fn the_table_is_shown_and_told_and_help_opens_at_its_rules() {
    let mut room = room_at(Voyage::past(0).losing().beating().leading());
    let heard = room.world().resource::<Narration>().text.clone();
    for words in [
        "You face the Bosun",
        "Their tiles are 2",
        "You lead 14 to 3",
    ] {
        assert!(heard.contains(words), "{words} in {heard}");
    }
    assert_shows(
        &mut room,
        &[
            "Rank 1 · table 2 of 8",
            "2 of 3 lanterns lit",
            "3 hints left",
            "Always plays the biggest tile.",
            "Target 21",
            "Round 2 of 2: the Bosun starts.",
        ],
    );
    room.key(Key::Escape);
    room.type_text("h");
    assert_shows(&mut room, &["Beat eight officers in turn"]);
}

#[test]
fn after_a_loss_the_coach_shows_the_turning_point_and_the_table_is_played_again() {
    let mut room = room_at(Voyage::past(0).losing());
    await_coach(&mut room);
    assert_shows(
        &mut room,
        &["Lost 12 to 14", "A lantern goes out", "The turning point"],
    );
    room.place_of("You played: ");
    room.place_of("Better: ");
    let table = campaign(&room).table;
    room.key(Key::Enter);
    room.frames(2);
    let again = campaign(&room);
    assert_eq!((again.stage, again.table), (Stage::Choosing, table));
}

#[test]
fn beating_the_admiral_names_the_rank_that_it_opens_and_begins_it() {
    let mut room = room_at(Voyage::past(7).winning().but_for_a_tile());
    for _ in 0..4 {
        room.ask(Request::Ready);
    }
    room.settle();
    assert_eq!(room.state::<Screen>(), Screen::Officers);
    assert_shows(
        &mut room,
        &[
            "The wardroom is yours, Ann",
            "8 officers beaten.",
            "Rank 2 is open.",
        ],
    );
    room.press("Begin rank 2");
    let next = campaign(&room);
    assert_eq!((next.rank.get(), next.voyage().beaten), (2, 0));
}

#[test]
fn the_last_lantern_ends_the_campaign_kindly_and_opens_nothing() {
    let mut room = room_at(Voyage::past(1).losing().losing().losing());
    await_coach(&mut room);
    assert_shows(
        &mut room,
        &[
            "The last lantern is out",
            "as far as the Bosun",
            "The turning point",
        ],
    );
    assert!(!room.text().contains("is open"));
    room.key(Key::Escape);
    assert_eq!(room.state::<Screen>(), Screen::Menu);
}

#[test]
fn the_fullest_chest_and_the_ending_fit_every_window_and_come_to_rest() {
    let mut room = room_at(Voyage::past(0).seated());
    for voyage in [Voyage::past(7).seated(), Voyage::past(7).winning()] {
        go_to(&mut room, voyage);
        for (width, height) in SIZES {
            room.resize(width, height);
            assert_buttons_fit(&mut room);
        }
        room.settle();
    }
}
