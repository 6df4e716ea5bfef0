//! The computer's shots and a person's hints, thought out a slice a frame so that none stalls one.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{Event, Sea, act, at_sea};
use crate::ai::sea::{Aim, Effort, Habits, Hint, Learner, Odds};
use crate::play::game::{
    Advance, Advise, Announcement, Match, Refusal, Request, Reset, Screen, Seats, Serve, Viewer,
};
use crate::rules::sea::{SeaGame, Turn};
use crate::rules::{Level, Purpose, Record, Seat};

/// The berths examined in a frame: a few milliseconds' worth.
pub const SLICE: usize = 700_000;

/// Exists while there is thinking to do. The front end must keep the frames coming.
#[derive(Resource)]
pub struct Thinking {
    job: Job,
    /// Whose move is being thought about.
    seat: Seat,
    /// The number of moves made when it began. After another, its answer is stale.
    moves: usize,
}

/// The player's habits, worked out from the record's memory before the computer's first shot.
#[derive(Resource)]
struct Learned(Habits);

enum Job {
    Learn(Box<Learner>),
    Shot(Box<Aim>),
    Hint(Box<Odds>),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Advance, take_aim.run_if(at_sea))
        .add_systems(Advise, begin_hint.run_if(at_sea))
        .add_systems(Reset, stop_thinking)
        .add_systems(OnExit(Screen::Sea), stop_thinking)
        .add_systems(
            Update,
            think.before(Serve).run_if(resource_exists::<Thinking>),
        );
}

fn stop_thinking(mut commands: Commands) {
    commands.remove_resource::<Thinking>();
    commands.remove_resource::<Learned>();
}

fn take_aim(
    sea: Res<Sea>,
    game: Res<Match>,
    seats: Seats,
    learned: Option<Res<Learned>>,
    thinking: Option<Res<Thinking>>,
    mut commands: Commands,
) {
    let Some(seat) = sea.turn() else { return };
    let Some(level) = seats.computer_level(seat) else {
        return;
    };
    let moves = sea.moves.len();
    if thinking.is_some_and(|thinking| thinking.moves == moves) {
        return;
    }
    let job = match learned {
        Some(learned) => Job::Shot(aim(&sea, &game.record, seat, level, &learned.0).into()),
        None => Job::Learn(Learner::new(&game.record.memory, sea.rules.side).into()),
    };
    commands.insert_resource(Thinking { job, seat, moves });
}

/// The work of choosing the next shot or salvo in `sea_game`, from what `shooter` knows.
pub fn aim(
    sea_game: &SeaGame,
    record: &Record,
    shooter: Seat,
    level: Level,
    habits: &Habits,
) -> Aim {
    let seed = record.seed.unwrap_or_default();
    let rng = seed.rng(Purpose::Choice, 0, sea_game.moves.len());
    let salvo = (sea_game.rules.turn == Turn::Salvo).then(|| sea_game.salvo_size(shooter));
    Aim::for_turn(sea_game.view(shooter), salvo, level, habits, rng)
}

fn begin_hint(sea: Res<Sea>, viewer: Res<Viewer>, mut game: ResMut<Match>, mut commands: Commands) {
    let seat = viewer.0;
    if let Err(rule) = sea.check_turn(seat) {
        commands.write_message(Announcement::from(Refusal::from(rule)));
        return;
    }
    game.record.hints = game.record.hints.saturating_add(1);
    let moves = sea.moves.len();
    let seed = game.record.seed.unwrap_or_default();
    let rng = seed.rng(Purpose::Hint, 0, moves);
    let odds = Odds::new(sea.view(seat), &Habits::default(), Effort::HINT, rng);
    let job = Job::Hint(odds.into());
    commands.insert_resource(Thinking { job, seat, moves });
}

fn think(
    mut thinking: ResMut<Thinking>,
    sea: Res<Sea>,
    mut announcements: MessageWriter<Announcement>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    let is_stale = thinking.moves != sea.moves.len();
    let seat = thinking.seat;
    match &mut thinking.job {
        _ if is_stale => {}
        Job::Learn(learner) => {
            let Some(habits) = learner.advance() else {
                return;
            };
            commands.insert_resource(Learned(habits));
        }
        Job::Shot(aim) => {
            if !aim.advance(SLICE) {
                return;
            }
            if let Some(shot) = aim.shot() {
                requests.write(act(seat, shot.action()));
                announcements.write(Event::Explained(shot).into());
            }
        }
        Job::Hint(odds) => {
            if !odds.advance(SLICE) {
                return;
            }
            if let Some(hint) = Hint::of(odds, &sea, seat) {
                announcements.write(Event::Hint(hint).into());
            }
        }
    }
    commands.remove_resource::<Thinking>();
}
