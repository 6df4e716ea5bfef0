//! A win's honours and its celebration, in the window.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::room::Room;
use crate::ai::tiles::choose;
use crate::gui::effects::Narration;
use crate::gui::effects::celebration::Celebration;
use crate::gui::effects::sound::Cue;
use crate::gui::screens::{Errand, ShareOutcome};
use crate::play::primes::{Phase, Table};
use crate::play::tests::drive::{Drive, as_ann, cheat};
use crate::play::{Honours, Launch, Match, Request};
use crate::rules::sea::{Log, Rules};
use crate::rules::{Game, Level, Seat, Seed, tiles};

#[derive(Resource, Default)]
struct Witness {
    honours: usize,
    said: Vec<String>,
}

fn witness(mut cues: MessageReader<Cue>, narration: Res<Narration>, mut seen: ResMut<Witness>) {
    seen.honours += cues.read().filter(|cue| **cue == Cue::Honour).count();
    if seen.said.last() != Some(&narration.text) {
        seen.said.push(narration.text.clone());
    }
}

/// A Challenge that counts, run until its celebration has begun.
fn just_won() -> Room {
    let mut room = Room::new(as_ann(Launch::default()));
    room.init_resource::<Witness>().add_systems(Last, witness);
    let challenge = Game::Sea(Log::new(Rules::CHALLENGE));
    room.ask(Request::NewGame(challenge, Level::Normal));
    cheat(&mut room, 99);
    let has_begun = (0..400).any(|_| {
        room.update();
        is_celebrating(&room)
    });
    assert!(has_begun);
    room
}

/// Plays the best tiles, and skips all else, until the game's result is up.
fn play_to_result(room: &mut Room) {
    let best = |table: Table| {
        let position = table.position_for(table.viewer())?;
        choose(position, Level::Impossible, Seed(1))
    };
    while room.state::<Phase>() != Phase::GameOver {
        match room.world_mut().run_system_cached(best).unwrap() {
            Some(choice) => room.type_text(&choice.tile().to_string()),
            None if room.state::<Phase>() == Phase::Summary => room.key(Key::Enter),
            None => room.type_text("1"),
        }
    }
}

fn is_celebrating(room: &Room) -> bool {
    room.world().contains_resource::<Celebration>()
}

#[test]
fn each_honour_is_sounded_and_read_out_once_and_the_window_then_rests() {
    let mut room = just_won();
    room.settle();
    assert!(!is_celebrating(&room));
    room.type_text("r");
    room.settle();
    room.key(Key::Escape);
    room.settle();

    let seen = room.world().resource::<Witness>();
    assert_eq!(
        seen.honours, 3,
        "two honours, and the commendations together"
    );
    let said = seen.said.join("\n");
    let tree = room.tree();
    for honour in ["First Challenge won", "Top of the ranking"] {
        assert_eq!(said.matches(honour).count(), 1, "{said}");
        assert!(
            tree.nodes
                .iter()
                .any(|(_, node)| node.label() == Some(honour))
        );
    }
}

#[test]
fn a_celebration_gives_way_to_the_next_game() {
    let mut room = just_won();
    room.frames(20);
    assert!(is_celebrating(&room));
    room.key(Key::Enter);
    assert!(!room.world().resource::<Match>().finished);
    assert!(!is_celebrating(&room));
}

#[test]
fn a_win_at_cards_is_celebrated_and_a_second_makes_a_streak() {
    let mut room = Room::sized(as_ann(default()), 390, 844);
    room.init_resource::<Witness>().add_systems(Last, witness);
    let mut cues = 0;
    for honour in ["First win on Easy", "2 wins in a row"] {
        // Whoever starts can force a win.
        let mut log = tiles::Log::new(tiles::Setup {
            length: tiles::Length::ONE,
            ..default()
        });
        log.rounds.push(tiles::Round {
            first: Seat::Zero,
            rules: tiles::Rules::default(),
            tiles: Vec::new(),
        });
        room.ask(Request::NewGame(Game::Primes(log), Level::Easy));
        play_to_result(&mut room);
        assert!(is_celebrating(&room));
        room.settle();
        let said = room.world().resource::<Witness>().said.join("\n");
        assert!(said.contains(honour), "{said}");
        let commendations = &room.world().resource::<Honours>().commendations;
        cues += 1 + usize::from(!commendations.is_empty());
    }
    assert_eq!(room.world().resource::<Witness>().honours, cues);
}

#[test]
fn a_commendation_is_read_out_once_and_stays_up_until_the_next_press() {
    let mut room = just_won();
    let is_up = |room: &mut Room| {
        let nodes = room.tree().nodes;
        let mut labels = nodes.iter().filter_map(|(_, node)| node.label());
        labels.any(|label| label.starts_with("New commendation: Eight Bells"))
    };
    // This press was meant for the result, so it takes nothing down. The last of two stays up.
    room.type_text("m");
    room.settle();
    assert!(is_up(&mut room));
    room.type_text("r");
    room.settle();
    assert!(!is_up(&mut room));
    let said = room.world().resource::<Witness>().said.join("\n");
    assert_eq!(said.matches("Roaring Forties").count(), 1, "{said}");

    room.press("Awards");
    let text = room.text();
    for words in [
        "2 of 20 earned",
        "40 shots or fewer. Earned on",
        "Beat the Admiral. Not yet earned",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn the_daily_challenges_result_is_copied_by_a_key_or_a_tap() {
    #[derive(Resource, Default)]
    struct Clipboard(Vec<String>);
    fn copy(mut errands: ResMut<Messages<Errand>>, mut held: ResMut<Clipboard>, mut to: Commands) {
        for errand in errands.drain() {
            if let Errand::Copy(text) = errand {
                held.0.push(text);
                to.insert_resource(ShareOutcome::Copied);
            }
        }
    }
    let mut room = Room::sized(as_ann(default()), 390, 844);
    room.init_resource::<Clipboard>().add_systems(Last, copy);
    room.ask(Request::Daily);
    cheat(&mut room, 99);
    room.settle();
    room.type_text("c");
    room.settle();
    room.press("Copied");
    room.settle();
    let held = &room.world().resource::<Clipboard>().0;
    assert_eq!(held.len(), 2);
    assert!(held[0].contains("1-day streak") && held[0].ends_with("Won in 20 shots"));
}
