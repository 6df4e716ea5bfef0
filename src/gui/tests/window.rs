//! Every screen, at any size, and the way back from each.

use bevy::prelude::*;

use super::room::Room;
use crate::gui::frame::{Overlay, Sheet};
use crate::gui::platform::back;
use crate::play::tests::drive::{Drive, as_ann, cheat, launch_in};
use crate::play::{Activity, Request, Screen, import};

/// Goes through every screen and dialog, and shows each to `visit`.
fn tour(mut visit: impl FnMut(&mut Room)) {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    import(
        room.world_mut(),
        include_bytes!("../../../tests/fixtures/format-1/export.json"),
    )
    .unwrap();
    for path in [
        &["Register a player"][..],
        &["Help", "Next"],
        &["Settings", "About"],
        &["Puzzles", "Play puzzle"],
        &[
            "Records",
            "Results",
            "Progress",
            "Rankings",
            "Games",
            "Expert Battleboats",
            "Next move",
            "Share",
        ],
        &["Continue", "Hint", "Play on", "Menu", "How to play"],
        &[
            "Play",
            "Sea Battle",
            "What it has learned",
            "Back",
            "Place ships",
            "Random",
        ],
        &["Saved games"],
        &[
            "Play",
            "21 With Primes",
            "Classic",
            "Start",
            "(play)",
            "Review",
        ],
        &["Play", "Battleboats", "Start", "(win)", "Ranking"],
    ] {
        for &step in path {
            match step {
                "(win)" => cheat(&mut room, 99),
                "(play)" => "75321".chars().for_each(|tile| {
                    room.type_text(&tile.to_string());
                    room.settle();
                }),
                label => room.activate(label),
            }
            room.settle();
            visit(&mut room);
        }
        room.world_mut()
            .resource_mut::<NextState<Sheet>>()
            .set(Sheet::None);
        room.ask(Request::Leave);
        visit(&mut room);
    }
}

#[test]
fn every_screen_survives_any_size_and_pixel_ratio() {
    tour(|room| {
        let place = |room: &Room| (room.state::<Screen>(), room.state::<Sheet>());
        let before = place(room);
        for (width, height, ratio) in [
            (0.0, 0.0, 1.0),
            (1.0, 1.0, 4.0),
            (3.0, 700.0, 1.0),
            (700.0, 3.0, 0.5),
            (0.0, 400.0, 1.25),
            (89.0, 91.0, 3.0),
            (1500.0, 300.0, 1.5),
            (1280.0, 720.0, 1.0),
        ] {
            room.set_pixel_ratio(ratio);
            room.resize(width, height);
            room.frames(2);
        }
        assert_eq!(place(room), before);
    });
}

/// Drawing at this size is slow, so one screen stands for all.
#[test]
fn at_8k_the_window_rests_and_no_sprite_is_larger_than_a_phone_accepts() {
    let mut room = Room::new(as_ann(default()));
    room.set_pixel_ratio(4.0);
    room.resize(1920.0, 1080.0);
    room.settle();
    let mut sprites = room.world_mut().query::<&Sprite>();
    let images = room.world().resource::<Assets<Image>>();
    let shown = sprites.iter(room.world());
    let shown = shown.filter_map(|sprite| images.get(&sprite.image));
    let sides = shown.map(|image| image.size().max_element());
    assert_eq!(sides.max(), Some(2048));
}

#[test]
fn back_closes_one_thing_at_a_time_until_the_menu() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    import(
        room.world_mut(),
        include_bytes!("../../../tests/fixtures/format-1/export.json"),
    )
    .unwrap();
    let on_show = |room: &Room| {
        let overlay = room
            .world()
            .get_resource::<State<Overlay>>()
            .map(|overlay| **overlay);
        match (
            room.state::<Sheet>(),
            overlay.filter(|overlay| *overlay != Overlay::None),
        ) {
            (Sheet::None, None) if room.state::<Activity>() == Activity::Review => "Review".into(),
            (Sheet::None, None) => format!("{:?}", room.state::<Screen>()),
            (Sheet::None, Some(overlay)) => format!("{overlay:?}"),
            (sheet, _) => format!("{sheet:?}"),
        }
    };
    for (path, way_back) in [
        (
            &["Continue", "Menu", "Settings", "About"][..],
            &["Settings", "Pause", "Sea", "Menu"][..],
        ),
        (
            &["Records", "Expert Battleboats", "Next move", "Try again"],
            &["Review", "Records", "Menu"],
        ),
        (&["Play", "Sea Battle", "Place ships"], &["Setup", "Menu"]),
        (&["Puzzles", "Play puzzle"], &["Puzzles", "Menu"]),
    ] {
        for label in path {
            room.activate(label);
            room.settle();
        }
        assert_eq!(back::depth(room.world()), way_back.len());
        for screen in way_back {
            back::go_back(room.world_mut());
            room.frames(2);
            assert_eq!(on_show(&room), *screen);
        }
    }
}
