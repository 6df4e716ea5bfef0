//! The sea games: the referee, the computer's thinking, and the way into a battle.

mod benchmark;
mod computer;
mod placement;
mod recall;
#[cfg(test)]
mod tests;

pub use benchmark::Benchmark;
use bevy::prelude::*;
pub use computer::{SLICE, Thinking};
pub use placement::{Conflict, Placement};
pub use recall::Recalling;

pub use crate::play::game::SeaEvent as Event;
use crate::play::game::{
    Activity, Announcement, Announcer, Match, Proposal, Referee, Request, Reset, Screen, Settle,
};
use crate::rules::sea::{Action, Log, SeaGame};
use crate::rules::{Game, Illegal, Move, Seat};

/// The sea game in progress, with every hidden ship that this device knows of.
#[derive(Resource, Default, Deref)]
pub struct Sea(SeaGame);

impl Sea {
    /// Takes in what `log` knows of the fleets, unless that would change a move already made.
    pub(in crate::play) fn learn(&mut self, log: &Log) -> bool {
        let informed = SeaGame::after(log);
        let agrees = informed.moves == self.0.moves;
        if agrees {
            self.0 = informed;
        }
        agrees
    }
}

/// The request for `seat` to take `action`.
pub fn act(seat: Seat, action: Action) -> Request {
    Request::Move(Move::Sea(seat, action))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sea>()
        .add_systems(Reset, (lay_out_fleets, end_placement))
        .add_systems(
            Referee,
            (rule_on_action, rule_on_resignation.run_if(at_sea)),
        )
        .add_systems(
            Settle,
            (|mut screen: ResMut<NextState<Screen>>| screen.as_mut().set_if_neq(Screen::Sea))
                .run_if(at_sea),
        )
        .add_plugins((benchmark::plugin, computer::plugin, recall::plugin));
}

fn at_sea(game: Res<Match>) -> bool {
    matches!(game.record.game, Game::Sea(_))
}

/// Only a finished battle can be reviewed, so a review has nothing to hide.
fn lay_out_fleets(game: Res<Match>, activity: Res<State<Activity>>, mut sea: ResMut<Sea>) {
    if let Game::Sea(log) = &game.record.game {
        sea.0 = SeaGame::new(log);
        sea.0.is_on_one_screen = game.record.is_on_one_screen() && *activity != Activity::Review;
    }
}

/// A game that is played, rather than only shown, takes the place of a fleet being placed.
fn end_placement(game: Res<Match>, mut commands: Commands) {
    if !game.is_on_show() {
        commands.remove_resource::<Placement>();
    }
}

fn rule_on_action(
    mut proposal: ResMut<Proposal>,
    mut sea: ResMut<Sea>,
    mut game: ResMut<Match>,
    mut announcer: Announcer,
) {
    let (Move::Sea(seat, action), Game::Sea(_)) = (proposal.step, &game.record.game) else {
        return;
    };
    let outcome = sea.0.play(seat, action).map_err(Into::into);
    proposal.ruling = outcome.map(|outcome| {
        game.finished = sea.winner().is_some();
        announcer.announce(Event::Acted {
            seat,
            action,
            outcome,
        });
    });
}

fn rule_on_resignation(
    mut proposal: ResMut<Proposal>,
    mut sea: ResMut<Sea>,
    mut game: ResMut<Match>,
    mut announcer: Announcer,
) {
    let Move::Resign(seat) = proposal.step else {
        return;
    };
    let may_resign = sea.rules.two_fleets && sea.0.resign(seat).is_ok();
    proposal.ruling = may_resign.then_some(()).ok_or(Illegal::NoResigning);
    if may_resign {
        game.finished = true;
        announcer.announce(Announcement::Resigned(seat));
    }
}
