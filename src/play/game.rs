//! The match layer: a game is its set-up plus its moves.
//!
//! Each game adds its systems to the schedules here. Saving, resuming, undo and replay then follow
//! from the one [`Record`].

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::start::new_id;
use super::{Announcement, Review, Screen};
use crate::rules::{Move, Record};

/// The game at the table. The record holds exactly the moves that the referee has accepted.
#[derive(Resource)]
pub struct Match {
    pub record: Record,
    pub finished: bool,
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Live,
    /// A record's moves are being run again, silently.
    Restoring,
    /// The table shows a position from a [`Review`]. Nothing moves, and nothing is stored.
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
    app.init_resource::<Mode>();
    for screen in [Screen::Menu, Screen::Placement, Screen::Records, Screen::Puzzles] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| commands.remove_resource::<Match>());
    }
    // These run many times in a frame, and their systems are far too small to share out.
    for label in [Reset.intern(), Referee.intern(), Settle.intern(), Advance.intern(), Advise.intern(), Keep.intern()] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// Makes a move, or says which rule forbids it.
pub fn referee(world: &mut World, step: Move) -> Result<(), String> {
    world.insert_resource(Proposal { step, ruling: Err("That move belongs to another game.".into()) });
    world.run_schedule(Referee);
    world.resource::<Proposal>().ruling.clone()?;
    world.resource_mut::<Match>().record.game.push(step);
    Ok(())
}

/// Makes `record` the match, by running its moves through the referee.
pub fn restore(world: &mut World, mut record: Record) -> Result<(), String> {
    record.game.check_setup().map_err(|rule| format!("the set-up is illegal. {rule}"))?;
    let moves = record.game.take_moves();
    world.insert_resource(Match { record, finished: false });
    world.insert_resource(Mode::Restoring);
    world.run_schedule(Reset);
    let outcome = moves
        .into_iter()
        .try_for_each(|(place, step)| referee(world, step).map_err(|rule| format!("{place} is illegal. {rule}")));
    world.insert_resource(if world.contains_resource::<Review>() { Mode::Reviewing } else { Mode::Live });
    world.run_schedule(Settle);
    world.write_message(Announcement::PositionChanged);
    outcome
}

pub fn undo(world: &mut World) -> Result<(), String> {
    let record = world.resource::<Match>().record.clone();
    let game = record.game.undone()?;
    // A finished game is in the history for good, so what follows is another.
    let record = match world.resource::<Match>().finished {
        true => Record { id: record.id.as_ref().map(|_| new_id()), copied: true, ..record },
        false => record,
    };
    restore(world, Record { game, undos: record.undos.saturating_add(1), ..record })
}
