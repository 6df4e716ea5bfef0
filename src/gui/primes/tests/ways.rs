//! What the table says in dealt hands, the daily deal and a campaign.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::launch;
use super::marks::{dealt, spoken};
use super::score::assert_says;
use crate::gui::kit::Copying;
use crate::gui::screens::tests::assert_buttons_fit;
use crate::gui::tests::room::Room;
use crate::play::primes::{Phase, Table};
use crate::play::tests::drive::{Drive, as_ann};
use crate::play::{Launch, Match, Request, Screen, WallClock};
use crate::rules::tiles::campaign::{Officer, Opposition, STARTERS, Sitting};
use crate::rules::tiles::tests::hand;
use crate::rules::tiles::{Hand, Log, Mark, Rank, Round, Setup, Target};
use crate::rules::{Game, Kind, Level, Record, Seed};
use crate::words::officers::{Occasion, line};

/// Ann scores 14 and the Cook 11, of which an Echo gives 4.
const FIRST_ROUND: &[i64] = &[2, 2, 1, 5, 5, 1, 3, 3];

/// At the Cook's table, with these tiles played in each round.
fn at_cooks_table(rounds: &[&[i64]]) -> Room {
    let echo = (2, 4, Some(Mark::Echo));
    let opposition = Opposition {
        target: Target::default(),
        hand: hand([(1, 1, None), echo, (3, 1, None), (5, 2, None), (7, 1, None)]),
    };
    let round = |(tiles, first): (&&[i64], _)| Round {
        first,
        rules: opposition.against(Hand::CLASSIC),
        tiles: tiles.to_vec(),
    };
    let log = Log {
        resigned: None,
        setup: Setup::campaign(Rank::FIRST),
        rounds: rounds.iter().zip(STARTERS).map(round).collect(),
        tables: vec![Sitting {
            opposition,
            reward: None,
        }],
    };
    Room::new(as_ann(Launch {
        record: Some(Record::new(Game::Primes(log), Level::Normal)),
        seed: Some(Seed(1)),
        store: None,
    }))
}

fn play(room: &mut Room, tile: &str) {
    room.type_text(tile);
    room.settle();
}

#[track_caller]
fn assert_cook_speaks(room: &mut Room, occasion: Occasion) {
    let text = room.text();
    let is_said = |take| text.contains(&line(Officer::Cook, occasion, take, "Ann"));
    assert!((0..3).any(is_said), "no {occasion:?} in {text}");
}

fn assert_fits_a_small_phone(room: &mut Room) {
    for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
        room.resize(width, height);
        assert_buttons_fit(room);
    }
}

/// Plays the lowest tile at every turn, without waiting for the table.
fn finish_game(room: &mut Room) {
    let lowest = |table: Table| table.position_for(table.viewer())?.moves().next();
    while room.state::<Phase>() != Phase::GameOver {
        let tile = room.world_mut().run_system_cached(lowest).unwrap();
        let viewer = Record::OWNER;
        let request = tile.map(|tile| crate::play::primes::play(viewer, tile.value()));
        room.ask(request.unwrap_or(Request::Ready));
    }
    room.settle();
}

#[test]
fn an_officer_is_named_greets_reacts_and_gives_a_reason() {
    let room = &mut at_cooks_table(&[&[]]);
    let habit = Officer::Cook.habit(Rank::FIRST).to_string();
    assert_says(
        room,
        &["The Cook", &habit, "Table 1 of 8", "3 of 3 lanterns"],
    );
    assert_cook_speaks(room, Occasion::Greeting);

    play(room, "2");
    assert_cook_speaks(room, Occasion::OwnMark);
    assert_says(room, &["I played 2", "Table sum: 8"]);
    let nodes = room.tree().nodes;
    let mut labels = nodes.iter().filter_map(|(_, node)| node.label());
    assert!(labels.any(|label| label.starts_with("The Cook's 7")));
    let heard = spoken(room).to_owned();
    assert!(heard.contains("Echo gave 4 of that"), "{heard}");
    assert!(!(room.text() + &heard).to_lowercase().contains("computer"));
}

#[test]
fn the_first_round_of_a_table_has_no_winner_and_no_bonus() {
    let room = &mut at_cooks_table(&[&FIRST_ROUND[..6]]);
    play(room, "3");
    let lines = ["Marks: Ann 0, Cook 4", "Round score: Ann 14, Cook 11"];
    assert_says(room, &lines);
    assert_says(room, &["Ann leads by 3", "Round 1 of 2"]);
    assert!(!room.text().contains("bonus"));
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Officers);
}

#[test]
fn the_second_round_adds_to_the_first_and_decides_the_table() {
    let won: (&[i64], _) = (&[2, 1, 5, 2, 1, 3, 3], "5");
    let tied: (&[i64], _) = (&[2, 7, 5, 3, 1], "5");
    let lost: (&[i64], _) = (&[2, 7, 5, 5, 1], "3");
    for ((before, last), occasion, words) in [
        (won, Occasion::Lost, ["Ann 26, Cook 19", "3 of 3 lanterns"]),
        (tied, Occasion::Tied, ["Ann 18, Cook 18", "costs nothing"]),
        (lost, Occasion::Won, ["Cook takes the", "2 of 3 lanterns"]),
    ] {
        let room = &mut at_cooks_table(&[FIRST_ROUND, before]);
        assert_says(room, &["Round 2 of 2"]);
        play(room, last);
        assert_says(room, &["Round 1: Ann 14, Cook 11"]);
        assert_says(room, &words);
        assert_cook_speaks(room, occasion);
    }
}

#[test]
fn a_dealt_round_shows_what_its_marks_gave() {
    let room = &mut Room::new(dealt(&[5, 2, 1, 7]));
    assert_says(room, &["Dealt hands"]);
    play(room, "11");
    assert_says(room, &["Tile points: Ann 4, Computer 6", "Marks: Ann 6,"]);
}

#[test]
fn classics_result_invites_the_player_to_meet_the_cook() {
    let room = &mut Room::new(launch(&[]));
    finish_game(room);
    room.place_of("Meet the Cook");
    assert_fits_a_small_phone(room);
    room.type_text("o");
    room.settle();
    assert_eq!(room.state::<Screen>(), Screen::Officers);
    assert_eq!(room.record().kind(), Kind::Officers);
}

#[test]
fn the_daily_deal_names_its_level_and_ends_with_a_streak_and_a_result_to_copy() {
    let room = &mut Room::new(as_ann(default()));
    let noon: jiff::Timestamp = "2027-01-04T12:00:00Z".parse().unwrap();
    let ahead = noon.duration_since(jiff::Timestamp::now());
    room.insert_resource(WallClock { ahead });
    for label in ["Play", "Daily deal", "Start"] {
        room.press(label);
    }
    assert_says(room, &["Daily deal", "Round 1 of 3 · Easy"]);
    finish_game(room);
    assert!(room.world().resource::<Match>().counts());
    assert_says(room, &["Round 3 of 3 · Impossible", "1-day streak"]);
    room.place_of("New deal");
    assert_fits_a_small_phone(room);
    room.type_text("c");
    assert!(*room.world().resource::<Copying>() != Copying::NotAsked);
}
