//! 21 With Primes in the ECS.

mod campaign;
mod computer;
mod dealing;
mod flow;
mod pieces;
mod referee;
mod table;
#[cfg(test)]
mod tests;
mod upcoming;

use bevy::prelude::*;
pub use campaign::Coaching;
pub use computer::{hints_left, last_reason};
#[cfg(test)]
pub use pieces::RoundTotal;
pub use pieces::{Face, Owner, Place, RoundResult, Rounds};
pub use table::Table;
use upcoming::Upcoming;

use crate::ai::officers::Rung;
use crate::ai::tiles::Deal;
pub use crate::play::game::PrimesEvent as Event;
use crate::play::game::{Match, Request, Screen};
use crate::rules::tiles::Move;
use crate::rules::{self, Seat};

/// The phases of a round.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Primes)]
pub enum Phase {
    /// A few frames with no tiles, while hands are screened.
    Dealing,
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

pub fn request(step: Move) -> Request {
    Request::Move(rules::Move::Primes(step))
}

/// The request to play the tile worth `value`.
pub fn play(seat: Seat, value: impl Into<i64>) -> Request {
    let value = value.into();
    request(Move::Tile { seat, value })
}

/// Whether hands are being screened, or the coach is at work.
pub fn is_busy(world: &World) -> bool {
    world.resource::<Upcoming<Deal>>().is_busy()
        || world.resource::<Upcoming<Rung>>().is_busy()
        || world.resource::<Coaching>().is_busy()
        || campaign::awaits_officer(world)
}

fn at_table(game: Res<Match>) -> bool {
    matches!(game.record.game, rules::Game::Primes(_))
}

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().add_plugins((
        pieces::plugin,
        referee::plugin,
        flow::plugin,
        dealing::plugin,
        campaign::plugin,
        computer::plugin,
    ));
}
