//! What a browser's Back button does: it closes whatever is in front.

use bevy::prelude::*;

use crate::gui::frame::{Notices, Overlay, Sheet};
use crate::play::primes::Phase;
use crate::play::{Activity, Lesson, Match, MenuEntry, Online, Puzzles, Question, Request, Screen};

enum Back {
    Ask(Box<Request>),
    Overlay(Overlay),
    Sheet(Sheet),
    ReadNotice,
}

/// The part of the trail that the game itself undoes.
fn requests(world: &World) -> Vec<Request> {
    let activity = **world.resource::<State<Activity>>();
    let is_puzzle = activity == Activity::Lesson && world.resource::<Lesson>().puzzle.is_some();
    let mut requests = match **world.resource::<State<Screen>>() {
        Screen::Menu => vec![],
        Screen::Placement if world.contains_resource::<Online>() => vec![Request::Leave],
        Screen::Placement | Screen::Habits => {
            vec![Request::Leave, Request::Choose(MenuEntry::Play)]
        }
        _ if is_puzzle => vec![
            Request::Leave,
            Request::Puzzles(world.resource::<Puzzles>().collection),
        ],
        _ => vec![Request::Leave],
    };
    if activity == Activity::Retry {
        requests.extend([Request::Close, Request::Close]);
    }
    if is_result_unseen(world) {
        requests.push(Request::Ready);
    }
    if activity == Activity::Review {
        requests.push(Request::Close);
    }
    requests
}

/// Whether a game has just ended, and its last round's summary stands before its result.
fn is_result_unseen(world: &World) -> bool {
    let game = world.get_resource::<Match>();
    let phase = world.get_resource::<State<Phase>>();
    game.is_some_and(|game| game.finished && !game.is_on_show())
        && phase.is_some_and(|phase| *phase == Phase::Summary)
}

/// The steps from the menu to what is on show, each as the way to undo it.
fn trail(world: &World) -> Vec<Back> {
    let mut trail: Vec<Back> = requests(world)
        .into_iter()
        .map(|request| Back::Ask(request.into()))
        .collect();
    match world.get_resource::<State<Overlay>>().map(State::get) {
        None | Some(Overlay::None) => {}
        Some(Overlay::Help) => trail.extend([Overlay::None, Overlay::Pause].map(Back::Overlay)),
        Some(Overlay::Pause | Overlay::Share | Overlay::Ranking) => {
            trail.push(Back::Overlay(Overlay::None))
        }
    }
    match **world.resource::<State<Sheet>>() {
        Sheet::None => {}
        Sheet::About | Sheet::Languages => {
            trail.extend([Sheet::None, Sheet::Settings].map(Back::Sheet))
        }
        _ => trail.push(Back::Sheet(Sheet::None)),
    }
    if world.contains_resource::<Question>() {
        trail.push(Back::Ask(Request::Answer(false).into()));
    }
    trail.extend(world.resource::<Notices>().iter().map(|_| Back::ReadNotice));
    trail
}

/// How many presses of Back lead to the menu.
pub fn depth(world: &World) -> usize {
    trail(world).len()
}

pub fn go_back(world: &mut World) {
    match trail(world).pop() {
        Some(Back::Ask(request)) => _ = world.write_message(*request),
        Some(Back::Overlay(overlay)) => world.resource_mut::<NextState<Overlay>>().set(overlay),
        Some(Back::Sheet(sheet)) => world.resource_mut::<NextState<Sheet>>().set(sheet),
        Some(Back::ReadNotice) => world.resource_mut::<Notices>().dismiss(),
        None => {}
    }
}
