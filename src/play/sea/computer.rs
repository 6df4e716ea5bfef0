//! The computer's shots and the player's hints, thought out a slice a frame so that none stalls one.

use bevy::prelude::*;

use super::{Event, Sea, act, at_sea};
use crate::ai::sea::{Aim, Effort, Habits, Learner, Odds, Shot};
use crate::play::game::{Advance, Advise, Announcement, Match, Request, Reset, Screen, Serve};
use crate::rules::sea::{Action, SeaGame};
use crate::rules::{Purpose, Record, Side};

/// The berths examined in a frame: a few milliseconds' worth.
pub const SLICE: usize = 700_000;

/// Exists while there is thinking to do. The front end must keep the frames coming.
#[derive(Resource)]
pub struct Thinking {
    job: Job,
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
    learned: Option<Res<Learned>>,
    thinking: Option<Res<Thinking>>,
    mut commands: Commands,
) {
    let moves = sea.moves.len();
    if sea.turn() == Some(Side::Computer) && thinking.is_none_or(|thinking| thinking.moves != moves)
    {
        let job = match learned {
            Some(learned) => Job::Shot(aim(&sea, &game.record, &learned.0).into()),
            None => Job::Learn(Learner::new(&game.record.memory, sea.variant.side()).into()),
        };
        commands.insert_resource(Thinking { job, moves });
    }
}

/// The work of choosing the computer's next shot in `sea_game`.
pub fn aim(sea_game: &SeaGame, record: &Record, habits: &Habits) -> Aim {
    let rng = record
        .seed
        .unwrap_or_default()
        .rng(Purpose::Choice, 0, sea_game.moves.len());
    Aim::new(sea_game.view(Side::Computer), record.level, habits, rng)
}

pub fn explain(shot: &Shot) -> String {
    format!("I fired at {}: {}.", shot.square, shot.reason)
}

fn begin_hint(sea: Res<Sea>, mut game: ResMut<Match>, mut commands: Commands) {
    if let Err(cause) = sea.check_turn(Side::Player) {
        commands.write_message(Announcement::Refused(cause));
        return;
    }
    game.record.hints = game.record.hints.saturating_add(1);
    let moves = sea.moves.len();
    let rng = game
        .record
        .seed
        .unwrap_or_default()
        .rng(Purpose::Hint, 0, moves);
    let odds = Odds::new(
        sea.view(Side::Player),
        &Habits::default(),
        Effort::HINT,
        rng,
    );
    commands.insert_resource(Thinking {
        job: Job::Hint(odds.into()),
        moves,
    });
}

fn think(
    mut thinking: ResMut<Thinking>,
    sea: Res<Sea>,
    mut announcements: MessageWriter<Announcement>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    let stale = thinking.moves != sea.moves.len();
    match &mut thinking.job {
        _ if stale => {}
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
                announcements.write(Event::Explained(explain(&shot)).into());
                requests.write(act(Side::Computer, Action::Fire(shot.square)));
            }
        }
        Job::Hint(odds) => {
            if !odds.advance(SLICE) {
                return;
            }
            let chances = odds.chances();
            if let Some(&best) = chances.best(sea.view(Side::Player)).first() {
                let (name, chance) = (sea.variant.name(best), chances.percent(best));
                let advice = match odds.sampled() {
                    Some(_) => format!(
                        "Try {name}: a ship lies there in about {chance} of the layouts that fit."
                    ),
                    None => format!("Try {name}. In so crowded a sea the chances are only rough."),
                };
                announcements.write(
                    Event::Hint {
                        chances,
                        best,
                        advice,
                    }
                    .into(),
                );
            }
        }
    }
    commands.remove_resource::<Thinking>();
}
