//! What is drawn on the felt itself: the oval, the total, its track and the next card's place.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::art;
use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::Pace;
use crate::gui::art::Picture;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Jolt;
use crate::play::Screen;
use crate::play::primes::{Phase, Table};
use crate::rules::Side;

/// The seconds that the count waits for a card to land, and that it then spends on each step.
const LANDING: f32 = 0.22;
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

/// How many places the row of played cards has: one more than the cards, until the round ends.
pub fn slots(table: &Table) -> usize {
    table.played().len() + usize::from(table.turn().is_some())
}

/// How a played card lies: a little askew, and nearer to whoever played it.
pub fn laid(layout: &TableLayout, side: Side, order: usize, slots: usize) -> Pose {
    let pose = layout.played.pose(order, slots);
    let towards = if side == Side::Player { 1.0 } else { -1.0 };
    Pose {
        at: pose.at + vec2(0.0, towards * 11.0 * pose.scale),
        angle: [-0.04, 0.025, 0.04, -0.02, 0.01][order % 5],
        ..pose
    }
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
    (layout, handling, counter): (Res<TableLayout>, Res<Handling>, Res<Counter>),
    (phase, pace): (Res<State<Phase>>, Res<Pace>),
) {
    let our_turn = *phase == Phase::Turns && table.turn() == Some(Side::Player);
    let next = handling
        .considered()
        .filter(|_| our_turn && counter.shown == table.total());
    let dealt = *phase != Phase::Opening;
    let played = table.played();
    for (marking, mut picture, mut motion) in &mut markings {
        let (drawing, pose) = match marking {
            Marking::Oval => {
                let (rect, radius) = layout.oval;
                let glowing =
                    our_turn && handling.grip.is_some_and(|grip| grip.over_table(&layout));
                (
                    art::oval(rect.size(), radius, glowing),
                    Pose::new(rect.center(), 1.0),
                )
            }
            Marking::Total => {
                let (centre, size) = layout.total;
                (
                    art::total(counter.shown, next, table.target(), size),
                    Pose::new(centre, 1.0).shown(dealt),
                )
            }
            Marking::Track => {
                let track = art::track(
                    &played,
                    counter.shown,
                    next,
                    table.target(),
                    layout.track.width(),
                );
                (track, Pose::new(layout.track.center(), 1.0).shown(dealt))
            }
            Marking::Slot => {
                let pose = laid(&layout, Side::Player, played.len(), played.len() + 1);
                let opacity = if handling.considered().is_some() {
                    1.0
                } else {
                    0.35
                };
                (
                    art::slot(),
                    Pose {
                        angle: 0.0,
                        opacity,
                        ..pose
                    }
                    .shown(our_turn && counter.shown == table.total()),
                )
            }
        };
        picture.set_if_neq(Picture::new(drawing));
        motion.fade(pose.shown(pace.table_in_view(**phase)));
    }
}
