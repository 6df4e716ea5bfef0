//! The one road into the game.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::{Announcement, Match, MenuEntry, game, lobby, start};
use crate::rules::{Game, Level, Move, Record};

/// Everything that a mouse, a key, a typed line or the computer can ask for.
#[derive(Message, Clone, Debug)]
pub enum Request {
    Choose(MenuEntry),
    Register(String),
    /// Return to the menu. A game in progress is already saved.
    Leave,
    /// Begin a game with this set-up and no moves. A battle with no ships of the player's goes to placement first.
    NewGame(Game, Level),
    Rematch,
    /// Play on from a record that [`super::replay`] has accepted, or show its result.
    Open(Record),
    Move(Move),
    /// The front end has shown everything so far, and the game may take its next step.
    Ready,
    Undo,
    Hint,
}

/// Front ends send requests before this set, and read announcements after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Serve;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_systems(Update, serve_requests.in_set(Serve));
}

/// Serves each request in full, with any that it gives rise to, before looking at the next. However
/// many arrive in a frame, each one meets a settled game.
fn serve_requests(world: &mut World) -> Result {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        if let Err(cause) = serve(world, request)? {
            world.write_message(Announcement::Refused(cause));
        }
        world.run_schedule(StateTransition);
        serve_requests(world)?;
    }
    Ok(())
}

/// The outer error is a fault in the program, and the inner one a refusal for the player.
fn serve(world: &mut World, request: Request) -> Result<Result<(), String>> {
    let playing = world.contains_resource::<Match>();
    Ok(match request {
        Request::Choose(entry) => world.run_system_cached_with(lobby::choose, entry)?,
        Request::Register(name) => world.run_system_cached_with(lobby::register, name)?,
        Request::Leave => Ok(world.run_system_cached(lobby::leave)?),
        Request::NewGame(game, level) => world.run_system_cached_with(start::new_game, (game, level))?,
        Request::Open(record) => Ok(world.run_system_cached_with(start::open, record)?),
        // Input can arrive in the same frame as the request that left the table.
        _ if !playing => Ok(()),
        Request::Rematch => Ok(world.run_system_cached(start::rematch)?),
        Request::Move(step) => game::referee(world, step),
        Request::Ready => run(world, game::Advance),
        Request::Undo => game::undo(world),
        Request::Hint => run(world, game::Advise),
    })
}

/// Runs one of the game's own schedules, which announces any refusal itself.
fn run(world: &mut World, schedule: impl ScheduleLabel) -> Result<(), String> {
    world.run_schedule(schedule);
    Ok(())
}
