//! The match layer: a game is its set-up plus its moves.
//!
//! Each game adds its systems to the schedules here. Saving, resuming, undo and replay then follow
//! from the one [`Record`].

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use super::{Announcement, Request, Screen, tell};
use crate::rules::{Move, Name, Record, Side};

/// The game at the table. The record holds exactly the moves that the referee has accepted.
#[derive(Resource)]
pub struct Match {
    pub record: Record,
    pub finished: bool,
}

impl Match {
    /// Whether it is a shared game, a review or a lesson, none of which is stored.
    pub fn is_on_show(&self) -> bool {
        self.record.id.is_none()
    }

    /// Who played it, if it is a shared game with a name.
    pub fn sharer(&self) -> Option<&Name> {
        self.record.name.as_ref().filter(|_| self.is_on_show())
    }

    /// "Your", or for a shared game "Ada's".
    pub fn whose(&self) -> String {
        self.sharer()
            .map_or("Your".into(), |name| format!("{name}'s"))
    }

    /// Whether its result would count in the player's records.
    pub fn counts(&self) -> bool {
        !self.is_on_show() && !self.record.is_practice()
    }

    /// Whether it began at the set-up, so that a rematch is another game just like it.
    pub fn is_plain(&self) -> bool {
        !self.is_on_show() && !self.record.copied && self.record.daily.is_none()
    }

    pub fn awaits_player(&self) -> bool {
        self.record.game.turn() == Some(Side::Player)
    }

    /// The record without the player's last move, or why that may not be taken back.
    pub fn undone(&self) -> Result<Record, String> {
        let game = self.record.game.undone()?;
        if self.finished {
            return Err(
                "The game is over, and its result stands. Its review lets you try a move again."
                    .into(),
            );
        }
        Ok(Record {
            game,
            undos: self.record.undos.saturating_add(1),
            ..self.record.clone()
        })
    }
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum MatchMode {
    #[default]
    Live,
    /// A record's moves are being run again, silently.
    Restoring,
    /// The table shows a position from a review. Nothing moves, and nothing is stored.
    Reviewing,
}

/// Puts a game's entities and resources in their state before the first move.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reset;

/// Rules on the [`Proposal`], and applies it if it is legal.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Referee;

/// Chooses the screen and phase that suit a restored position.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

/// Takes the next step that needs no choice from the player.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advance;

/// Gives a hint.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advise;

/// Ends whatever was going on at the table besides the game itself.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClearTable;

/// Stores whatever a request has changed.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Keep;

/// The move before the [`Referee`].
#[derive(Resource)]
pub struct Proposal {
    pub step: Move,
    /// Starts as a refusal, so that a move which no system claims changes nothing.
    pub ruling: Result<(), String>,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<MatchMode>()
        .add_message::<Announcement>()
        .add_message::<Request>();
    for screen in [
        Screen::Menu,
        Screen::Register,
        Screen::Placement,
        Screen::Records,
        Screen::Puzzles,
    ] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| {
            commands.remove_resource::<Match>()
        });
    }
    // These run many times in a frame, and their systems are far too small to share out.
    for label in [
        Reset.intern(),
        Referee.intern(),
        Settle.intern(),
        Advance.intern(),
        Advise.intern(),
        ClearTable.intern(),
        Keep.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// Makes a move, or says which rule forbids it.
pub fn referee(world: &mut World, step: Move) -> Result<(), String> {
    world.insert_resource(Proposal {
        step,
        ruling: Err("That move belongs to another game.".into()),
    });
    world.run_schedule(Referee);
    world.resource::<Proposal>().ruling.clone()?;
    world.resource_mut::<Match>().record.game.push(step);
    Ok(())
}

/// Makes `record` the match, by running its moves through the referee.
pub fn restore(world: &mut World, record: Record) -> Result<(), String> {
    restore_as(world, record, MatchMode::Live)
}

fn restore_as(world: &mut World, mut record: Record, mode: MatchMode) -> Result<(), String> {
    record
        .game
        .check_setup()
        .map_err(|rule| format!("the set-up is illegal. {rule}"))?;
    let moves = record.game.take_moves();
    world.insert_resource(Match {
        record,
        finished: false,
    });
    world.insert_resource(MatchMode::Restoring);
    world.run_schedule(Reset);
    let outcome = moves.into_iter().try_for_each(|(place, step)| {
        referee(world, step).map_err(|rule| format!("{place} is illegal. {rule}"))
    });
    world.insert_resource(mode);
    world.run_schedule(Settle);
    world.write_message(Announcement::PositionChanged);
    outcome
}

/// As [`restore`], as far as the record is legal.
pub fn put_on_table(world: &mut World, record: Record) {
    if let Err(cause) = restore(world, record) {
        tell(world, format!("The game resumes early, because {cause}"));
    }
}

/// As [`put_on_table`], for a position that is only to be looked at.
pub fn put_on_show(world: &mut World, record: Record) {
    if let Err(cause) = restore_as(world, record, MatchMode::Reviewing) {
        tell(world, format!("The review stops early, because {cause}"));
    }
}

/// Ends any review, retry or lesson.
pub fn clear_table(world: &mut World) {
    world.run_schedule(ClearTable);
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
