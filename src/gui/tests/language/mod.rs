//! In another language no English is left on any screen, nor in what a screen reader is given.
//! In the real ones nothing is clipped, and nothing keeps the language from before a change.

mod choosing;
mod friends;
mod sea;

use std::collections::BTreeSet;

use bevy::input::keyboard::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape};
use bevy::prelude::*;
use serde_json::{Value, json};

use super::coach::{play_out, round_so_far};
use super::tour::{Tour, Words};
use crate::ai::coach::primes::tests::{BIGGEST, against_cook};
use crate::ai::tiles::margin;
use crate::gui::frame::Sheet;
use crate::gui::officers::tests::voyages::Voyage;
use crate::gui::platform::files;
use crate::gui::screens::{ShareOutcome, Wanted, erasure, farewell};
use crate::play::sea::Sea;
use crate::play::tests::drive::{as_ann, enemy_squares, launch_in};
use crate::play::{Honour, Launch, Lesson, Match};
use crate::present::puzzles::PuzzleList;
use crate::present::setup::Title;
use crate::present::{help, honours, saves};
use crate::rules::sea::{BoatsMode, Square};
use crate::rules::{Game, Kind, Level, Record, Seat};
use crate::words::tests::english_in;
use crate::words::{Language, say};

const SIZES: [[u32; 2]; 2] = [[1280, 720], [360, 640]];
const PLAYERS: [&str; 3] = ["Ann", "Bob", "Zoë"];
const CREDITS: &str = include_str!("../../../../assets/credits.txt");
const EXPORT: &[u8] = include_bytes!("../../../../tests/fixtures/format-1/export.json");

/// The words that should have been translated: all but the names of players, files, crates and
/// the crates' licences.
fn untranslated(text: &str) -> Vec<String> {
    let is_credit = |line: &str| line.split(": ").any(|part| part == text);
    // A debug build of egui says this when a tour opens a new dialog in every frame.
    let is_from_egui = text.starts_with("egui PERF WARNING");
    let is_a_language = Language::ALL.map(Language::name).contains(&text) || text == "Chinese";
    if is_from_egui || is_a_language || CREDITS.lines().any(is_credit) {
        return Vec::new();
    }
    let text = CREDITS
        .lines()
        .fold(text.to_owned(), |text, line| text.replace(line, ""));
    let is_file = |word: &&str| word.contains(".json") || word.contains(".txt");
    let words: Vec<_> = text
        .split_whitespace()
        .filter(|word| !is_file(word))
        .collect();
    english_in(&words.join(" "), &PLAYERS)
}

/// Takes a tour at each size, from a new folder that `prepare` may add to.
fn assert_no_english(prepare: fn(Launch) -> Launch, visit: fn(&mut Tour)) -> [Words; 2] {
    let tours = SIZES.map(|size| {
        let dir = tempfile::tempdir().unwrap();
        let mut tour = Tour::begin(prepare(launch_in(dir.path())), size);
        visit(&mut tour);
        let words = tour.end();
        for (source, texts) in [
            ("painted", &words.painted),
            ("in the accessibility tree", &words.in_tree),
            ("narrated", &words.narrated),
            ("reported to the page", &words.reported),
        ] {
            assert!(has_accents(texts), "no words {source}");
            assert_translated(texts, source, size);
        }
        // Only the card table's drawings have words.
        assert_translated(&words.in_drawings, "in a drawing", size);
        words
    });
    let faults = tours.each_ref().map(|words| &words.faults);
    let is_clean = faults.iter().all(|faults| faults.is_empty());
    assert!(is_clean, "at {SIZES:?}: {faults:#?}");
    tours
}

fn has_accents(texts: &BTreeSet<String>) -> bool {
    texts.iter().any(|text| !text.is_ascii())
}

fn assert_translated(texts: &BTreeSet<String>, source: &str, size: [u32; 2]) {
    let has_english = |text: &&String| !untranslated(text).is_empty();
    let english: Vec<_> = texts.iter().filter(has_english).collect();
    assert!(
        english.is_empty(),
        "English {source} at {size:?}: {english:#?}"
    );
}

fn as_stranger(launch: Launch) -> Launch {
    launch
}

/// With no chosen seed a game counts, so a hint is asked about and a result is ranked.
fn as_ann_in_earnest(launch: Launch) -> Launch {
    as_ann(Launch {
        seed: None,
        ..launch
    })
}

/// Brings in Zoë, with games of every kind behind her and a battle saved.
fn import_zoe(tour: &mut Tour) {
    files::receive(tour.world_mut(), Wanted::Export, "all.json", EXPORT);
    tour.hurry();
    tour.expect("Notice");
    tour.hit(Enter, "Menu");
}

/// Goes through the review that is open, and closes it.
fn step_through_review(tour: &mut Tour, then: &str) {
    tour.hit(Key::Home, "Review");
    (0..5).for_each(|_| tour.hit(ArrowRight, "Review"));
    tour.keys("mp", "Review");
    tour.hit(Key::End, "Review");
    tour.hit(Escape, then);
}

/// Plays the highest tile that is left, until the round is over.
fn finish_round(tour: &mut Tour) {
    for tile in "75321".chars() {
        if tour.place() == "Turns" {
            tour.type_text(&tile.to_string());
            tour.settle();
        }
    }
    tour.expect("Summary");
}

/// Opens `record` as a file.
fn open(tour: &mut Tour, record: Value, place: &str) {
    let text = record.to_string();
    files::receive(tour.world_mut(), Wanted::Game, "game.json", text.as_bytes());
    tour.expect(place);
}

#[test]
fn english_is_told_from_names() {
    assert_eq!(untranslated("Ann wins"), ["wins"]);
    assert!(untranslated("/home/ann/game.json bevy_egui: MIT").is_empty());
}

#[test]
fn the_menu_its_sheets_and_the_help() {
    assert_no_english(as_stranger, |tour| {
        tour.keys("x", "Menu");
        tour.list_keys();
        tour.keys("s", "Settings");
        tour.keys("l", "Languages");
        tour.hit(Escape, "Settings");
        tour.keys("a", "About");
        tour.hit(Escape, "Settings");
        tour.hit(Escape, "Menu");
        tour.keys("r", "Records");
        tour.hit(Escape, "Menu");

        tour.keys("1", "Register");
        tour.keys("A", "Register");
        tour.hit(Enter, "Register");
        tour.keys("ññ", "Register");
        tour.hit(Enter, "Menu");

        tour.keys("3", "Help");
        tour.list_keys();
        for title in Title::ALL {
            tour.choose(title, "Help");
            for _ in 1..help::pages(title).len() {
                tour.hit(ArrowRight, "Help");
            }
            for topic in help::topics(title) {
                tour.assert_met(&topic.title);
            }
        }
        tour.hit(Escape, "Menu");
    });
}

#[test]
fn the_screens_of_a_web_page() {
    assert_no_english(as_stranger, |tour| {
        erasure::plugin(tour);
        farewell::plugin(tour);
        tour.world_mut()
            .resource_mut::<NextState<Sheet>>()
            .set(Sheet::Erasure);
        tour.frames(2);
        tour.expect("Erasure");
        tour.hit(Escape, "Menu");
        tour.keys("4", "Farewell");
        tour.hit(Enter, "Menu");
    });
}

#[test]
fn each_set_up() {
    assert_no_english(as_ann, |tour| {
        tour.keys("2", "Setup");
        tour.choose(say!("menu-puzzles"), "Setup");
        tour.choose(say!("setup-classic"), "Setup");
        tour.keys("0o", "Setup");
        tour.hit(Escape, "Setup");
        tour.list_keys();
        for title in [Title::Primes, Title::SeaBattle] {
            tour.choose(title, "Setup");
            Level::ALL
                .into_iter()
                .for_each(|level| tour.choose(level, "Setup"));
        }
        tour.keys("o", "Setup");
        tour.hit(Escape, "Setup");
        tour.keys("l", "Habits");
        tour.hit(Escape, "Setup");
        tour.choose(say!("setup-challenge"), "Setup");
        tour.choose(say!("setup-daily"), "Setup");
        tour.choose(Title::Battleboats, "Setup");
        BoatsMode::ALL
            .into_iter()
            .for_each(|mode| tour.choose(mode, "Setup"));
    });
}

#[test]
fn the_guided_round_and_the_game_that_follows_it() {
    let tours = assert_no_english(as_ann, |tour| {
        tour.keys("2", "Setup");
        tour.hit(Enter, "Turns");
        tour.list_keys();
        tour.keys("13712", "Turns");
        tour.keys("5", "Summary");
        tour.hit(Enter, "Turns");
    });
    assert!(tours.iter().all(|words| has_accents(&words.in_drawings)));
}

#[test]
fn the_puzzles_of_every_idea_with_a_star_and_a_seal() {
    assert_no_english(as_ann, |tour| {
        tour.keys("p", "Puzzles");
        tour.list_keys();
        let list = PuzzleList::of(tour.world().resource(), tour.world().resource());
        for group in list.groups() {
            tour.choose(group.spoken(), "Puzzles");
        }
        tour.hit(Enter, "Turns");
        play_out(tour);
        tour.hit(Enter, "Turns");
        let position = tour.world().resource::<Lesson>().position;
        let worst = position
            .moves()
            .max_by_key(|&tile| margin(position.after(tile)));
        tour.keys(&worst.unwrap().to_string(), "Turns");
        play_out(tour);
        tour.hit(Escape, "Puzzles");
    });
}

#[test]
fn the_puzzles_from_dealt_hands_and_the_review_of_a_campaign() {
    assert_no_english(as_ann, |tour| {
        tour.keys("p", "Puzzles");
        tour.choose(say!("puzzles-dealt"), "Puzzles");
        tour.hit(Escape, "Menu");
        let campaign = Record::new(Game::Primes(against_cook(&[BIGGEST; 3])), default());
        open(tour, campaign.to_json().parse().unwrap(), "Review");
        tour.hit(ArrowRight, "Review");
        tour.hit(Key::Home, "Review");
    });
}

#[test]
fn a_round_that_is_won_and_one_that_could_not_have_been() {
    assert_no_english(as_ann, |tour| {
        open(tour, round_so_far("player", &[7, 7, 3, 1]), "Turns");
        tour.hit(ArrowRight, "Turns");
        tour.keys("5", "Summary");
        tour.hit(Enter, "GameOver");
        tour.keys("r", "Review");
        tour.hit(Escape, "GameOver");
        tour.keys("m", "Menu");

        open(tour, round_so_far("computer", &[5, 7, 7]), "Turns");
        tour.keys("2", "Summary");
        tour.hit(Enter, "GameOver");
        tour.keys("r", "Review");
        step_through_review(tour, "GameOver");
    });
}

#[test]
fn a_game_of_primes_with_its_questions_and_its_saves() {
    assert_no_english(as_ann_in_earnest, |tour| {
        tour.keys("2", "Setup");
        tour.choose(say!("setup-classic"), "Setup");
        tour.keys("2", "Setup");
        tour.hit(Enter, "Turns");
        tour.list_keys();
        tour.keys("41", "Turns");
        tour.keys("u", "Question");
        tour.hit(Escape, "Turns");
        tour.keys("h", "Question");
        tour.hit(Enter, "Turns");
        tour.keys("u", "Turns");

        tour.hit(Escape, "Pause");
        tour.keys("h", "Help");
        tour.hit(Escape, "Pause");
        tour.hit(Escape, "Turns");

        finish_round(tour);
        tour.keys("r", "Review");
        step_through_review(tour, "Summary");
        while !tour.world().resource::<Match>().finished {
            tour.hit(Enter, "Turns");
            finish_round(tour);
        }
        tour.hit(Enter, "GameOver");
        tour.keys("r", "Review");
        step_through_review(tour, "GameOver");

        tour.hit(Enter, "Turns");
        tour.keys("1", "Turns");
        tour.hit(Escape, "Pause");
        tour.keys("m", "Menu");
        tour.keys("2", "Setup");
        tour.hit(Enter, "Question");
        tour.hit(Escape, "Setup");
        tour.hit(Escape, "Menu");
        tour.keys("o", "Saves");
        tour.list_keys();
        let save = saves::list(tour.world().resource()).remove(0);
        tour.choose(say!("saves-give-up-spoken", title = save.title), "Question");
        tour.keys("y", "Menu");
    });
}

#[test]
fn a_campaign_between_its_rounds() {
    assert_no_english(as_ann, |tour| {
        for voyage in [
            Voyage::past(1).leading(),
            Voyage::past(1).winning(),
            Voyage::past(0).losing(),
            Voyage::past(7).winning(),
        ] {
            tour.world_mut().write_message(voyage.resume());
            tour.frames(6);
            tour.key(ArrowRight);
            tour.key(Key::Space);
        }
        tour.list_keys();
    });
}
