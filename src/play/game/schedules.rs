//! The schedules that each game adds its systems to. Saving, resuming, undo and replay follow.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

/// Puts a game's entities and resources in their state before the first move.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reset;

/// Rules on the [`Proposal`](super::Proposal), and applies it if it is legal.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Referee;

/// Chooses the screen and phase that suit a restored position.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

/// Takes the next step that needs no choice from a person.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advance;

/// Gives the viewer a hint.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advise;

/// Stores, or brings up to date, whatever a request has changed.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Keep;

pub fn plugin(app: &mut App) {
    // These run many times in a frame, and their systems are far too small to share out.
    for label in [
        Reset.intern(),
        Referee.intern(),
        Settle.intern(),
        Advance.intern(),
        Advise.intern(),
        Keep.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// An app with no window, started, to which `install` has added a game.
pub fn headless(install: impl FnOnce(&mut App)) -> App {
    let mut app = App::new();
    app.add_plugins(StatesPlugin);
    install(&mut app);
    // A system may check a record in such an app. Waiting there for the thread pool, on which
    // that system is itself running, would deadlock.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app.update();
    app
}
