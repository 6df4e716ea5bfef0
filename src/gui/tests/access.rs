use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Live;

use super::room::Room;
use crate::gui::frame::Sheet;
use crate::play::sea::{Sea, act};
use crate::play::tests::drive::{Drive, as_ann, cheat, enemy_squares, launch_in, record};
use crate::play::{Launch, Match, Request, Screen, is_busy};
use crate::rules::sea::{Action, BoatsMode, Log, Notation, Rules, Square};
use crate::rules::{Game, Level, Record, Seat, Seed};

fn heard(room: &mut Room) -> String {
    let tree = room.tree();
    tree.nodes
        .iter()
        .find(|(_, node)| node.live() == Some(Live::Polite))
        .unwrap()
        .1
        .label()
        .unwrap()
        .into()
}

fn named(room: &mut Room, part: &str) -> usize {
    room.tree()
        .nodes
        .iter()
        .filter(|(_, node)| {
            node.live().is_none() && node.label().is_some_and(|label| label.contains(part))
        })
        .count()
}

#[test]
fn a_screen_reader_gets_the_cards_plays_one_and_hears_every_move() {
    let mut room = Room::new(Launch {
        record: Some(record(&[3, 1, 5, 7])),
        seed: Some(Seed(1)),
        store: None,
    });
    assert_eq!(
        ["Your 7: busts at 23", ", in hand", ", played as tile"].map(|part| named(&mut room, part)),
        [1, 3, 4]
    );
    room.activate("Your 1: scores 5, makes 17");
    assert_eq!(
        heard(&mut room),
        "Player plays 1 and scores 5. Total 17: 4 to go."
    );
    room.settle();
    let reply = heard(&mut room);
    assert!(
        reply.starts_with("Computer: \"I played") && reply.ends_with("Your turn: 2 or 7."),
        "{reply}"
    );
    room.type_text("4");
    assert_eq!(heard(&mut room), "There is no tile 4. Choose 2 or 7.");
    room.activate("Menu");
    room.settle();
    assert!(heard(&mut room).starts_with("Paused. Saving does not work"));
    assert_eq!(
        named(&mut room, "Your 7"),
        0,
        "nothing under a dialog is offered"
    );
}

#[test]
fn a_screen_reader_gets_the_squares_and_no_hidden_ship() {
    let mut room = Room::new(as_ann(default()));
    room.world_mut().write_message(Request::NewGame(
        Game::Sea(Log::new(Rules::CHALLENGE)),
        Level::Easy,
    ));
    room.settle();
    assert_eq!(named(&mut room, ", untried"), 100);
    let square = room.world().resource::<Sea>().waters[Seat::One].ships[0].start();
    room.activate(&format!("{square}, untried"));
    assert!(heard(&mut room).starts_with(&format!("You hit at {square}.")));
    room.settle();
    assert_eq!(
        [", untried", ", hit"].map(|part| named(&mut room, part)),
        [99, 1]
    );
    sink_by_keys(&mut room);
    let mut told = (0..100).map(|_| heard(&mut room));
    let result = told
        .find(|words| words.contains("sinks the fleet"))
        .unwrap();
    assert!(
        result.starts_with("Ann sinks the fleet. It took 20 shots.")
            && result.contains("Place 1: 20 shots"),
        "{result}"
    );
    room.settle();
    assert_eq!(heard(&mut room), "Top of the ranking.");
}

/// Walks the sights to each of the computer's squares, and fires.
fn sink_by_keys(room: &mut Room) {
    (0..12).for_each(|_| {
        [Key::ArrowUp, Key::ArrowLeft]
            .into_iter()
            .for_each(|key| room.key(key))
    });
    let targets = enemy_squares(room.world());
    targets.iter().fold(Square::CORNER, |from, to| {
        room.settle();
        for (key, count) in [
            (Key::ArrowDown, to.y() - from.y()),
            (Key::ArrowRight, to.x() - from.x()),
            (Key::ArrowLeft, from.x() - to.x()),
        ] {
            (0..count).for_each(|_| room.key(key.clone()));
        }
        room.key(Key::Enter);
        to
    });
}

#[test]
fn every_game_is_chosen_and_finished_by_keyboard_alone() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    room.type_text("1Ann");
    room.key(Key::Enter);
    for choices in [
        &["Classic", "Easy", "Start"][..],
        &["Sea Battle", "Place ships"],
        &["Sea Battle", "Challenge", "Start"],
        &["Battleboats", "Start"],
    ] {
        room.type_text("2");
        choices.iter().for_each(|label| room.tab_to(label));
        if room.state::<Screen>() == Screen::Placement {
            room.type_text("s");
            room.key(Key::Enter);
        }
        room.type_text("?");
        assert_eq!(room.state::<Sheet>(), Sheet::Keys);
        room.key(Key::Escape);
        if room.state::<Screen>() == Screen::Sea {
            sink_by_keys(&mut room);
            room.settle();
        }
        assert!((0..60).any(|_| {
            let finished = room.world().resource::<Match>().finished;
            room.key(if finished { Key::Escape } else { Key::Enter });
            room.settle();
            room.state::<Screen>() == Screen::Menu
        }));
    }
    assert_eq!(
        std::fs::read_dir(dir.path().join("history"))
            .unwrap()
            .count(),
        4
    );
}

#[test]
fn a_stepper_at_its_limit_keeps_the_focus() {
    let mut room = Room::new(default());
    room.type_text("s");
    room.tab_to("Volume, 7: more");
    (0..4).for_each(|_| room.key(Key::Enter));
    assert_eq!(
        (room.state::<Sheet>(), named(&mut room, "Volume, 10")),
        (Sheet::Settings, 2)
    );
}

/// Every whole number in `text`.
fn figures(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .filter(|figure| !figure.is_empty())
        .collect()
}

#[test]
fn a_summary_and_a_result_are_told_in_sentences_that_hold_every_figure_drawn() {
    let json = br#"{"format": 1, "game": "primes", "length": 1,
        "rounds": [{"first": "player", "tiles": [3, 1, 5, 7, 1, 2]}]}"#;
    let mut room = Room::new(as_ann(Launch {
        record: Record::from_bytes(json).ok(),
        ..default()
    }));
    room.type_text("2");
    for sentence in [
        "Ann has 14 from tiles, gains the bonus of 5, and scores 19. \
         Computer has 10 from tiles, loses 3 for the missing 5, and scores 7. \
         Rounds won: Ann 1, Computer 0.",
        "Ann wins the game. Rounds won: Ann 1, Computer 0. Round 1: 19 to 7.",
    ] {
        room.settle();
        let told = heard(&mut room);
        let drawn = room.text().replace("21 With Primes", "");
        assert!(told.contains(sentence), "{told}");
        assert!(
            figures(&drawn)
                .iter()
                .all(|figure| figures(&told).contains(figure)),
            "{drawn}\n{told}"
        );
        room.key(Key::Enter);
    }
}

#[test]
fn placement_and_coordinates_are_told_in_sentences() {
    let mut room = Room::new(as_ann(default()));
    room.ask(Request::NewGame(
        Game::Sea(Log::new(Rules::battle(default(), false))),
        Level::Easy,
    ));
    assert!(heard(&mut room).starts_with(
        "Place your fleet: 0 of 5 placed. In the dock: Aircraft Carrier (6), Battleship (5)"
    ));
    room.type_text("s");
    assert_eq!(
        heard(&mut room),
        "Place your fleet: 5 of 5 placed. Enter starts the battle."
    );

    room.world_mut().write_message(Request::NewGame(
        Game::Sea(Log::new(Rules::boats(BoatsMode::Standard))),
        Level::Easy,
    ));
    room.settle();
    room.type_text("4");
    room.key(Key::Enter);
    let boat = room.world().resource::<Sea>().waters[Seat::One]
        .view
        .revealed[0];
    assert!(heard(&mut room).contains(&format!(
        "from {} to {}",
        Notation::Pairs.name(boat.start()),
        Notation::Pairs.name(boat.end())
    )));
}

#[test]
fn a_result_does_not_wait_for_the_coachs_marking() {
    let mut room = Room::new(as_ann(default()));
    room.ask(Request::NewGame(
        Game::Sea(Log::new(Rules::boats(BoatsMode::Expert))),
        Level::Easy,
    ));
    cheat(&mut room, 33);
    let last = enemy_squares(room.world()).iter().last();
    room.world_mut()
        .write_message(act(Seat::Zero, Action::Fire(last.unwrap())));
    assert!((0..60).any(|_| heard(&mut room).starts_with("Ann sinks the fleet")));
    assert!(is_busy(room.world()), "the marking goes on");
}
