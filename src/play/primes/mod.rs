//! 21 With Primes in the ECS.

mod computer;
mod flow;
mod pieces;
mod referee;
mod table;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use computer::last_reason;
#[cfg(test)]
pub use pieces::RoundTotal;
pub use pieces::{Face, Owner, Place, RoundResult, Rounds};
pub use table::Table;

pub use crate::play::game::PrimesEvent as Event;
use crate::play::game::{Match, Request, Screen};
use crate::rules::tiles::Move;
use crate::rules::{self, Seat};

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

/// The request to play the tile worth `value`.
pub fn play(seat: Seat, value: impl Into<i64>) -> Request {
    Request::Move(rules::Move::Primes(Move::Tile {
        seat,
        value: value.into(),
    }))
}

fn at_table(game: Res<Match>) -> bool {
    matches!(game.record.game, rules::Game::Primes(_))
}

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().add_plugins((
        pieces::plugin,
        referee::plugin,
        flow::plugin,
        computer::plugin,
    ));
}
