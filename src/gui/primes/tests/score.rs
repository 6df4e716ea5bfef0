//! What the table says of the score, and its pace.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2};

use crate::gui::effects::sound::Cue;
use crate::gui::frame::Warning;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Viewport;
use crate::gui::primes::layout::TableLayout;
use crate::gui::primes::pace::Pace;
use crate::gui::primes::payout::Payout;
use crate::gui::primes::plaques::Places;
use crate::gui::tests::room::Room;
use crate::play::primes::{Phase, Table};
use crate::play::tests::drive::{Drive, as_ann, record};
use crate::play::{Launch, Match, Request, Screen};
use crate::present::Side;
use crate::rules::tiles::{Length, Log, Setup};
use crate::rules::{Game, Level, Record, Seat, Seed};

const SIZES: [(u32, u32); 6] = [
    (1280, 720),
    (900, 560),
    (390, 844),
    (360, 640),
    (844, 390),
    (640, 360),
];

/// Ann is to play, and her 2 wins 14 to 7, since the computer still holds its 5.
const ONE_TILE_TO_WIN: [i64; 6] = [3, 1, 5, 7, 1, 2];

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

fn launch(tiles: &[i64]) -> Launch {
    as_ann(Launch {
        record: Some(record(tiles)),
        seed: Some(Seed(1)),
        store: None,
    })
}

/// A game of one round that has just been dealt, and whose toss goes to `first`.
fn dealt(first: Seat) -> Room {
    let mut seeds = (0..).map(Seed);
    let seed = seeds.find(|&seed| Setup::toss(seed, 0) == first);
    let mut room = Room::new(as_ann(Launch { seed, ..default() }));
    let log = Log::new(Setup {
        length: Length::ONE,
        ..default()
    });
    room.world_mut()
        .write_message(Request::NewGame(Game::Primes(log), Level::Easy));
    room.frames(3);
    assert_eq!(room.state::<Phase>(), Phase::Opening);
    room
}

fn refusal(room: &Room) -> Option<&str> {
    room.world().resource::<Warning>().0.as_deref()
}

fn tiles_played(room: &mut Room) -> usize {
    let count = |table: Table| table.played().len();
    room.world_mut().run_system_cached(count).unwrap()
}

#[track_caller]
pub fn assert_says(room: &mut Room, parts: &[&str]) {
    let text = room.text();
    for part in parts {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

/// The bounds of the control with this label.
fn bounds_of(room: &mut Room, label: &str) -> Rect {
    let tree = room.tree();
    let mut nodes = tree.nodes.iter().map(|(_, node)| node);
    let found = nodes.find(|node| node.label() == Some(label));
    let bounds = found.and_then(|node| node.bounds()).expect(label);
    let corner = |x: f64, y: f64| pos2(x as f32, y as f32);
    Rect::from_min_max(corner(bounds.x0, bounds.y0), corner(bounds.x1, bounds.y1))
}

#[test]
fn a_tile_played_during_the_deal_is_taken() {
    let mut room = dealt(Seat::Zero);
    room.type_text("3");
    assert_eq!((room.total(), refusal(&room)), (3, None));
}

#[test]
fn a_tile_played_before_the_computers_makes_it_move_at_once_and_is_not_played_blind() {
    let mut room = dealt(Seat::One);
    room.type_text("3");
    assert_eq!((tiles_played(&mut room), refusal(&room)), (1, None));
    room.type_text("12");
    assert_eq!((tiles_played(&mut room), refusal(&room)), (3, None));
}

#[test]
fn the_lead_counts_the_five_in_hand() {
    // The computer has 9 points to Ann's 7, and still holds its 5.
    let mut room = Room::new(launch(&[5, 1, 1, 2]));
    let lead = "If the round ended now, Ann would win by 1.";
    assert_says(&mut room, &["Leads by 1", lead]);
}

#[test]
fn the_last_tile_turns_the_lead_into_a_win() {
    let mut room = Room::new(launch(&ONE_TILE_TO_WIN));
    assert_says(&mut room, &["Leads by 3"]);
    room.type_text("2");
    room.frames(22);
    assert_says(&mut room, &["Wins by 7"]);
}

#[test]
fn a_lifted_card_says_how_it_would_end_the_round() {
    let mut room = Room::new(launch(&ONE_TILE_TO_WIN));
    room.key(Key::ArrowRight);
    assert_says(&mut room, &["Your 2: scores 4, makes 21. You win 14 to 7."]);
    room.key(Key::ArrowRight);
    assert_says(&mut room, &["Your 7: busts at 26. You win 10 to 7."]);
}

#[test]
fn a_lesson_keeps_the_winning_tile_to_itself() {
    let mut room = Room::new(as_ann(default()));
    room.world_mut().write_message(Request::Guide);
    for tile in ["3", "7"] {
        room.settle();
        room.type_text(tile);
    }
    room.settle();
    bounds_of(&mut room, "Your 5: busts at 23. The round ends.");
}

#[test]
fn a_puzzles_last_tile_takes_the_penalty_off_the_nameplates() {
    let mut room = Room::new(as_ann(default()));
    room.type_text("p");
    room.press("Puzzle 1, a win in 1");
    room.settle();
    room.type_text("2");
    room.settle();
    assert_eq!(room.state::<Phase>(), Phase::Study);
    // Each side's tiles scored 12, and the computer kept its 5.
    let text = room.text();
    assert!(text.lines().any(|line| line == "9"), "{text}");
    assert_says(&mut room, &["5 missed", "Wins by 3"]);
}

#[test]
fn points_reach_the_nameplate_coin_by_coin_unless_motion_is_reduced() {
    let owed = |room: &Room| room.world().resource::<Payout>().owed_to(Side::Near);
    let mut room = Room::new(launch(&[]));
    room.type_text("1");
    let mut owed_by_frame = Vec::new();
    for _ in 0..30 {
        owed_by_frame.push(owed(&room));
        room.frames(1);
    }
    owed_by_frame.dedup();
    assert_eq!(owed_by_frame, [5, 4, 3, 2, 1, 0]);

    room.settle();
    room.world_mut()
        .resource_mut::<Preferences>()
        .reduced_motion = Some(true);
    room.type_text("2");
    assert_eq!((tiles_played(&mut room), owed(&room)), (3, 0));
}

#[test]
fn the_penalty_and_the_bonus_each_have_a_moment_and_a_sound() {
    let mut room = Room::new(launch(&ONE_TILE_TO_WIN));
    room.init_resource::<Heard>().add_systems(
        Last,
        |mut cues: MessageReader<Cue>, mut heard: ResMut<Heard>| heard.0.extend(cues.read()),
    );
    room.type_text("2");
    for (cue, is_pip_won) in [
        (Cue::Penalty, false),
        (Cue::Bonus, false),
        (Cue::Coin, true),
    ] {
        room.world_mut().resource_mut::<Heard>().0.clear();
        let is_heard = |_| {
            room.frames(1);
            room.world().resource::<Heard>().0.contains(&cue)
        };
        assert!((0..80).any(is_heard), "{cue:?}");
        assert_eq!(room.text().contains("Rounds won: 1"), is_pip_won);
    }
    assert_says(
        &mut room,
        &["Ann wins the round", "14 to 7 before the bonus"],
    );
}

#[test]
fn one_key_skips_the_tally_and_the_next_deals() {
    let mut room = Room::new(launch(&ONE_TILE_TO_WIN));
    room.type_text("2");
    assert!(!room.world().resource::<Pace>().is_done());
    room.key(Key::Enter);
    assert!(room.world().resource::<Pace>().is_done());
    assert_eq!(room.state::<Phase>(), Phase::Summary);
    room.key(Key::Enter);
    assert_eq!(room.state::<Phase>(), Phase::Opening);
}

#[test]
fn a_lost_round_keeps_the_computers_reason_and_says_what_could_have_been() {
    let mut room = Room::sized(launch(&[7, 7, 3, 1]), 640, 360);
    room.type_text("1");
    room.settle();
    assert_says(
        &mut room,
        &["I played", "Round score", "could have been won"],
    );
}

#[test]
fn a_game_that_could_not_have_been_won_says_so_and_offers_no_next_level() {
    let json = br#"{"format": 1, "game": "primes", "length": 1, "level": "hard",
        "rounds": [{"first": "computer", "tiles": [5, 7, 7]}]}"#;
    let mut room = Room::new(as_ann(Launch {
        record: Record::from_bytes(json).ok(),
        ..default()
    }));
    room.type_text("2");
    room.settle();
    assert_says(&mut room, &["That round could not have been won"]);
    room.key(Key::Enter);
    assert_says(&mut room, &["No round that you lost could have been won"]);
    room.type_text("n");
    assert_eq!(room.state::<Phase>(), Phase::GameOver);
    room.press("New game");
    room.press("Start it");
    assert_eq!(room.state::<Phase>(), Phase::Opening);
}

#[test]
fn the_computers_reason_comes_back_with_a_resumed_game() {
    let mut room = Room::new(launch(&[]));
    room.type_text("3");
    room.settle();
    let text = room.text();
    let reason = text.lines().find(|line| line.starts_with("I played"));
    let mut resumed = Room::new(Launch {
        record: Some(room.record()),
        ..default()
    });
    assert_says(&mut resumed, &[reason.unwrap()]);
}

#[test]
fn the_menu_key_shows_a_finished_games_result_first() {
    let mut room = dealt(Seat::Zero);
    while !room.world().resource::<Match>().finished {
        room.key(Key::Enter);
    }
    room.key(Key::Escape);
    assert_eq!(room.state::<Phase>(), Phase::GameOver);
    room.key(Key::Escape);
    assert_eq!(room.state::<Screen>(), Screen::Menu);
}

#[test]
fn a_win_offers_the_next_level_and_its_buttons_fit_at_every_size() {
    let mut room = dealt(Seat::Zero);
    while !room.world().resource::<Match>().finished {
        let best = |table: Table| {
            let position = table.position_for(Record::OWNER)?;
            crate::ai::tiles::choose(position, Level::Impossible, Seed(1))
        };
        if let Some(choice) = room.world_mut().run_system_cached(best).unwrap() {
            room.type_text(&choice.tile().to_string());
        }
        room.settle();
    }
    room.key(Key::Enter);
    for (width, height) in SIZES {
        room.resize(width as f32, height as f32);
        room.settle();
        let result = room.world().resource::<TableLayout>().result;
        for label in ["Review", "Rematch", "Try Normal"] {
            let button = bounds_of(&mut room, label);
            assert!(result.contains_rect(button), "{label} at {width}");
            assert!(button.size().min_elem() >= 43.9, "{label} at {width}");
        }
    }
    room.type_text("n");
    assert_eq!(room.record().level, Level::Normal);
}

#[test]
fn nothing_on_a_nameplate_is_clipped_or_overlaps() {
    for (width, height) in SIZES {
        let viewport = Viewport::new(width as f32, height as f32, 1.0);
        let plaque = TableLayout::new(&viewport, default()).plaques.near;
        let places = Places::within(plaque);
        let parts = [
            places.medallion,
            places.name,
            places.rounds,
            places.tiles,
            places.points,
        ]
        .map(|part| part.shrink(0.1));
        for (index, part) in parts.iter().enumerate() {
            assert!(part.is_positive() && plaque.contains_rect(*part));
            assert!(!parts[..index].iter().any(|other| other.intersects(*part)));
        }
        for count in Length::RANGE.map(|count| count as usize) {
            assert!(places.rounds.contains(places.pip(count - 1, count).at));
        }
    }
}
