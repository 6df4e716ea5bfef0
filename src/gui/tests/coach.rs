use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui;
use serde_json::{Value, json};

use super::room::Room;
use crate::ai::coach::primes::tests::{BIGGEST, against_cook};
use crate::ai::tiles::margin;
use crate::gui::frame::Notices;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Viewport;
use crate::gui::kit::share_floor;
use crate::gui::platform::files;
use crate::gui::screens::Wanted;
use crate::play::primes::Phase;
use crate::play::tests::drive::{Drive, as_ann, launch_in};
use crate::play::{CurrentPlayer, Launch, Lesson, Request, Review, Screen, is_busy};
use crate::present;
use crate::rules::{Game, Record};

fn finish_marking(room: &mut Room) {
    while is_busy(room.world()) {
        room.update();
    }
    room.settle();
}

/// Plays the best tile until the puzzle is solved.
pub fn play_out(room: &mut Room) {
    room.settle();
    while room.state::<Phase>() == Phase::Turns {
        let position = room.world().resource::<Lesson>().position;
        let best = position
            .moves()
            .min_by_key(|&tile| margin(position.after(tile)));
        room.type_text(&best.unwrap().to_string());
        room.settle();
        assert_ne!(room.world().resource::<Lesson>().position, position);
    }
}

/// The record of a game of one round.
pub fn round_so_far(first: &str, tiles: &[i32]) -> Value {
    let rounds = [json!({"first": first, "tiles": tiles})];
    json!({"format": 1, "game": "primes", "length": 1, "rounds": rounds})
}

fn cursor(room: &Room) -> usize {
    room.world().resource::<Review>().cursor
}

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
        finish_marking(&mut room);
        [
            "Whole game",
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
            cursor(&room) == 2 && !room.text().contains("Saved as"),
            "a fresh dialog"
        );
    }
}

#[test]
fn a_game_goes_from_the_guide_through_a_hint_to_records_and_its_review() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(as_ann(Launch {
        seed: None,
        ..launch_in(dir.path())
    }));
    room.world_mut().write_message(Request::Guide);
    for tile in ["3", "7", "1"] {
        room.settle();
        room.type_text(tile);
    }
    room.settle();
    assert!(room.text().contains("Not quite"), "{}", room.text());
    room.type_text("5");
    room.settle();
    room.press("Play a game");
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
    room.press("21 With Primes, Easy");
    assert_eq!(room.state::<Phase>(), Phase::Study);
    room.key(Key::Escape);
    assert_eq!(room.state::<Screen>(), Screen::Records);
}

#[test]
fn the_arrows_step_through_a_review_and_leave_the_focus_alone() {
    let mut room = Room::new(default());
    room.drop_file("tests/fixtures/format-1/past-game.json");
    finish_marking(&mut room);
    room.key(Key::Home);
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
    assert_eq!(cursor(&room), 1);
}

#[test]
fn a_review_opens_on_its_turning_point_and_a_key_or_the_graph_moves_from_it() {
    let mut room = Room::new(default());
    room.drop_file("tests/fixtures/format-1/past-game.json");
    finish_marking(&mut room);
    let turning_point = cursor(&room);
    assert!(turning_point > 0 && room.text().contains("Turning point"));
    let (_, panel) = share_floor(&Viewport::new(1280.0, 720.0, 1.0));
    room.click(panel.right_bottom() - egui::vec2(14.0, 140.0));
    assert_eq!(cursor(&room), room.world().resource::<Review>().length());
    room.type_text("p");
    assert_eq!(cursor(&room), turning_point);
}

#[test]
fn a_puzzle_is_picked_by_its_idea_and_played_out_for_a_star_at_every_size() {
    for (width, height) in [(1280, 720), (360, 640), (640, 360)] {
        let mut room = Room::sized(as_ann(default()), width, height);
        room.type_text("p");
        room.press("Leave no good reply, 0 of 10 solved");
        room.press("Puzzle 46, a win in 2");
        play_out(&mut room);
        assert!(room.text().contains("First try!"), "{}", room.text());
        assert!(room.world().resource::<Lesson>().played > 2);
        room.key(Key::Escape);
        room.place_of("Puzzle 46, solved at the first try");
        assert!(room.text().contains("1 of 61 solved") && room.text().contains("1 star"));
        room.press("Higher target");
        assert!(room.text().contains("0 of 45 solved"));
    }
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

#[test]
fn a_loss_with_no_mistake_opens_on_why_it_could_not_have_been_won() {
    let mut room = Room::new(as_ann(default()));
    let record = round_so_far("computer", &[1, 1, 2, 2, 5, 5, 3, 3]).to_string();
    files::receive(
        room.world_mut(),
        Wanted::Game,
        "game.json",
        record.as_bytes(),
    );
    room.settle();
    let text = room.text();
    assert!(
        text.contains("This round could not have been won."),
        "{text}"
    );
    assert!(text.contains("Your lead in the round") && !text.contains("Accuracy"));
    room.press("Whole game");
    assert!(room.text().contains("Round 1 could not have been won"));
}

#[test]
fn the_guided_round_opens_on_the_goal_and_keeps_its_answer_from_the_preview() {
    let mut room = Room::new(as_ann(default()));
    room.type_text("2");
    room.key(Key::Enter);
    room.settle();
    assert!(
        room.text()
            .contains("Most points wins; 21 only ends the round.")
    );
    for tile in ["3", "7"] {
        room.type_text(tile);
        room.settle();
    }
    for _ in 0..3 {
        room.key(Key::ArrowRight);
        let text = room.text();
        assert!(
            text.contains("Which?") && !text.contains("You win"),
            "{text}"
        );
    }
}

#[test]
fn a_puzzle_from_dealt_hands_is_picked_by_its_grade_and_played_out_for_a_star() {
    let mut room = Room::sized(as_ann(default()), 360, 640);
    room.type_text("p");
    room.tab_to("Dealt hands");
    finish_marking(&mut room);
    room.press("Look 3 ahead, 0 of 5 solved");
    room.press("Puzzle 11, a win in 2");
    room.settle();
    assert!(room.text().contains("you must look 3 tiles ahead"));
    play_out(&mut room);
    assert!(room.text().contains("First try!"), "{}", room.text());
    room.key(Key::Escape);
    room.place_of("Puzzle 11, solved at the first try");
    room.press("Next set");
    finish_marking(&mut room);
    assert!(room.text().contains("Set 2") && room.text().contains("0 of 30 solved"));
    room.press("Classic");
    assert!(room.text().contains("0 of 61 solved"));
}

#[test]
fn a_campaigns_review_names_the_officer_and_offers_no_retry() {
    let mut room = Room::new(as_ann(default()));
    let record = Record::new(Game::Primes(against_cook(&[BIGGEST; 3])), default());
    room.world_mut().write_message(Request::Open(record.into()));
    room.settle();
    let text = room.text();
    assert!(
        text.contains("Cook, round") && text.contains("Your lead at each table"),
        "{text}"
    );
    room.type_text("t");
    assert!(!text.contains("Try again") && room.state::<Phase>() == Phase::Study);
}
