//! Keeps the store in step with the game.

use bevy::prelude::*;

use super::{Grading, Honours, Standings, head_to_head};
use crate::play::game::{
    Announcement, Keep, Match, Notice, Refusal, Request, Screen, Serve, WallClock, put_on_table,
};
use crate::rules::Game;
use crate::store::Store;

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Farewell), |mut storage: ResMut<Storage>| {
        storage.retry()
    })
    .init_resource::<Honours>()
    .add_systems(
        Keep,
        (
            keep_match,
            weigh_result,
            head_to_head::load.run_if(two_have_finished),
        )
            .chain()
            .run_if(resource_exists_and_changed::<Match>),
    )
    .add_systems(Update, report_problems.after(Serve));
}

/// Reviews, lessons and games that are only on show have no id, and so are never stored.
fn keep_match(
    (game, clock): (Res<Match>, Res<WallClock>),
    mut storage: ResMut<Storage>,
    mut grading: ResMut<Grading>,
    mut last_listed: Local<String>,
    mut last_ended: Local<String>,
) {
    let Some(id) = &game.record.id else { return };
    // An online game is saved with its room, as each view arrives.
    if game.record.is_online() {
        return;
    }
    if !game.finished {
        storage.save_game(&game.record, clock.now());
        // The day's list hears of a try at its start, so deleting the save does not give it back.
        if game.record.daily.is_some() && game.record.is_begun() && *id != *last_listed {
            last_listed.clone_from(id);
            storage.ledger();
        }
        return;
    }
    if *id != std::mem::replace(&mut *last_ended, id.clone()) {
        storage.end_game(&game.record, clock.now());
        if !game.record.is_for_two() {
            grading.add(id.clone());
        }
    }
}

fn two_have_finished(game: Option<Res<Match>>) -> bool {
    game.is_some_and(|game| game.finished && game.record.is_for_two() && !game.is_on_show())
}

/// Finds where a stored game stands in its ranking, and what honours it has earned.
fn weigh_result(
    game: Res<Match>,
    mut storage: ResMut<Storage>,
    mut standings: ResMut<Standings>,
    mut honours: ResMut<Honours>,
) {
    *honours = default();
    let Some(id) = game.record.id.as_ref().filter(|_| game.finished) else {
        return;
    };
    if game.counts() || Standings::KINDS.contains(&game.record.kind()) {
        let mut ledger = storage.ledger();
        let games = std::mem::take(&mut ledger.games);
        *standings = Standings::new(ledger, Some(id.clone()));
        *honours = Honours::of(id, &games, &standings);
    }
}

/// Takes the game up where another copy has left it, so that neither loses the other's moves.
pub fn catch_up(world: &mut World) -> Result<(), Refusal> {
    let id = world.resource::<Match>().record.id.clone();
    let Some(record) = id.and_then(|id| world.resource_mut::<Storage>().moved_on(&id)) else {
        return Ok(());
    };
    put_on_table(world, record);
    Err(Refusal::MovedOn)
}

/// A front end keeps back the result of a shot until it is saved. Any request but the next move
/// might give it away, as a hint or the list of saves would, and so waits here.
pub fn await_shot(world: &mut World, request: &Request) {
    let has_shots =
        |game: &Match| matches!(&game.record.game, sea @ Game::Sea(_) if sea.length() > 0);
    let plays_on = matches!(
        request,
        Request::Move(_) | Request::Ready | Request::Online(_)
    );
    if !plays_on && world.get_resource().is_some_and(has_shots) {
        world.resource_mut::<Storage>().finish_saving();
    }
}

fn report_problems(mut storage: ResMut<Storage>, mut announcements: MessageWriter<Announcement>) {
    for problem in storage.take_problems() {
        announcements.write(Announcement::Notice(Notice::Store(problem)));
    }
}
