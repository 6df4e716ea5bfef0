//! Works out again why the computer fired its last shot, when a battle is resumed.

use bevy::prelude::*;

use super::computer::{SLICE, aim};
use super::{Event, Sea, at_sea};
use crate::ai::sea::{Aim, Learner};
use crate::play::game::{Activity, Announcement, Match, Reset, Screen, Seats, Serve, Settle};
use crate::rules::sea::SeaGame;
use crate::rules::{Game, Level, Seat};

/// Exists until the reason is found, or the next move makes it needless.
#[derive(Resource)]
pub struct Recalling {
    /// The game just before that shot.
    before: SeaGame,
    shooter: Seat,
    level: Level,
    learner: Learner,
    aim: Option<Aim>,
}

pub fn plugin(app: &mut App) {
    let stop = |mut commands: Commands| commands.remove_resource::<Recalling>();
    app.add_systems(Reset, stop)
        .add_systems(OnExit(Screen::Sea), stop)
        .add_systems(
            Settle,
            begin.run_if(at_sea.and_then(not(in_state(Activity::Review)))),
        )
        .add_systems(
            Update,
            recall.before(Serve).run_if(resource_exists::<Recalling>),
        );
}

fn begin(sea: Res<Sea>, game: Res<Match>, seats: Seats, mut commands: Commands) {
    if let Some(&(shooter, ..)) = sea.moves.last()
        && let Some(level) = seats.computer_level(shooter)
        && let Game::Sea(log) = game.record.game.truncated(sea.moves.len() - 1)
        && !game.finished
    {
        let learner = Learner::new(&game.record.memory, log.rules.side);
        commands.insert_resource(Recalling {
            before: SeaGame::after(&log),
            shooter,
            level,
            learner,
            aim: None,
        });
    }
}

/// There is no reason if it would not choose that shot, as in a record written elsewhere.
fn recall(
    mut recalling: ResMut<Recalling>,
    (sea, game): (Res<Sea>, Res<Match>),
    mut announcements: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    let Recalling {
        before,
        shooter,
        level,
        learner,
        aim: aiming,
    } = &mut *recalling;
    if let [(_, fired, _)] = sea.moves[before.moves.len()..] {
        let Some(aiming) = aiming else {
            *aiming = learner
                .advance()
                .map(|habits| aim(before, &game.record, *shooter, *level, &habits));
            return;
        };
        if !aiming.advance(SLICE) {
            return;
        }
        let shot = aiming.shot().filter(|shot| shot.action() == fired);
        announcements.write_batch(shot.map(|shot| Event::Recalled(shot).into()));
    }
    commands.remove_resource::<Recalling>();
}
