//! What a browser's Back button does: it closes whatever is in front.

use bevy::prelude::*;

use crate::gui::frame::{Notices, Overlay, Sheet};
use crate::play::primes::Phase;
use crate::play::{Lesson, Match, MenuEntry, Puzzles, Question, Request, Retry, Review, Screen};

enum Back {
    Ask(Box<Request>),
    Overlay(Overlay),
    Sheet(Sheet),
    ReadNotice,
}

/// The steps from the menu to what is on show, each as the way to undo it.
fn trail(world: &World) -> Vec<Back> {
    let puzzle = world
        .get_resource::<Lesson>()
        .is_some_and(|lesson| lesson.puzzle.is_some());
    let result_unseen = world
        .get_resource::<Match>()
        .is_some_and(|game| game.finished && !game.is_on_show())
        && world
            .get_resource::<State<Phase>>()
            .is_some_and(|phase| *phase == Phase::Summary);
    let mut trail = match **world.resource::<State<Screen>>() {
        Screen::Menu => vec![],
        Screen::Placement | Screen::Habits => {
            vec![Request::Leave, Request::Choose(MenuEntry::Play)]
        }
        _ if puzzle => vec![
            Request::Leave,
            Request::Puzzles(world.resource::<Puzzles>().target),
        ],
        _ => vec![Request::Leave],
    };
    if world.contains_resource::<Retry>() {
        trail.extend([Request::Close, Request::Close]);
    }
    trail.extend(result_unseen.then_some(Request::Ready));
    trail.extend(
        world
            .contains_resource::<Review>()
            .then_some(Request::Close),
    );

    let mut trail: Vec<Back> = trail
        .into_iter()
        .map(|request| Back::Ask(request.into()))
        .collect();
    match world.get_resource::<State<Overlay>>().map(State::get) {
        None | Some(Overlay::None) => {}
        Some(Overlay::Help) => trail.extend([Overlay::None, Overlay::Pause].map(Back::Overlay)),
        Some(Overlay::Pause | Overlay::Share) => trail.push(Back::Overlay(Overlay::None)),
    }
    match **world.resource::<State<Sheet>>() {
        Sheet::None => {}
        Sheet::About => trail.extend([Sheet::None, Sheet::Settings].map(Back::Sheet)),
        _ => trail.push(Back::Sheet(Sheet::None)),
    }
    trail.extend(
        world
            .contains_resource::<Question>()
            .then_some(Back::Ask(Request::Answer(false).into())),
    );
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
