//! The one road into the game.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::{Announcement, Lesson, Match, MenuEntry, Review, daily, game, lesson, lobby, review, start, storage};
use crate::rules::primes::Target;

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
    /// Begin today's daily challenge.
    Daily,
    Rematch,
    /// Play on from a record that [`super::replay`] has accepted, or review it.
    Open(Record),
    Move(Move),
    /// The front end has shown everything so far, and the game may take its next step.
    Ready,
    Undo,
    Hint,
    /// Make Impossible forget the player.
    Forget,
    /// Begin the guided round.
    Guide,
    /// List the puzzles of a target.
    Puzzles(Target),
    /// Begin one of those listed.
    Puzzle(usize),
    /// Review the game at the table.
    Review,
    /// Review the past game with this id.
    ReviewPast(String),
    /// Move a review's cursor.
    Seek(usize),
    /// Play on, as practice, from just before the move under review.
    Retry,
    /// End a review, and go back to where it began.
    Close,
}

/// Front ends send requests before this set, and read announcements after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Serve;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_systems(Update, serve_requests.in_set(Serve));
}

/// Serves each request in full, with any that it gives rise to, before looking at the next. However
/// many arrive in a frame, each one meets a settled game, and is stored before anything is drawn.
fn serve_requests(world: &mut World) -> Result {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        if let Err(cause) = serve(world, request)? {
            world.write_message(Announcement::Refused(cause));
        }
        world.run_schedule(game::Keep);
        world.run_schedule(StateTransition);
        serve_requests(world)?;
    }
    Ok(())
}

/// The outer error is a fault in the program, and the inner one a refusal for the player.
fn serve(world: &mut World, request: Request) -> Result<Result<(), String>> {
    if matches!(request, Request::Leave | Request::Guide | Request::Puzzles(_) | Request::Puzzle(_)) {
        start::stand_up(world);
    }
    Ok(match request {
        Request::Choose(entry) => world.run_system_cached_with(lobby::choose, entry)?,
        Request::Register(name) => world.run_system_cached_with(lobby::register, name)?,
        Request::Leave => Ok(world.run_system_cached(lobby::leave)?),
        Request::NewGame(game, level) => world.run_system_cached_with(start::new_game, (game, level, None))?,
        Request::Daily => daily::begin(world)?,
        Request::Open(record) => start::open(world, record),
        Request::Forget => Ok(world.run_system_cached(super::sea::forget)?),
        Request::Guide => lesson::begin_guide(world),
        Request::Puzzles(target) => Ok(world.run_system_cached_with(lesson::list_puzzles, target)?),
        Request::Puzzle(index) => lesson::begin_puzzle(world, index),
        Request::ReviewPast(id) => review::of_past_game(world, &id),
        // Input can arrive in the same frame as the request that left the table.
        _ if !world.contains_resource::<Match>() => Ok(()),
        request if world.contains_resource::<Review>() => review::serve(world, request),
        request if world.contains_resource::<Lesson>() => lesson::serve(world, request),
        Request::Rematch => Ok(world.run_system_cached(start::rematch)?),
        Request::Move(step) => {
            storage::catch_up(world).and_then(|()| daily::claim(world)).and_then(|()| game::referee(world, step))
        }
        Request::Ready => run(world, game::Advance),
        Request::Undo => storage::catch_up(world).and_then(|()| game::undo(world)),
        Request::Hint => {
            storage::catch_up(world).and_then(|()| daily::claim(world)).and_then(|()| run(world, game::Advise))
        }
        Request::Review => review::of_table(world),
        Request::Seek(_) | Request::Retry | Request::Close => Ok(()),
    })
}

/// Runs one of the game's own schedules, which announces any refusal itself.
fn run(world: &mut World, schedule: impl ScheduleLabel) -> Result<(), String> {
    world.run_schedule(schedule);
    Ok(())
}
