//! Hands each request to whoever serves it.

use bevy::prelude::*;

use super::resume;
use crate::play::game::{
    self, Activity, Announcement, Bookmark, Call, Match, Refusal, Request, Screen, Serve, Viewer,
};
use crate::play::history::storage;
use crate::play::menu::question::{self, Consent, Matter, Question};
use crate::play::menu::{daily, entries, friends, habits, player, start};
use crate::play::online::{self, Online};
use crate::play::primes::hints_left;
use crate::play::sea::Placement;
use crate::play::study::{lesson, puzzles, review, shared};
use crate::rules::{Kind, Move, Seat};

/// A request is met, or refused with a cause for the player.
type Served = Result<(), Refusal>;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, serve_requests.in_set(Serve));
}

/// Serves each request in full, with any that it gives rise to, before looking at the next. However
/// many arrive in a frame, each one meets a settled game, and goes to the store before anything is
/// drawn.
fn serve_requests(world: &mut World) -> Result {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        storage::await_shot(world, &request);
        if let Err(cause) = serve(world, request, Consent::NotAsked)? {
            world.write_message(Announcement::Refused(cause));
        }
        world.run_schedule(game::Keep);
        world.run_schedule(StateTransition);
        online::keep_up(world);
        serve_requests(world)?;
    }
    Ok(())
}

/// The outer error is a fault in the program.
fn serve(world: &mut World, request: Request, consent: Consent) -> Result<Served> {
    // The computer or a friend may move while a question is open. Anything else withdraws it.
    let question = match request {
        Request::Move(_) | Request::Ready | Request::MeetMark(_) => None,
        Request::Online(Call::Listen) => None,
        _ => world.remove_resource::<Question>(),
    };
    if leaves_table(&request) {
        game::clear_table(world);
    }
    match request {
        Request::Answer(yes) => {
            if let Some(question) = question.filter(|_| yes) {
                return serve(world, question.request, Consent::Given);
            }
        }
        Request::Leave => entries::show(world, Screen::Menu),
        Request::Forget => world.run_system_cached(habits::forget)?,
        Request::MeetMark(mark) => {
            player::note_progress(world, |progress| _ = progress.marks_met.insert(mark))
        }
        Request::OpenCurtain => friends::open_curtain(world),
        Request::Guide => lesson::begin_guide(world, 0),
        Request::Puzzles(which) => world.run_system_cached_with(puzzles::list, which)?,
        Request::ReviewPast(id) => review::of_past_game(world, &id),
        Request::Arrange(arrangement) => {
            if let Some(mut placement) = world.get_resource_mut::<Placement>() {
                placement.arrange(arrangement);
            }
        }
        Request::Register(name) => return Ok(world.run_system_cached_with(player::register, name)?),
        request => return Ok(serve_or_refuse(world, request, consent)),
    }
    Ok(Ok(()))
}

fn leaves_table(request: &Request) -> bool {
    use Request::{Choose, Guide, Leave, Puzzle, Puzzles};
    matches!(request, Leave | Choose(_) | Guide | Puzzles(_) | Puzzle(_))
}

fn serve_or_refuse(world: &mut World, request: Request, consent: Consent) -> Served {
    match request {
        Request::Choose(entry) => entries::choose(world, entry),
        Request::NewGame(game, level) => start::new_game(world, game, level, consent),
        Request::Invite(game) => friends::invite(world, game),
        Request::NameFriend(typed) => friends::name_friend(world, &typed),
        Request::NewGameForTwo {
            game,
            friend,
            first,
        } => friends::new_game(world, game, friend, first, consent),
        Request::Online(call) => online::serve(world, call, consent),
        Request::StartBattle if world.contains_resource::<Online>() => online::place_fleet(world),
        Request::StartBattle => start::start_battle(world),
        Request::Daily => daily::begin(world, Kind::Daily, consent),
        Request::DailyDeal => daily::begin(world, Kind::DailyDeal, consent),
        Request::Resume(place) => resume::resume(world, place, consent),
        Request::GiveUp(Bookmark::Room(save)) => online::give_up(world, *save, consent),
        Request::GiveUp(place) => start::give_up(world, place, consent),
        Request::Open(record) => shared::open(world, *record),
        Request::Puzzle(index) => lesson::begin_puzzle(world, index),
        // Input can arrive in the same frame as the request that left the table.
        _ if !world.contains_resource::<Match>() => Ok(()),
        request => match world.resource::<State<Activity>>().get() {
            Activity::Review => review::serve(world, request),
            Activity::Lesson => lesson::serve(world, request),
            _ if world.resource::<Match>().record.is_online() => {
                serve_online(world, request, consent)
            }
            Activity::Live | Activity::Retry => serve_in_game(world, request, consent),
        },
    }
}

fn serve_online(world: &mut World, request: Request, consent: Consent) -> Served {
    match request {
        Request::Ready => online::advance(world),
        Request::Undo => return Err(Refusal::NoUndoOnline),
        Request::Rematch => online::offer_rematch(world)?,
        request => serve_in_game(world, request, consent)?,
    }
    Ok(())
}

fn serve_in_game(world: &mut World, request: Request, consent: Consent) -> Served {
    let is_retry = *world.resource::<State<Activity>>() == Activity::Retry;
    match request {
        Request::Move(step) => make_move(world, step)?,
        Request::Resign(seat) => resign(world, seat, consent)?,
        Request::Ready => world.run_schedule(game::Advance),
        Request::Undo => undo(world, consent)?,
        Request::Hint => hint(world, consent)?,
        Request::Rematch => start::rematch(world)?,
        Request::Review => review::of_table(world)?,
        Request::Close if is_retry => review::end_retry(world),
        Request::Close => return Err(Refusal::NoReviewOpen),
        _ => {}
    }
    Ok(())
}

fn make_move(world: &mut World, step: Move) -> Served {
    if world.resource::<Match>().record.is_online() {
        return online::propose(world, step);
    }
    storage::catch_up(world)?;
    daily::claim(world)?;
    Ok(game::referee(world, step)?)
}

fn resign(world: &mut World, seat: Seat, consent: Consent) -> Served {
    let game = world.resource::<Match>();
    if consent == Consent::NotAsked && !game.finished {
        let record = game.record.clone().into();
        return question::ask(
            world,
            Matter::Resign { seat, record },
            Request::Resign(seat),
        );
    }
    make_move(world, Move::Resign(seat))
}

fn undo(world: &mut World, consent: Consent) -> Served {
    storage::catch_up(world)?;
    let game = world.resource::<Match>();
    let record = game.undone(world.resource::<Viewer>().0)?;
    if consent == Consent::NotAsked && game.counts() {
        return question::ask(world, Matter::Undo, Request::Undo);
    }
    Ok(game::restore(world, record)?)
}

/// The game announces the hint itself, or why there is none.
fn hint(world: &mut World, consent: Consent) -> Served {
    storage::catch_up(world)?;
    daily::claim(world)?;
    let game = world.resource::<Match>();
    if game.record.is_for_two() {
        return Err(Refusal::NoHintsForTwo);
    }
    let makes_practice = game.counts() && hints_left(game).is_none();
    if consent == Consent::NotAsked && makes_practice && game.awaits_person() {
        let is_daily = game.record.daily.is_some();
        return question::ask(world, Matter::Hint { is_daily }, Request::Hint);
    }
    world.run_schedule(game::Advise);
    Ok(())
}
