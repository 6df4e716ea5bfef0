use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::gui::screens::tests::{SIZES, assert_buttons_fit};
use crate::gui::tests::room::Room;
use crate::play::primes::{Rounds, play, request};
use crate::play::sea::Placement;
use crate::play::tests::drive::{Drive, as_ann, cheat, launch_in};
use crate::play::{Activity, Launch, OpenRank, Request, Screen};
use crate::present::setup::Way;
use crate::rules::sea::{RuleSet, Turn};
use crate::rules::tiles::{Hand, Rank};
use crate::rules::{Game, Kind, Level, Record};

fn press_each(room: &mut Room, labels: &[&str]) {
    labels.iter().for_each(|label| room.press(label));
}

/// Launches the game again, and makes two clicks.
fn return_to(dir: &Path, start: &str) -> Room {
    let mut room = Room::new(launch_in(dir));
    press_each(&mut room, &["Play", start]);
    room
}

#[test]
fn a_newcomer_starts_with_the_guided_round_and_can_skip_it_in_one_press() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "Start"]);
    assert_eq!(room.state::<Activity>(), Activity::Lesson);
    room.ask(Request::Leave);
    press_each(&mut room, &["Play", "Start. Classic"]);
    assert_eq!(room.state::<Activity>(), Activity::Live);

    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "Skip to Classic"]);
    assert_eq!(room.state::<Screen>(), Screen::Primes);
    assert_eq!(room.state::<Activity>(), Activity::Live);
}

#[test]
fn the_last_card_game_starts_again_in_two_clicks_with_all_its_choices() {
    for (width, height, rounds) in [(1280, 720, "Rounds: 4"), (390, 844, "Rounds, 3: more")] {
        let dir = tempfile::tempdir().unwrap();
        let mut room = Room::sized(as_ann(launch_in(dir.path())), width, height);
        press_each(&mut room, &["Play", "Classic", "Hard", rounds, "Options"]);
        press_each(&mut room, &["Take turns to start: On", "Done", "Start"]);

        let record = return_to(dir.path(), "Start").record();
        let Game::Primes(log) = record.game else {
            panic!("another game")
        };
        assert_eq!(record.level, Level::Hard);
        assert_eq!((log.setup.length.get(), log.setup.alternate), (4, true));
    }
}

#[test]
fn the_last_game_at_sea_starts_again_in_two_clicks() {
    let dir = tempfile::tempdir().unwrap();
    for (title, way, start, kind) in [
        ("Battleboats", "Expert", "Start", Kind::BattleboatsExpert),
        ("Sea Battle", "Challenge", "Start", Kind::Challenge),
        ("Sea Battle", "Daily", "Continue", Kind::Daily),
    ] {
        let mut room = Room::new(as_ann(launch_in(dir.path())));
        press_each(&mut room, &["Play", title, way, "Start"]);
        assert_eq!(return_to(dir.path(), start).record().kind(), kind);
    }
}

#[test]
fn a_saved_game_has_a_ribbon_and_a_warning() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "Sea Battle", "Challenge"]);
    assert!(!room.text().contains("Saved"));
    room.press("Start");
    cheat(&mut room, 2);
    room.ask(Request::Leave);
    room.press("Play");
    let text = room.text();
    assert!(text.contains("Saved · turn 3"), "{text}");
    assert!(text.contains("This replaces your saved game"), "{text}");
}

#[test]
fn escape_closes_the_options_and_then_the_set_up() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "Sea Battle"]);
    room.type_text("o");
    room.press("Hide wrecks: On");
    room.key(Key::Escape);
    assert!(
        room.text()
            .contains("Custom: One shot a turn · Wrecks hidden")
    );
    room.key(Key::Escape);
    assert_eq!(room.state::<Screen>(), Screen::Menu);
}

#[test]
fn the_arrows_reach_every_way_and_each_fits_every_window() {
    let mut room = Room::new(as_ann(default()));
    room.type_text("2");
    room.key(Key::ArrowLeft);
    room.press("Impossible");
    for way in Way::ALL {
        assert_eq!(room.world().resource::<super::Setup>().draft.way(), way);
        for (width, height) in SIZES {
            room.resize(width, height);
            assert_buttons_fit(&mut room);
        }
        room.key(Key::ArrowRight);
    }
}

#[test]
fn the_other_ways_to_play_leave_classics_choices_alone() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "Classic", "Rounds: 4", "Options"]);
    press_each(&mut room, &["Take turns to start: On", "Done", "Start"]);
    let classic = room.record().game.afresh();
    for (way, kind) in [
        ("Dealt hands", Kind::Dealt),
        ("The Officers", Kind::Officers),
    ] {
        room.ask(Request::Leave);
        press_each(&mut room, &["Play", way, "Start"]);
        assert_eq!(room.record().kind(), kind);
    }
    room.ask(Request::Leave);
    room.press("Play");
    room.place_of("Start. The Officers · Rank 1");
    press_each(&mut room, &["Classic", "Start"]);
    assert_eq!(room.record().game.afresh(), classic);
}

#[test]
fn a_saved_campaign_is_named_and_can_be_continued_from_its_card() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "The Officers", "Start"]);
    room.settle();
    let campaign = room.world().resource::<Rounds>().campaign.clone().unwrap();
    room.ask(request(campaign.deal(Hand::CLASSIC).unwrap()));
    room.ask(Request::Ready);
    room.ask(play(Record::OWNER, 1));
    let id = room.record().id;
    room.ask(Request::Leave);
    room.place_of("Continue: The Officers, table 1 of 8");
    press_each(&mut room, &["Play", "Start"]);
    let text = room.text();
    assert!(
        text.contains("The Officers, rank 1, table 1 of 8"),
        "{text}"
    );
    press_each(&mut room, &["Keep it", "Continue"]);
    assert_eq!(room.record().id, id);
}

#[test]
fn the_open_ranks_are_offered_with_the_highest_chosen() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "The Officers"]);
    room.insert_resource(OpenRank(Rank::of(4)));
    room.place_of("Start. The Officers · Rank 4");
    room.press("Rank 2");
    assert!(room.text().contains("Rank 2: No officer shows a reply."));
    for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
        room.resize(width, height);
        assert_buttons_fit(&mut room);
    }
}

#[test]
fn each_set_of_rules_is_one_digit_away_and_is_remembered() {
    let dir = tempfile::tempdir().unwrap();
    let unseeded = Launch {
        seed: None,
        ..launch_in(dir.path())
    };
    let mut room = Room::sized(as_ann(unseeded), 360, 640);
    press_each(&mut room, &["Play", "Sea Battle"]);
    for (set, digit) in RuleSet::ALL.into_iter().zip(1..) {
        room.type_text(&digit.to_string());
        assert!(room.text().contains(&format!("{set}: ")), "{}", room.text());
        room.key(Key::Enter);
        assert_eq!(room.world().resource::<Placement>().rules, set.rules());
        room.key(Key::Escape);
    }
    press_each(
        &mut room,
        &["Russian rules", "Place ships", "Random", "Ready"],
    );
    let room = return_to(dir.path(), "Place ships");
    let rules = room.world().resource::<Placement>().rules;
    assert_eq!(rules, RuleSet::Russian.rules());
}

#[test]
fn each_part_changes_alone_and_a_fleet_with_no_room_is_refused() {
    let mut room = Room::new(as_ann(default()));
    press_each(&mut room, &["Play", "Sea Battle", "Options"]);
    press_each(
        &mut room,
        &["A turn: Again", "Launch, 0: more", "Ships may touch: Off"],
    );
    assert!(room.text().contains("Custom rules"));
    for ship in ["Aircraft Carrier", "Battleship", "Cruiser", "Destroyer"] {
        for count in [1, 2] {
            room.press(&format!("{ship}, {count}: more"));
        }
    }
    assert!(room.text().contains("cannot be laid out"));
    press_each(&mut room, &["Done", "Place ships"]);
    assert_eq!(room.state::<Screen>(), Screen::Setup);
    assert!(room.text().contains("cannot be laid out"));

    press_each(
        &mut room,
        &["Options", "Ships may touch: On", "Done", "Place ships"],
    );
    let rules = room.world().resource::<Placement>().rules;
    assert_eq!(
        (rules.turn, rules.fleet.0),
        (Turn::Again, [3, 3, 3, 3, 1, 1])
    );
}
