use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use super::art::{self, Badge};
use super::gauges;
use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::Pace;
use super::prompts::Speech;
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Warning;
use crate::gui::tests::room::Room;
use crate::play::primes::{Face, Owner, Phase, Table};
use crate::play::tests::drive::{Drive, as_ann, record};
use crate::play::{Launch, Match, Screen, Viewer};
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

fn oval(room: &Room) -> Rect {
    room.world().resource::<TableLayout>().oval
}

fn refusal(room: &Room) -> &str {
    room.world()
        .resource::<Warning>()
        .0
        .as_deref()
        .unwrap_or_default()
}

fn shows(room: &mut Room, drawing: Drawing) -> bool {
    let wanted = Picture::new(drawing);
    let mut pictures = room.world_mut().query::<(&Picture, &Sprite)>();
    pictures
        .iter(room.world())
        .any(|(picture, sprite)| *picture == wanted && sprite.color.alpha() == 1.0)
}

#[test]
fn a_click_plays_a_card_which_flies_to_the_table_at_every_size() {
    for (width, height) in [(1280, 720), (390, 844), (844, 390), (2560, 1440)] {
        let mut room = Room::sized(launch(&[]), width, height);
        let five = card(&mut room, Tile::FIVE);
        room.hold(five);
        room.release(five + vec2(3.0, 3.0));
        assert_eq!(room.total(), 5);
        let in_flight = card(&mut room, Tile::FIVE);
        room.settle();
        let landed = card(&mut room, Tile::FIVE);
        assert!(landed.y < in_flight.y && in_flight.y < five.y && oval(&room).contains(landed));
        assert!(room.total() > 5, "the computer replies with no more input");
    }
}

#[test]
fn a_dragged_card_follows_the_pointer_and_is_played_once_on_the_table() {
    let mut room = Room::new(launch(&[]));
    let seven = card(&mut room, Tile::SEVEN);
    let grip = vec2(20.0, 30.0);
    let table = oval(&room).center();
    room.hold(seven + grip);
    room.pointer(table);
    room.settle();
    assert!(card(&mut room, Tile::SEVEN).distance(table - grip) < 8.0);
    assert_eq!(room.total(), 0);
    room.release(table);
    assert_eq!((room.total(), refusal(&room)), (7, ""));
}

#[test]
fn a_whole_drag_within_one_frame_still_counts() {
    let mut room = Room::new(launch(&[]));
    let two = card(&mut room, Tile::TWO);
    let table = oval(&room).center();
    room.pointer(two);
    room.button(ButtonState::Pressed);
    room.pointer(table);
    room.button(ButtonState::Released);
    room.frames(1);
    assert_eq!(room.total(), 2);
}

#[test]
fn a_cancelled_drag_springs_back_and_plays_nothing() {
    let cancellations: [fn(&mut Room, Pos2); 4] = [
        |room, _| room.release(pos2(60.0, 400.0)),
        |room, home| room.release(home),
        |room, _| room.key(Key::Escape),
        |room, _| room.lose_focus(),
    ];
    let mut room = Room::new(launch(&[]));
    let home = card(&mut room, Tile::THREE);
    let table = oval(&room).center();
    for cancel in cancellations {
        room.hold(home);
        room.pointer(table);
        room.frames(3);
        cancel(&mut room, home);
        room.frames(1);
        room.release(table);
        room.settle();
        assert_eq!((room.total(), card(&mut room, Tile::THREE)), (0, home));
    }
}

#[test]
fn a_finger_taps_and_drags() {
    let mut room = Room::sized(launch(&[]), 390, 844);
    let one = card(&mut room, Tile::ONE);
    let table = oval(&room).center();
    for (end, total) in [(TouchPhase::Canceled, 0), (TouchPhase::Ended, 1)] {
        for (phase, at) in [
            (TouchPhase::Started, one),
            (TouchPhase::Moved, table),
            (end, table),
        ] {
            room.finger(phase, at);
            room.frames(1);
        }
        assert_eq!(room.total(), total);
        room.settle();
    }
    let before = room.total();
    let two = card(&mut room, Tile::TWO);
    room.finger(TouchPhase::Started, two);
    room.finger(TouchPhase::Ended, two);
    room.frames(1);
    assert_eq!(room.total(), before + 2);
}

#[test]
fn keys_play_by_number_and_by_arrows() {
    let mut room = Room::new(launch(&[3, 1]));
    room.type_text("4");
    assert_eq!(refusal(&room), "There is no tile 4. Choose 1, 2, 5 or 7.");
    for key in [Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        room.key(key);
    }
    assert_eq!(room.total(), 6);
    room.type_text("1");
    assert_eq!(
        (room.total(), refusal(&room)),
        (6, "It is the computer's turn. Yours is next.")
    );
    room.type_text("u5");
    assert_eq!(room.total(), 9);
}

#[test]
fn a_bust_is_always_marked_and_hovering_previews_it() {
    let mut room = Room::new(launch(&[3, 1, 5, 7]));
    assert!(shows(&mut room, art::badge(Badge::Busts(23))));
    let seven = card(&mut room, Tile::SEVEN);
    room.pointer(seven);
    room.settle();
    assert!(shows(
        &mut room,
        gauges::total(16, Some(Tile::SEVEN), Target::default(), 100.0)
    ));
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
fn one_key_skips_the_tally_and_the_next_goes_on() {
    let mut room = Room::new(launch(&[3, 1, 5, 7, 1, 2]));
    let two = card(&mut room, Tile::TWO);
    room.click(two);
    assert!(
        !room.world().resource::<Pace>().is_done(),
        "the click that played must not skip"
    );
    room.key(Key::Enter);
    assert!(room.world().resource::<Pace>().is_done() && room.state::<Phase>() == Phase::Summary);
    room.key(Key::Enter);
    assert_eq!(room.state::<Phase>(), Phase::Opening);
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
fn the_computers_reason_comes_back_with_a_resumed_game() {
    let mut room = Room::new(launch(&[]));
    room.type_text("3");
    room.settle();
    let speech = |room: &Room| room.world().resource::<Speech>().0.clone().unwrap();
    let resumed = Room::new(Launch {
        record: Some(room.record()),
        ..default()
    });
    assert_eq!(speech(&resumed), speech(&room));
}

#[test]
fn the_menu_key_shows_a_finished_games_result_first() {
    let mut room = Room::new(launch(&[]));
    while !room.world().resource::<Match>().finished {
        room.key(Key::Enter);
    }
    room.key(Key::Escape);
    assert_eq!(room.state::<Phase>(), Phase::GameOver);
    room.key(Key::Escape);
    assert_eq!(room.state::<Screen>(), Screen::Menu);
}

#[test]
fn enter_plays_the_hinted_tile_even_after_tab_to_hint() {
    let mut room = Room::new(launch(&[7, 7, 3, 1]));
    room.tab_to("Hint");
    room.key(Key::Enter);
    assert_eq!((room.total(), room.record().hints), (23, 1));
}

#[test]
fn a_phone_on_its_side_has_the_whole_summary() {
    let mut room = Room::sized(launch(&[7, 7, 3, 1]), 640, 360);
    room.type_text("1");
    room.settle();
    let text = room.text();
    assert!(
        ["Rounds won: 0 – 1", "Computer: “I played", "Round score"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn a_badge_and_a_card_carry_their_words() {
    assert_eq!(art::badge(Badge::Busts(23)).texts(), ["busts: 23"]);
    assert_eq!(art::card(Tile::SEVEN).texts(), ["7", "7", "+1 pt"]);
    assert_eq!(art::card(Tile::ONE).texts(), ["1", "1", "+5 pts"]);
}
