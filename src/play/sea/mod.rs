//! The sea games: the referee, the computer's thinking, and the way into a battle.

mod computer;
mod dock;
mod dossier;
mod recall;
#[cfg(test)]
mod tests;
pub mod wording;

use bevy::prelude::*;
pub use computer::{SLICE, Thinking};
pub use dock::Dock;
pub use dossier::{Dossier, forget};
pub use recall::Recalling;

use super::announcement::Herald;
use super::game::{Proposal, Referee, Reset, Settle};
use super::{Announcement, Match, Request, Screen};
use crate::ai::sea::Chances;
use crate::rules::sea::{Action, Outcome, Square, Voyage};
use crate::rules::{Game, Move, Side};

/// The sea game in progress, hidden ships and all.
#[derive(Resource, Default, Deref)]
pub struct Sea(Voyage);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The computer's reason for the shot that it is about to fire.
    Explained(String),
    /// The reason for its last shot, in a game that has been resumed.
    Recalled(String),
    Acted {
        side: Side,
        action: Action,
        outcome: Outcome,
    },
    Hint {
        chances: Chances,
        best: Square,
        advice: String,
    },
}

impl From<Event> for Announcement {
    fn from(event: Event) -> Self {
        Self::Sea(event)
    }
}

/// The request for `side` to take `action`.
pub fn act(side: Side, action: Action) -> Request {
    Request::Move(Move::Sea(side, action))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sea>()
        .add_systems(Reset, lay_out_fleets)
        .add_systems(Referee, rule_on_action)
        .add_systems(
            Settle,
            (|mut screen: ResMut<NextState<Screen>>| screen.as_mut().set_if_neq(Screen::Sea)).run_if(at_sea),
        )
        .add_plugins((computer::plugin, dossier::plugin, recall::plugin));
}

fn at_sea(game: Res<Match>) -> bool {
    matches!(game.record.game, Game::Sea(_))
}

fn lay_out_fleets(game: Res<Match>, mut sea: ResMut<Sea>) {
    if let Game::Sea(log) = &game.record.game {
        sea.0 = Voyage::new(log);
    }
}

fn rule_on_action(mut proposal: ResMut<Proposal>, mut sea: ResMut<Sea>, mut game: ResMut<Match>, mut herald: Herald) {
    let (Move::Sea(side, action), Game::Sea(_)) = (proposal.step, &game.record.game) else { return };
    proposal.ruling = sea.0.play(side, action).map(|outcome| {
        game.finished = sea.winner().is_some();
        herald.announce(Event::Acted { side, action, outcome });
    });
}
