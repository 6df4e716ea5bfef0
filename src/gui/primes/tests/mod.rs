mod handling;
mod laying;
mod marks;
mod online;
mod score;
mod two_people;
mod ways;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use super::art::{self, Print};
use super::badge::Badge;
use super::gauge::{bell, dial, track};
use super::hand::Handling;
use super::layout::TableLayout;
use super::trimmings;
use crate::gui::art::motion::Motion;
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Warning;
use crate::gui::frame::viewport::Jolt;
use crate::gui::tests::room::Room;
use crate::play::primes::{Face, Owner, Phase, Table};
use crate::play::tests::drive::{Drive, as_ann, record};
use crate::play::{Launch, Screen, Viewer};
use crate::present::BySide;
use crate::present::Side::{Far, Near};
use crate::present::primes::Lead;
use crate::rules::Seed;
use crate::rules::tiles::{Target, Tile};

fn launch(tiles: &[i64]) -> Launch {
    as_ann(Launch {
        record: Some(record(tiles)),
        seed: Some(Seed(1)),
        store: None,
    })
}

/// Where the sprite of one of the viewer's own tile entities is drawn.
fn card(room: &mut Room, tile: Tile) -> Pos2 {
    let viewer = room.world().resource::<Viewer>().0;
    let mut cards = room
        .world_mut()
        .query_filtered::<(&Face, &Owner, &Transform), With<Sprite>>();
    let (.., transform) = cards
        .iter(room.world())
        .find(|(face, owner, _)| (face.0, owner.0) == (tile, viewer))
        .unwrap();
    pos2(transform.translation.x, -transform.translation.y)
}

fn tray(room: &Room) -> Rect {
    room.world().resource::<TableLayout>().tray
}

fn refusal(room: &Room) -> &str {
    room.world()
        .resource::<Warning>()
        .0
        .as_deref()
        .unwrap_or_default()
}

/// What is on the screen, and what has just been said.
fn all_words(room: &mut Room) -> String {
    let nodes = room.tree().nodes;
    let texts = nodes
        .iter()
        .flat_map(|(_, node)| [node.label(), node.value()]);
    texts.flatten().collect::<Vec<_>>().join("\n")
}

fn shows(room: &mut Room, drawing: Drawing) -> bool {
    count(room, drawing) > 0
}

fn count(room: &mut Room, drawing: Drawing) -> usize {
    let wanted = Picture::new(drawing);
    let mut pictures = room.world_mut().query::<(&Picture, &Sprite)>();
    pictures
        .iter(room.world())
        .filter(|(picture, sprite)| **picture == wanted && sprite.color.alpha() == 1.0)
        .count()
}

/// The angle of the sprite that shows `drawing`.
fn angle_of(room: &mut Room, drawing: Drawing) -> Option<f32> {
    let wanted = Picture::new(drawing);
    let mut pictures = room.world_mut().query::<(&Picture, &Motion)>();
    let (_, motion) = pictures
        .iter(room.world())
        .find(|(picture, _)| **picture == wanted)?;
    Some(motion.pose().angle)
}

fn face_down(room: &mut Room) -> usize {
    let mut cards = room.world_mut().query_filtered::<&Motion, With<Face>>();
    let cards = cards.iter(room.world());
    cards.filter(|card| !card.pose().is_face_up()).count()
}

fn tap(room: &mut Room, at: Pos2) {
    room.finger(TouchPhase::Started, at);
    room.finger(TouchPhase::Ended, at);
    room.frames(1);
}

/// A room in which the second round has just been dealt.
fn dealing() -> Room {
    let mut room = Room::new(launch(&[3, 1, 5, 7, 1, 2, 2]));
    room.press("Next round");
    assert_eq!(room.state::<Phase>(), Phase::Opening);
    room
}

#[test]
fn a_card_that_would_bust_is_marked_in_either_hand() {
    let mut room = Room::new(launch(&[3, 7, 7, 1]));
    let marked = |room: &mut Room| {
        let prints = [Print::Usual, Print::Large].into_iter();
        prints
            .map(|print| count(room, art::bust(Some(23), print)))
            .sum::<usize>()
    };
    assert_eq!(marked(&mut room), 2);
    assert_eq!(marked(&mut Room::new(launch(&[3, 1]))), 0);
}

#[test]
fn a_five_wears_its_pennant_until_it_is_played() {
    for (tiles, pennants) in [([3, 1], 2), ([5, 1], 1), ([5, 5], 0)] {
        let mut room = Room::new(launch(&tiles));
        assert_eq!(count(&mut room, trimmings::pennant(-3)), pennants);
    }
}

#[test]
fn a_tile_that_ends_the_round_says_how() {
    let mut room = Room::new(launch(&[3, 1, 5, 7]));
    let scores = BySide { near: 5, far: 3 };
    let badge = Badge::Ends(Lead { scores }).drawing(Print::Usual);
    assert_eq!(badge.texts(), ["wins by 2"]);
    assert_eq!(count(&mut room, badge), 1);
}

#[test]
fn hovering_previews_the_total_on_the_gauge_and_the_track() {
    let mut room = Room::new(launch(&[3, 1]));
    let target = Target::default();
    let tab = || dial::tab(11, target, Print::Usual).0;
    assert!(!shows(&mut room, tab()));
    let seven = card(&mut room, Tile::SEVEN);
    room.pointer(seven);
    room.settle();
    assert!(shows(&mut room, tab()));
    assert_eq!(count(&mut room, dial::step(0, target, true).0), 4);
    assert_eq!(count(&mut room, dial::step(0, target, false).0), 7);

    let width = room.world().resource::<TableLayout>().track.width().round();
    let played = [(Near, Tile::THREE), (Far, Tile::ONE)];
    let track = track::drawing(&played, Some(Tile::SEVEN), target, width);
    assert_eq!(track.texts(), ["+7 makes 11"]);
    assert!(shows(&mut room, track));
}

#[test]
fn the_needle_swings_past_a_bust_and_settles_as_the_table_jolts() {
    let mut room = Room::new(launch(&[3, 1, 5, 7]));
    let (needle, resting) = dial::needle(23.0, Target::default());
    let mut jolts = room
        .world()
        .resource::<Messages<Jolt>>()
        .get_cursor_current();
    let mut jolted = 0;
    let mut angles = Vec::new();
    room.type_text("7");
    for _ in 0..90 {
        room.frames(1);
        angles.extend(angle_of(&mut room, needle.clone()));
        jolted += jolts.read(room.world().resource()).count();
    }
    assert!(angles[0] < resting.angle);
    assert!(angles.iter().any(|&angle| angle > resting.angle));
    assert_eq!((angles.last(), jolted), (Some(&resting.angle), 1));
}

#[test]
fn exactly_the_target_swings_the_bell_both_ways() {
    let mut room = Room::new(launch(&[3, 1, 7, 5]));
    assert!(!shows(&mut room, bell::bell()));
    let mut angles = Vec::new();
    room.type_text("5");
    for _ in 0..70 {
        room.frames(1);
        angles.extend(angle_of(&mut room, bell::bell()));
    }
    assert!(angles.iter().any(|&angle| angle > 0.2) && angles.iter().any(|&angle| angle < -0.2));
}

#[test]
fn the_dial_is_drawn_for_every_target() {
    for target in Target::RANGE {
        let face = dial::face(Target::checked(target.into()).unwrap(), Print::Usual);
        assert!(face.texts().contains(&format!("Target {target}")));
        face.image(0.25);
    }
}

#[test]
fn cards_are_dealt_face_down_and_turn_over() {
    let mut room = dealing();
    assert_eq!(face_down(&mut room), 10);
    room.settle();
    assert!(face_down(&mut room) == 0 && !shows(&mut room, art::back()));
}

#[test]
fn a_card_pressed_during_the_deal_does_not_wait_for_it() {
    let mut room = dealing();
    let place = room.world().resource::<TableLayout>().hands.near.pose(2, 5);
    room.click(place.at);
    room.frames(3);
    assert_eq!(room.state::<Phase>(), Phase::Turns);
}

#[test]
fn a_hint_selects_its_tile_for_enter() {
    let mut room = Room::new(launch(&[7, 7, 3, 1]));
    room.press("Hint");
    assert_eq!(
        room.world().resource::<Handling>().selected,
        Some(Tile::FIVE)
    );
    room.key(Key::Enter);
    assert_eq!(room.total(), 23);
}

#[test]
fn a_whole_game_rests_at_every_step_and_leaves_no_sprite_behind() {
    let mut room = Room::new(launch(&[]));
    let sprites = |room: &mut Room| {
        room.world_mut()
            .query::<&Sprite>()
            .iter(room.world())
            .count()
    };
    let at_start = sprites(&mut room);
    while room.state::<Phase>() != Phase::GameOver {
        let lowest = |table: Table| {
            table
                .position_for(table.viewer())
                .and_then(|position| position.moves().next())
        };
        match room.world_mut().run_system_cached(lowest).unwrap() {
            Some(tile) => room.type_text(&tile.to_string()),
            None => room.key(Key::Enter),
        }
        room.settle();
    }
    ["New game", "Start it"]
        .into_iter()
        .for_each(|label| room.press(label));
    room.settle();
    assert_eq!(
        (
            room.state::<Screen>(),
            room.state::<Phase>(),
            sprites(&mut room)
        ),
        (Screen::Primes, Phase::Turns, at_start)
    );
}

#[test]
fn enter_plays_the_hinted_tile_even_after_tab_to_hint() {
    let mut room = Room::new(launch(&[7, 7, 3, 1]));
    room.tab_to("Hint");
    room.key(Key::Enter);
    assert_eq!((room.total(), room.record().hints), (23, 1));
}
