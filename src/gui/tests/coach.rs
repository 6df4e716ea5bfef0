use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::room::Room;
use crate::gui::frame::Notices;
use crate::gui::frame::preferences::Preferences;
use crate::gui::platform::files;
use crate::gui::screens::Wanted;
use crate::play::primes::Phase;
use crate::play::tests::drive::{Drive, launch_in};
use crate::play::{CurrentPlayer, Launch, Review, Screen};
use crate::present;

#[test]
fn a_dropped_record_is_reviewed_shared_and_retried_at_every_size() {
    for (width, height) in [(1280, 720), (360, 640), (640, 360)] {
        let dir = tempfile::tempdir().unwrap();
        let mut room = Room::sized(launch_in(dir.path()), width, height);
        room.drop_file("Cargo.toml");
        assert!(
            room.world().resource::<Notices>()[0]
                .starts_with("Cargo.toml cannot be opened: it is not valid JSON")
        );
        room.press("OK");
        room.drop_file("tests/fixtures/format-1/past-game.json");
        [
            "Next move",
            "Next move",
            "Share",
            "Save it as a file",
            "Done",
        ]
        .into_iter()
        .for_each(|label| room.press(label));
        let review = room.world().resource::<Review>();
        let file =
            std::fs::read_to_string(dir.path().join("shared").join(review.record.file_name()))
                .unwrap();
        assert_eq!(
            (present::review::heading(review).as_str(), file),
            ("Zoë hit at E5", review.record.to_json())
        );
        room.press("Try again");
        assert!(room.record().is_practice() && room.record().summary().shots == 1);
        ["Menu", "Back to the review", "Share"]
            .into_iter()
            .for_each(|label| room.press(label));
        assert!(
            room.world().resource::<Review>().cursor == 2 && !room.text().contains("Saved as"),
            "a fresh dialog"
        );
    }
}

#[test]
fn a_game_goes_from_the_guide_through_a_hint_to_records_and_its_review() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(Launch {
        seed: None,
        ..launch_in(dir.path())
    });
    room.type_text("2");
    room.type_text("Ann");
    room.key(Key::Enter);
    room.press("New here? Take a guided round");
    for tile in ["3", "7", "5"] {
        room.type_text(tile);
        room.settle();
        room.key(Key::Enter);
    }
    assert_eq!(room.state::<Screen>(), Screen::Setup);
    room.type_text("1");
    room.key(Key::Enter);
    room.settle();
    room.type_text("h");
    assert!(room.question().is_some() && !room.record().is_practice());
    while room.state::<Phase>() != Phase::GameOver {
        room.key(Key::Enter);
        room.settle();
    }
    room.type_text("mr");
    room.key(Key::Escape);
    room.type_text("p");
    room.key(Key::Enter);
    room.type_text("12357");
    assert_eq!(
        room.world()
            .resource::<CurrentPlayer>()
            .progress
            .solved
            .len(),
        1
    );
    room.key(Key::Escape);
    room.key(Key::Escape);
    room.type_text("r");
    ["Results", "Progress", "Rankings", "Games"]
        .into_iter()
        .for_each(|label| room.press(label));
    room.press("21 With Primes, Normal");
    assert_eq!(room.state::<Phase>(), Phase::Study);
    room.key(Key::Escape);
    assert_eq!(room.state::<Screen>(), Screen::Records);
}

#[test]
fn the_arrows_step_through_a_review_and_leave_the_focus_alone() {
    let mut room = Room::new(default());
    room.drop_file("tests/fixtures/format-1/past-game.json");
    room.focus("Next mistake");
    for key in [
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
    ] {
        room.key(key);
        assert_eq!(room.focused(), "Next mistake");
    }
    assert_eq!(room.world().resource::<Review>().cursor, 1);
}

#[test]
fn an_import_shows_its_games_at_once_and_every_place_of_a_ranking_can_be_found() {
    let dir = tempfile::tempdir().unwrap();
    let faster: String = (1..=12)
        .map(|day| format!("20  2026-01-{day:02}T08:00:00  Ada\n"))
        .collect();
    std::fs::write(dir.path().join("record.txt"), faster).unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    let export = include_bytes!("../../../tests/fixtures/format-1/export.json");
    for (bytes, notice) in [
        (&export[..99], "Nothing has changed."),
        (export, "Imported 11 past games"),
    ] {
        files::receive(room.world_mut(), Wanted::Export, "all.json", bytes);
        assert!(room.text().contains(notice), "{}", room.text());
        room.press("OK");
    }
    assert!(
        room.text().contains("Welcome aboard, Zoë")
            && room.world().resource::<Preferences>().volume == 6
    );
    room.press("Continue: Sea Battle, turn 5");
    ["Menu", "Main menu", "Records", "Rankings"]
        .into_iter()
        .for_each(|label| room.press(label));
    room.press("Next places");
    assert!(
        room.text().contains("Place 13: 27 shots, by Zoë"),
        "{}",
        room.text()
    );
}
