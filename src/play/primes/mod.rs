//! 21 With Primes in the ECS.

mod computer;
mod flow;
mod pieces;
mod referee;
mod table;
#[cfg(test)]
mod tests;
pub mod wording;

use bevy::prelude::*;
pub use computer::last_reason;
#[cfg(test)]
pub use pieces::RoundTotal;
pub use pieces::{Face, Owner, Place, RoundResult, Rounds, Turn};
pub use table::Table;

use super::{Announcement, Match, Request, Screen};
use crate::rules::primes::{Move, Tile};
use crate::rules::{self, Side};

/// The phases of a round.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Primes)]
pub enum Phase {
    /// The deal and the coin toss.
    #[default]
    Opening,
    Turns,
    Summary,
    /// After the last round's summary.
    GameOver,
    /// A position is only on show: in a review, or when a puzzle is solved.
    Study,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A round begins. Unless it was `tossed` for, it was `first`'s turn to start.
    Dealt {
        first: Side,
        tossed: bool,
    },
    /// The computer's reason for the tile that it is about to play.
    Explained(String),
    Played {
        side: Side,
        tile: Tile,
        total: i32,
        points: i32,
    },
    Hint {
        tile: Tile,
        advice: String,
    },
}

impl From<Event> for Announcement {
    fn from(event: Event) -> Self {
        Self::Primes(event)
    }
}

/// The request to play the tile worth `value`.
pub fn play(side: Side, value: impl Into<i64>) -> Request {
    Request::Move(rules::Move::Primes(Move::Tile { side, value: value.into() }))
}

fn at_table(game: Res<Match>) -> bool {
    matches!(game.record.game, rules::Game::Primes(_))
}

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().add_plugins((pieces::plugin, referee::plugin, flow::plugin, computer::plugin));
}
