//! Hands each request to whoever serves it.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::resume;
use crate::play::game::{self, Announcement, Match, Request, Serve};
use crate::play::history::storage;
use crate::play::menu::question::{self, Consent, Question};
use crate::play::menu::{daily, habits, lobby, start};
use crate::play::study::{Lesson, Review, lesson, review, shared};
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, serve_requests.in_set(Serve));
}

/// Serves each request in full, with any that it gives rise to, before looking at the next. However
/// many arrive in a frame, each one meets a settled game, and is stored before anything is drawn.
fn serve_requests(world: &mut World) -> Result {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        if let Err(cause) = serve(world, request, Consent::NotAsked)? {
            world.write_message(Announcement::Refused(cause));
        }
        world.run_schedule(game::Keep);
        world.run_schedule(StateTransition);
        serve_requests(world)?;
    }
    Ok(())
}

/// The outer error is a fault in the program, and the inner one a refusal for the player.
fn serve(world: &mut World, request: Request, consent: Consent) -> Result<Result<(), String>> {
    // The computer may finish its move while a question is open. Anything else withdraws the question.
    let keeps_question = matches!(request, Request::Move(_) | Request::Ready);
    let question = if keeps_question {
        None
    } else {
        world.remove_resource::<Question>()
    };
    if matches!(
        request,
        Request::Leave | Request::Guide | Request::Puzzles(_) | Request::Puzzle(_)
    ) {
        game::clear_table(world);
    }
    Ok(match request {
        Request::Answer(yes) => match question.filter(|_| yes) {
            Some(question) => serve(world, question.request, Consent::Given)?,
            None => Ok(()),
        },
        Request::Choose(entry) => lobby::choose(world, entry),
        Request::Register(name) => world.run_system_cached_with(lobby::register, name)?,
        Request::Leave => Ok(world.run_system_cached(lobby::leave)?),
        Request::NewGame(game, level) => start::new_game(world, game, level, consent),
        Request::Daily => daily::begin(world, consent),
        Request::Resume(place) => resume::resume(world, place),
        Request::GiveUp(place) => start::give_up(world, place, consent),
        Request::Open(record) => shared::open(world, record),
        Request::Forget => Ok(world.run_system_cached(habits::forget)?),
        Request::Guide => lesson::begin_guide(world, 0),
        Request::Puzzles(target) => Ok(world.run_system_cached_with(lesson::list_puzzles, target)?),
        Request::Puzzle(index) => lesson::begin_puzzle(world, index),
        Request::ReviewPast(id) => review::of_past_game(world, &id),
        // Input can arrive in the same frame as the request that left the table.
        _ if !world.contains_resource::<Match>() => Ok(()),
        request if world.contains_resource::<Review>() => review::serve(world, request),
        request if world.contains_resource::<Lesson>() => lesson::serve(world, request),
        Request::Rematch => start::rematch(world),
        Request::Move(step) => make_move(world, step),
        Request::Ready => run(world, game::Advance),
        Request::Undo => undo(world, consent),
        Request::Hint => hint(world, consent),
        Request::Review => review::of_table(world),
        Request::Close => review::end_retry(world),
        Request::Seek(_) | Request::Retry => Ok(()),
    })
}

fn make_move(world: &mut World, step: Move) -> Result<(), String> {
    storage::catch_up(world)?;
    daily::claim(world)?;
    game::referee(world, step)
}

fn undo(world: &mut World, consent: Consent) -> Result<(), String> {
    storage::catch_up(world)?;
    let record = world.resource::<Match>().undone()?;
    if consent == Consent::NotAsked && world.resource::<Match>().counts() {
        return question::ask(world, Question::undo());
    }
    game::restore(world, record)
}

fn hint(world: &mut World, consent: Consent) -> Result<(), String> {
    storage::catch_up(world)?;
    daily::claim(world)?;
    let game = world.resource::<Match>();
    if consent == Consent::NotAsked && game.counts() && game.awaits_player() {
        return question::ask(world, Question::hint(&game.record));
    }
    run(world, game::Advise)
}

/// Runs one of the game's own schedules, which announces any refusal itself.
fn run(world: &mut World, schedule: impl ScheduleLabel) -> Result<(), String> {
    world.run_schedule(schedule);
    Ok(())
}
