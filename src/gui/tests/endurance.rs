//! Short by default. `WARDROOM_INPUTS` and `WARDROOM_GAMES` make the runs longer.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Action;
use bevy_egui::egui::pos2;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::room::Room;
use crate::gui::frame::viewport::Viewport;
use crate::gui::frame::{Notices, Sheet};
use crate::play::primes::play;
use crate::play::tests::drive::{Drive, as_ann, cheat, launch_in};
use crate::play::{Arrangement, CurrentPlayer, Match, Request, Screen, Storage, replay};
use crate::rules::sea::{self, BoatsMode, Rules};
use crate::rules::{Game, Level, Seat, tiles};

fn amount(variable: &str, usual: usize) -> usize {
    std::env::var(variable).map_or(usual, |text| text.parse().unwrap())
}

fn random_input(room: &mut Room, rng: &mut ChaCha8Rng) {
    let window = room.world().resource::<Viewport>().rect;
    let mut point =
        || window.lerp_inside([rng.random_range(-0.05..1.05), rng.random_range(-0.05..1.05)]);
    let at = point();
    let to = point();
    let keys = [
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::Backspace,
    ];
    match rng.random_range(0..100) {
        0..25 => room.key(keys.choose(rng).unwrap().clone()),
        25..50 => room.type_text(
            &char::from(*b"112233557790chumrsptgnlafy?".choose(rng).unwrap()).to_string(),
        ),
        50..65 => {
            let buttons = room
                .tree()
                .nodes
                .into_iter()
                .filter(|(_, node)| node.supports_action(Action::Click));
            let mut places: Vec<_> = buttons
                .filter_map(|(_, node)| node.bounds())
                .map(|at| [at.x0 as i32 + 9, at.y0 as i32 + 9])
                .collect();
            places.sort_unstable();
            room.click(
                places
                    .choose(rng)
                    .map_or(at, |&[x, y]| pos2(x as f32, y as f32)),
            );
        }
        65..72 => room.click(at),
        72..78 => {
            room.hold(at);
            room.release(to);
        }
        78..82 => room.pointer(at),
        82..86 => room.button(if rng.random() {
            ButtonState::Pressed
        } else {
            ButtonState::Released
        }),
        86..94 => room.finger(
            *[
                TouchPhase::Started,
                TouchPhase::Moved,
                TouchPhase::Ended,
                TouchPhase::Canceled,
            ]
            .choose(rng)
            .unwrap(),
            at,
        ),
        94 => room.resize(
            rng.random_range(360.0..1400.0),
            rng.random_range(360.0..1000.0),
        ),
        95 => room.lose_focus(),
        _ => room.frames(rng.random_range(1..20)),
    }
}

#[test]
fn random_input_causes_no_panic_no_stuck_screen_and_no_illegal_state() {
    let dir = tempfile::tempdir().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(21);
    std::fs::write(
        dir.path().join("profile.json"),
        r#"{"format": 1, "name": "Ann", "fleet": [0, 0, 0, 1, 1]}"#,
    )
    .unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    let mut seen = BTreeSet::new();
    let inputs = amount("WARDROOM_INPUTS", 1200);
    for input in 1..=inputs {
        random_input(&mut room, &mut rng);
        // Random letters could name somebody's host, which the next press would call.
        let mut player = room.world_mut().resource_mut::<CurrentPlayer>();
        player.bypass_change_detection().profile.server = None;
        seen.insert(format!("{:?}", room.state::<Screen>()));
        if let Some(game) = room
            .world()
            .get_resource::<Match>()
            .filter(|_| input % 20 == 0)
        {
            assert_eq!(
                replay(&game.record).map(|report| report.finished),
                Ok(game.finished),
                "input {input}"
            );
        }
        // A desktop would have closed.
        if room.state::<Screen>() == Screen::Farewell {
            room.world_mut().write_message(Request::Leave);
        }
        if input % 300 == 0 {
            let escapes = (0..12).any(|_| {
                [Key::Escape, Key::Character("m".into())]
                    .into_iter()
                    .for_each(|key| room.key(key));
                room.settle();
                (
                    room.state::<Screen>(),
                    room.state::<Sheet>(),
                    room.world().resource::<Notices>().len(),
                ) == (Screen::Menu, Sheet::None, 0)
            });
            assert!(
                escapes,
                "stuck on {:?} at input {input}",
                room.state::<Screen>()
            );
            room.type_text("2");
            room.activate(["Sea Battle", "Battleboats", "21 With Primes"][input / 300 % 3]);
            room.key(Key::Enter);
        }
    }
    let mut storage = room.world_mut().resource_mut::<Storage>();
    let games = storage.ledger().games.len();
    assert_eq!(storage.take_problems(), []);
    println!("{inputs} inputs ended {games} games, on the screens {seen:?}");
    assert!(seen.len() >= 6, "{seen:?}");
}

fn play_through(room: &mut Room, number: usize) {
    let sea_games = [
        Rules::battle(default(), false),
        Rules::CHALLENGE,
        Rules::boats(BoatsMode::Standard),
    ];
    let game = sea_games
        .get(number % 4)
        .map_or(Game::Primes(tiles::Log::new(default())), |&rules| {
            Game::Sea(sea::Log::new(rules))
        });
    room.ask(Request::NewGame(game, Level::Hard));
    if room.state::<Screen>() == Screen::Placement {
        room.ask(Request::Arrange(Arrangement::Shuffle));
        room.ask(Request::StartBattle);
    }
    while !room.world().resource::<Match>().finished {
        match room.state::<Screen>() {
            Screen::Sea => cheat(room, 1),
            _ => [1, 2, 3, 5, 7]
                .map(|tile| play(Seat::Zero, tile))
                .into_iter()
                .chain([Request::Ready])
                .for_each(|request| drop(room.ask(request))),
        }
    }
    room.settle();
    room.ask(Request::Leave);
    room.settle();
}

#[test]
fn game_after_game_leaves_the_counts_flat() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(as_ann(launch_in(dir.path())));
    let mut entities = Vec::new();
    let mut most_images = 0;
    for number in 1..=amount("WARDROOM_GAMES", 8) {
        play_through(&mut room, number);
        let resident = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let count = room.world().entities().count_spawned();
        let images = room.world().resource::<Assets<Image>>().len();
        entities.extend((number >= 4).then_some(count));
        // The sprites' cache holds up to 96, and egui's textures come on top of those.
        assert!(images < 180, "{images} images after game {number}");
        most_images = images.max(most_images);
        if number % 100 == 0 {
            println!(
                "{number} games: {count} entities, at most {} images, {}",
                std::mem::take(&mut most_images),
                resident
                    .lines()
                    .find(|line| line.starts_with("VmRSS"))
                    .unwrap_or_default()
            );
        }
    }
    assert!(
        entities.iter().all(|&count| count == entities[0]),
        "{entities:?}"
    );
}

#[test]
fn only_the_font_keeps_its_pixels_once_they_are_on_their_way_to_the_screen() {
    let dir = tempfile::tempdir().unwrap();
    let room = Room::new(as_ann(launch_in(dir.path())));
    let world = room.world();
    let textures = world.resource::<bevy_egui::EguiManagedTextures>();
    let images = world.resource::<Assets<Image>>();
    let kept = textures.iter().filter(|(_, texture)| {
        let usage = images.get(&texture.handle).unwrap().asset_usage;
        assert!(texture.color_image.pixels.is_empty());
        usage.contains(bevy::asset::RenderAssetUsages::MAIN_WORLD)
    });
    assert_eq!(kept.map(|(&(_, id), _)| id).collect::<Vec<_>>(), [0]);
    assert!(textures.len() > 1);
}
