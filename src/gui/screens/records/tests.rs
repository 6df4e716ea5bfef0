use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{OnShow, Tab};
use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::tests::drive::{Drive, as_ann, cheat, launch_in};
use crate::play::{Launch, Request, Screen, import};
use crate::rules::sea::{Log, Rules};
use crate::rules::{Game, Level, Seed};

fn with_past_games(dir: &Path) -> Room {
    let mut room = Room::new(launch_in(dir));
    let export = include_bytes!("../../../../tests/fixtures/format-1/export.json");
    import(room.world_mut(), export).unwrap();
    room.press("Records");
    room
}

#[test]
fn with_no_games_the_records_lead_to_a_first_one() {
    let mut room = Room::new(as_ann(default()));
    room.press("Records");
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Setup);
}

#[test]
fn a_digit_opens_each_tab_and_each_fits_every_window() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = with_past_games(dir.path());
    for (tab, number) in Tab::ALL.into_iter().zip(1..) {
        room.type_text(&number.to_string());
        assert!(room.world().resource::<OnShow>().tab == tab);
        for (width, height) in SIZES {
            room.resize(width, height);
            assert_buttons_fit(&mut room);
        }
    }
}

#[test]
fn the_arrow_keys_turn_the_pages_of_the_log() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = with_past_games(dir.path());
    room.resize(640.0, 360.0);
    let first = room.text();
    room.key(Key::ArrowRight);
    assert_ne!(room.text(), first);
    room.key(Key::ArrowLeft);
    assert_eq!(room.text(), first);
}

#[test]
fn practice_alone_gives_no_share_of_wins() {
    let mut room = Room::new(as_ann(Launch {
        seed: Some(Seed(1)),
        ..default()
    }));
    room.ask(Request::NewGame(
        Game::Sea(Log::new(Rules::CHALLENGE)),
        Level::Normal,
    ));
    cheat(&mut room, 99);
    room.ask(Request::Leave);
    room.settle();
    room.press("Records");
    room.type_text("2");
    let text = room.text();
    assert!(
        text.contains("1 practice") && !text.contains("% won"),
        "{text}"
    );
}
