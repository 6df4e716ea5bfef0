//! With `WARDROOM_FRAME_TIMES` set, prints how long the game's own systems took in each frame.

use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::frame::Pane;
use crate::play::is_busy;
use crate::play::sea::Thinking;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum AroundUpdate {
    Before,
    After,
}

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    spent: Duration,
    /// Such frames are left out, because thinking is bounded by its own slices.
    thinking: bool,
}

pub fn plugin(app: &mut App) {
    if std::env::var_os("WARDROOM_FRAME_TIMES").is_none() {
        return;
    }
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Instant::now();
    let stop = |mut watch: ResMut<Stopwatch>| watch.spent = watch.spent + watch.started.elapsed();
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, AroundUpdate::Before);
    order.insert_after(Update, AroundUpdate::After);
    app.insert_resource(Stopwatch {
        started: Instant::now(),
        spent: Duration::ZERO,
        thinking: false,
    })
    .add_systems(AroundUpdate::Before, start)
    .add_systems(AroundUpdate::After, stop)
    .add_systems(
        EguiPrimaryContextPass,
        (start.before(Pane::Shortcuts), stop.after(Pane::Flourish)),
    )
    .add_systems(Last, report);
}

fn report(world: &mut World) {
    let thinking = is_busy(world) || world.contains_resource::<Thinking>();
    let mut watch = world.resource_mut::<Stopwatch>();
    let spent = std::mem::take(&mut watch.spent);
    if !std::mem::replace(&mut watch.thinking, thinking) {
        println!("frame {} µs", spent.as_micros());
    }
}
