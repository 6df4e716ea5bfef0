//! The list of games, and what every game's log can say, so that saving, resuming and the history
//! need know no game.

mod kind;
mod written;

use std::ops::{Deref, DerefMut};

use serde::Deserialize;

pub use self::kind::Kind;
pub use self::written::Written;
use super::{Ending, IllegalRecord, MoveNumber, NoUndo, Seat, sea, tiles};

/// The part of a record that differs from game to game. It has the methods of [`Playable`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub enum Game {
    Primes(tiles::Log),
    Sea(sea::Log),
}

/// One step of any game, as proposed: whether it is legal is for the referee to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Primes(tiles::Move),
    Sea(Seat, sea::Action),
    Resign(Seat),
}

impl Move {
    pub(in crate::rules) fn resignation(seat: Seat) -> (MoveNumber, Self) {
        (MoveNumber::Resignation, Self::Resign(seat))
    }
}

/// How a game has gone for one seat.
pub struct Progress {
    pub result: Ending,
    /// Nothing is counted in a game that has no shots.
    pub turns: usize,
    pub shots: usize,
}

/// A game's set-up and its moves.
pub trait Playable {
    fn kind(&self) -> Kind;

    /// Whether both seats make moves.
    fn has_opponent(&self) -> bool;

    /// The same choices, with no moves made and no ships placed.
    fn afresh(&self) -> Game;

    /// How many moves it has had, a deal being one and a resignation none.
    fn length(&self) -> usize;

    /// Whose move it is in a legal game: nobody's between rounds, or once it is over.
    fn turn(&self) -> Option<Seat>;

    /// Who has the first move of the game, once that is settled.
    fn starter(&self) -> Option<Seat>;

    fn has_moved(&self, seat: Seat) -> bool;

    /// Who gave the game up, if anybody did.
    fn resigned(&self) -> Option<Seat>;

    /// Whether format 1 can hold it, as a game of a person against the computer.
    fn fits_format_1(&self) -> bool;

    /// Moves from an illegal one on are ignored.
    fn progress(&self, seat: Seat) -> Progress;

    /// The squares that `seat` has to find, if there are any.
    fn hidden_from(&self, _seat: Seat) -> Option<sea::Squares> {
        None
    }

    fn check_setup(&self) -> Result<(), IllegalRecord> {
        Ok(())
    }

    /// Whether the set-up and every move follow the rules. The referee can say which does not.
    fn is_legal(&self) -> bool;

    /// Removes the moves, leaving the set-up, and returns them in order.
    fn take_moves(&mut self) -> Vec<(MoveNumber, Move)>;

    /// Appends a move that the referee has accepted.
    fn push(&mut self, step: Move);

    /// The game as it stood before the last move of `seat`.
    fn undone(&self, seat: Seat) -> Result<Game, NoUndo>;
}

impl Deref for Game {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Primes(log) => log,
            Self::Sea(log) => log,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Primes(log) => log,
            Self::Sea(log) => log,
        }
    }
}

impl Game {
    pub fn is_over(&self) -> bool {
        self.progress(Seat::Zero).result != Ending::Unfinished
    }

    /// Nobody in a game that is drawn, or not over.
    pub fn winner(&self) -> Option<Seat> {
        let has_won = |&seat: &Seat| self.progress(seat).result == Ending::Won;
        Seat::BOTH.into_iter().find(has_won)
    }

    /// The game after its first `count` moves, a deal being one.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        for (_, step) in game.take_moves().into_iter().take(count) {
            game.push(step);
        }
        game
    }
}
