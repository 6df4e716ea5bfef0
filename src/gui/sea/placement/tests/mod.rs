mod apart;
mod for_two;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, NativeKeyCode};
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use super::layout::PlacementLayout;
use crate::gui::effects::Narration;
use crate::gui::frame::viewport::Viewport;
use crate::gui::sea::art::{Look, Piece};
use crate::gui::sea::tests::{BATTLE, are_apart_within, begin, count, stroke};
use crate::gui::tests::room::Room;
use crate::play::Screen;
use crate::play::sea::Placement;
use crate::play::tests::drive::Drive;
use crate::rules::sea::{Fleet, RuleSet, Rules};
use crate::rules::{Level, Seed};

const LARGEST: Rules = Rules::battle(Fleet([3, 3, 5, 5, 5, 5]), false);

fn layout(room: &Room) -> PlacementLayout {
    PlacementLayout::new(room.world().resource(), room.world().resource())
}

fn on(room: &Room, square: &str) -> Pos2 {
    layout(room).board.on(square.parse().unwrap()).at
}

fn in_dock(room: &Room, ship: usize) -> Pos2 {
    layout(room).dock.berth_of(ship).unwrap().rect.center()
}

fn placed(room: &Room) -> String {
    let ships = room.world().resource::<Placement>().placed();
    ships
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_fleet_is_placed_by_touch_and_an_overlap_is_marked_and_refused() {
    let mut room = begin(BATTLE, 390, 844);
    let [e5, e6, e7] = ["E5", "E6", "E7"].map(|square| on(&room, square));
    let [battleship, destroyer, submarine] = [1, 3, 4].map(|ship| in_dock(&room, ship));
    stroke(&mut room, battleship, e5);
    stroke(&mut room, destroyer, e6);
    assert_eq!(placed(&room), "C5-G5 D6-F6");
    stroke(&mut room, e6, e6);
    assert_eq!(placed(&room), "C5-G5 E5-E7");
    let is_mark = |piece| matches!(piece, Piece::Ship(_, Look::Illegal) | Piece::Cross);
    assert_eq!(count(&mut room, is_mark), 3);
    room.key(Key::Enter);
    assert!(
        room.world()
            .resource::<Narration>()
            .text
            .contains("overlap")
    );
    assert_eq!(room.state::<Screen>(), Screen::Placement);

    stroke(&mut room, e7, submarine);
    assert_eq!(placed(&room), "C5-G5");
    for label in ["Clear", "Random", "Ready"] {
        room.press(label);
    }
    assert_eq!(room.state::<Screen>(), Screen::Sea);
}

#[test]
fn a_ship_dropped_on_another_springs_back_to_where_it_was() {
    let mut room = begin(BATTLE, 1280, 720);
    let [e5, e8] = ["E5", "E8"].map(|square| on(&room, square));
    let [battleship, destroyer] = [1, 3].map(|ship| in_dock(&room, ship));
    for (from, to, fleet) in [
        (battleship, e5, "C5-G5"),
        (destroyer, e5, "C5-G5"),
        (destroyer, e8, "C5-G5 D8-F8"),
        (e8, e5, "C5-G5 D8-F8"),
    ] {
        room.hold(from);
        room.release(to);
        assert_eq!(placed(&room), fleet);
        assert_eq!(
            room.text().contains("but not overlap"),
            to == e5 && from != battleship
        );
    }
}

#[test]
fn the_dock_counts_the_ships_that_share_a_berth() {
    let mut room = begin(LARGEST, 360, 640);
    assert!(room.text().contains("Submarine (2): 5 waiting"));
    let berth = in_dock(&room, 20);
    stroke(&mut room, berth, berth);
    stroke(&mut room, berth, berth);
    assert_eq!(placed(&room), "A1-B1 C1-D1");
    assert!(room.text().contains("Submarine (2): 3 waiting"));
}

#[test]
fn a_fleet_is_placed_by_keyboard_alone() {
    let mut room = begin(BATTLE, 1280, 720);
    room.type_text("nr");
    for key in [
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowLeft,
        Key::ArrowLeft,
        Key::Enter,
    ] {
        room.key(key);
    }
    assert_eq!(placed(&room), "A2-A7");
    assert_eq!(room.state::<Screen>(), Screen::Placement);
    room.type_text("nnnn");
    room.key(Key::Enter);
    assert_eq!(room.state::<Screen>(), Screen::Sea);
}

#[test]
fn each_key_of_one_frame_sees_what_the_last_did_to_the_fleet() {
    let mut room = begin(BATTLE, 1280, 720);
    let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
    // The first takes a ship from the dock, and the others move it.
    for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowRight] {
        room.key_event(key, code, ButtonState::Pressed);
    }
    room.frames(2);
    assert_eq!(placed(&room), "B2-G2");
}

#[test]
fn esc_puts_a_dragged_ship_back_and_stays_on_the_screen() {
    let mut room = begin(BATTLE, 1280, 720);
    let [b1, c6] = ["B1", "C6"].map(|square| on(&room, square));
    room.type_text("n");
    room.settle();
    room.hold(b1);
    room.pointer(c6);
    room.frames(1);
    assert_eq!(placed(&room), "B6-G6");
    room.key(Key::Escape);
    room.release(c6);
    assert_eq!(placed(&room), "A1-F1");
    assert_eq!(room.state::<Screen>(), Screen::Placement);
}

#[test]
fn no_part_or_berth_is_clipped_or_overlaps_at_any_size() {
    let lone = Rules::battle(Fleet([0, 0, 0, 0, 1, 0]), false);
    let sides = || (360..1500).step_by(37).map(|side| side as f32);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        let viewport = Viewport::new(width, height, 1.0);
        for rules in [BATTLE, LARGEST, lone, RuleSet::Russian.rules()] {
            let placement = Placement::new(rules, Level::Hard, Seed(1));
            let layout = PlacementLayout::new(&viewport, &placement);
            let dock = &layout.dock;
            let mut parts = vec![layout.board.frame(), dock.frame, layout.title, layout.back];
            parts.extend(layout.tools.into_iter().chain([layout.ready]));
            parts.extend(layout.rules);
            let mut in_dock: Vec<Rect> = dock.berths.iter().map(|berth| berth.rect).collect();
            in_dock.extend(dock.bays.iter().map(|bay| bay.pier().shrink(0.5)));
            let fits =
                are_apart_within(&parts, viewport.rect) && are_apart_within(&in_dock, dock.frame);
            assert!(fits, "{:?} at {width} × {height}", rules.fleet);
        }
    }
}
