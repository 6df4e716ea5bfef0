use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::ai::sea::{Medal, Par};
use crate::gui::kit::Command;
use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::tests::drive::{Drive, as_ann};
use crate::play::{Activity, Screen};
use crate::present::help::pages;
use crate::present::setup::Title;
use crate::rules::sea::{BoatsMode, Power, Rules};
use crate::rules::tiles::Mark;
use crate::words::marks;

fn in_help() -> Room {
    let mut room = Room::new(as_ann(default()));
    room.press("Help");
    room
}

#[test]
fn the_first_page_states_the_goal_and_leads_to_the_guided_round() {
    let mut room = in_help();
    assert!(
        room.text()
            .contains("Most points wins; 21 only ends the round")
    );
    room.press("Learn by playing");
    assert_eq!(room.state::<Activity>(), Activity::Lesson);
}

#[test]
fn the_key_for_the_guided_round_works_on_a_later_page() {
    let mut room = in_help();
    room.key(Key::ArrowRight);
    room.type_text("g");
    assert_eq!(room.state::<Activity>(), Activity::Lesson);
}

#[test]
fn the_keys_reach_every_page() {
    let mut room = in_help();
    for (title, number) in Title::ALL.into_iter().zip(1..) {
        room.type_text(&number.to_string());
        for page in pages(title) {
            assert!(room.text().contains(&page.gist), "{}", page.gist);
            room.key(Key::ArrowRight);
        }
    }
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Menu);
}

#[test]
fn the_powers_are_shown_with_the_keys_that_they_are_bound_to() {
    let mut room = in_help();
    room.press("Battleboats");
    room.press("Page 6");
    let text = room.text();
    for (command, meaning) in [
        (Command::Power(Power::Missile), "Missile"),
        (Command::Power(Power::Drone), "Row"),
        (Command::DroneColumn, "Column"),
        (Command::Power(Power::Coordinates), "Coordinates"),
    ] {
        let line = format!("{}: {meaning}", command.key_name());
        assert!(text.contains(&line), "{line} in {text}");
    }
}

#[test]
fn the_help_fits_every_window() {
    let mut room = in_help();
    for (width, height) in SIZES {
        room.resize(width, height);
        assert_buttons_fit(&mut room);
    }
}

#[test]
fn the_page_on_medals_gives_their_lines() {
    let mut room = in_help();
    for (game, page, rules, unit) in [
        ("Sea Battle", "Page 9", Rules::CHALLENGE, "shots"),
        (
            "Battleboats",
            "Page 5",
            Rules::boats(BoatsMode::Expert),
            "turns",
        ),
    ] {
        room.press(game);
        room.press(page);
        let text = room.text();
        for medal in Medal::ALL {
            let line = format!("{} {unit}", Par::of(rules).unwrap().line(medal));
            assert!(text.contains(&line), "{line} in {text}");
        }
    }
}

#[test]
fn every_arrow_of_a_slow_frame_turns_a_page() {
    let mut room = in_help();
    room.settle();
    for state in [Pressed, Released].repeat(3) {
        room.key_event(Key::ArrowRight, KeyCode::ArrowRight, state);
    }
    room.settle();
    assert!(room.text().contains("Page 4 of"));
}

#[test]
fn the_page_on_marks_explains_all_six() {
    let mut room = in_help();
    room.press("Page 8: Marks");
    let text = room.text();
    for explanation in Mark::ALL.map(marks::explanation) {
        assert!(text.contains(&explanation), "{explanation} in {text}");
    }
}
