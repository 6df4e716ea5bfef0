use std::sync::mpsc;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::room::Room;
use crate::gui::art::motion::Motion;
use crate::gui::effects::sound::{Cue, Speaker};
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::Viewport;
use crate::play::tests::drive::{as_ann, launch_in, record};
use crate::play::{Launch, Request};
use crate::rules::Record;

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

fn listening(record: Record) -> Room {
    let mut room = Room::new(as_ann(Launch {
        record: Some(record),
        ..default()
    }));
    room.init_resource::<Heard>().add_systems(
        Last,
        |mut cues: MessageReader<Cue>, mut heard: ResMut<Heard>| heard.0.extend(cues.read()),
    );
    room
}

fn after(room: &mut Room, input: impl Fn(&mut Room)) -> Vec<Cue> {
    input(room);
    room.settle();
    std::mem::take(&mut room.world_mut().resource_mut::<Heard>().0)
}

#[test]
fn a_live_game_is_heard_and_a_review_is_silent() {
    use Cue::*;
    let json = br#"{"format": 1, "game": "primes", "length": 1,
        "rounds": [{"first": "player", "tiles": [7, 7, 3, 1]}]}"#;
    let mut room = listening(Record::from_bytes(json).unwrap());
    assert_eq!(
        after(&mut room, |room| room.type_text("5")),
        [Needle, Card, Bust, Card, Penalty, Bonus, Coin]
    );
    assert_eq!(after(&mut room, |room| room.key(Key::Enter)), [Win]);
    for key in [
        Key::Character("r".into()),
        Key::ArrowRight,
        Key::End,
        Key::Escape,
    ] {
        assert_eq!(after(&mut room, |room| room.key(key.clone())), []);
    }
    room.key(Key::Enter);
    assert_eq!(after(&mut room, |room| room.key(Key::Enter))[0], Deal);

    let json = br#"{"format": 1, "game": "sea-battle", "seed": 1,
        "player": ["A1-B1"], "computer": ["J9-J10"], "moves": []}"#;
    let mut room = listening(Record::from_bytes(json).unwrap());
    assert_eq!(
        after(&mut room, |room| room.press("J9"))[..3],
        [Shot, Hit, Shot]
    );
    assert_eq!(
        after(&mut room, |room| room.press("J10")),
        [Shot, Sinking, Win]
    );
}

#[test]
fn a_flood_of_cues_does_not_pile_up_and_mute_is_silent() {
    let mut room = Room::new(default());
    let (sender, sounds) = mpsc::channel();
    room.insert_resource(Speaker(Box::new(move |take| {
        sender.send(take.samples()).unwrap()
    })));
    for (muted, count) in [(true, 0), (false, 1)] {
        room.world_mut().resource_mut::<Preferences>().muted = muted;
        room.world_mut().write_message_batch([Cue::Sinking; 50]);
        room.frames(1);
        assert_eq!(sounds.try_iter().count(), count);
    }
}

#[test]
fn settings_apply_at_once_and_are_remembered() {
    let dir = tempfile::tempdir().unwrap();
    let mut room = Room::new(launch_in(dir.path()));
    for label in [
        "Settings",
        "Volume, 7: less",
        "Mute: On",
        "Animation speed, 100: more",
        "Reduced motion: On",
        "High contrast: On",
        "Interface size, 100: more",
        "About",
        "Back",
        "Done",
    ] {
        room.activate(label);
    }
    assert_eq!(room.world().resource::<Viewport>().zoom, 1.2);
    let chosen = (**room.world().resource::<Preferences>()).clone();
    assert_eq!(
        (
            chosen.volume,
            chosen.muted,
            chosen.speed,
            chosen.high_contrast
        ),
        (6, true, 150, true)
    );

    let mut room = Room::new(launch_in(dir.path()));
    assert_eq!(**room.world().resource::<Preferences>(), chosen);
    room.world_mut()
        .write_message(Request::Open(record(&[]).into()));
    room.frames(2);
    room.type_text("3");
    assert!(
        !room
            .world_mut()
            .query::<&Motion>()
            .iter(room.world())
            .any(Motion::is_moving)
    );
}
