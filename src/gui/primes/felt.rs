//! What is drawn on the felt itself: the oval, the total, its track and the next card's place.

use bevy::prelude::*;

use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::Pace;
use super::{art, gauges};
use crate::gui::art::Picture;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::play::Screen;
use crate::play::primes::{Phase, Table};
use crate::present::Side;

/// The seconds that the count waits for a card to land.
const LANDING: f32 = 0.22;
/// The seconds that it then spends on each step.
const STEP: f32 = 0.045;

#[derive(Component, Clone, Copy, Debug)]
enum Marking {
    Oval,
    Total,
    Track,
    Slot,
}

/// The total as shown, which counts up to the real one.
#[derive(Resource, Default)]
struct Counter {
    shown: i32,
    waited: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Primes), spawn_markings)
        .add_systems(
            Update,
            (count_up, draw_markings)
                .chain()
                .in_set(Step::Arrange)
                .run_if(in_state(Screen::Primes)),
        );
}

fn spawn_markings(table: Table, mut commands: Commands) {
    commands.insert_resource(Counter {
        shown: table.total(),
        waited: 0.0,
    });
    for marking in [Marking::Oval, Marking::Total, Marking::Track, Marking::Slot] {
        let layer = if matches!(marking, Marking::Oval) {
            Layer::Markings
        } else {
            Layer::Figures
        };
        commands.spawn((
            Name::new(format!("{marking:?}")),
            DespawnOnExit(Screen::Primes),
            marking,
            layer,
            Picture::default(),
        ));
    }
}

fn count_up(
    table: Table,
    mut counter: ResMut<Counter>,
    mut clock: ResMut<FrameClock>,
    mut jolts: MessageWriter<Jolt>,
    mut cues: MessageWriter<Cue>,
    phase: Res<State<Phase>>,
) {
    if counter.shown >= table.total() {
        *counter = Counter {
            shown: table.total(),
            waited: -LANDING,
        };
        return;
    }
    counter.waited += clock.tick();
    while counter.waited >= STEP && counter.shown < table.total() {
        *counter = Counter {
            shown: counter.shown + 1,
            waited: counter.waited - STEP,
        };
        if counter.shown == table.target().get() + 1 && *phase != Phase::Study {
            jolts.write(Jolt);
            cues.write(Cue::Bust);
        }
    }
}

fn draw_markings(
    mut markings: Query<(&Marking, &mut Picture, &mut Motion)>,
    table: Table,
    layout: Res<TableLayout>,
    handling: Res<Handling>,
    counter: Res<Counter>,
    phase: Res<State<Phase>>,
    pace: Res<Pace>,
) {
    let target = table.target();
    let is_dealt = *phase != Phase::Opening;
    let is_near_turn = *phase == Phase::Turns && table.turn() == Some(table.viewer());
    let awaits_tile = is_near_turn && counter.shown == table.total();
    let next = handling.considered().filter(|_| awaits_tile);
    let played: Vec<_> = table
        .played()
        .into_iter()
        .map(|(owner, tile)| (Side::of(owner, table.viewer()), tile))
        .collect();

    for (marking, mut picture, mut motion) in &mut markings {
        let drawing = match marking {
            Marking::Oval => {
                let is_dropping = handling.grip.is_some_and(|grip| grip.over_table(&layout));
                art::oval(
                    layout.oval.size(),
                    layout.oval_radius,
                    is_near_turn && is_dropping,
                )
            }
            Marking::Total => gauges::total(counter.shown, next, target, layout.total_size),
            Marking::Track => {
                gauges::track(&played, counter.shown, next, target, layout.track.width())
            }
            Marking::Slot => art::slot(),
        };
        let pose = match marking {
            Marking::Oval => Pose::new(layout.oval.center(), 1.0),
            Marking::Total => Pose::new(layout.total, 1.0).shown(is_dealt),
            Marking::Track => Pose::new(layout.track.center(), 1.0).shown(is_dealt),
            Marking::Slot => slot_pose(&layout, &handling, played.len()).shown(awaits_tile),
        };
        picture.set_if_neq(Picture::new(drawing));
        motion.fade(pose.shown(pace.table_in_view(**phase)));
    }
}

/// Straight, and faint until a tile is considered for it.
fn slot_pose(layout: &TableLayout, handling: &Handling, order: usize) -> Pose {
    Pose {
        angle: 0.0,
        opacity: if handling.considered().is_some() {
            1.0
        } else {
            0.35
        },
        ..layout.laid(Side::Near, order, order + 1)
    }
}
