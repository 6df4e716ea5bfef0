use serde::{Deserialize, Serialize};

use super::{Illegal, Length, Position, Rules, Setup, Target};
use crate::rules::Seat;
use crate::rules::text::{Flaw, read_fields};

/// A step of the game, as proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Deal a new round, which `first` starts.
    Deal { first: Seat },
    /// Play the tile worth `value`.
    Tile { seat: Seat, value: i64 },
}

/// A game of 21 With Primes as its record holds it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Log {
    #[serde(flatten)]
    pub setup: Setup,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub first: Seat,
    pub tiles: Vec<i64>,
}

impl Round {
    /// The position after its last tile.
    pub fn position(&self, rules: Rules) -> Result<Position, Illegal> {
        let start = Position::new(rules, self.first);
        self.tiles.iter().copied().try_fold(start, Position::play)
    }

    /// The position that it ended in, if it is legal and over.
    pub fn end(&self, rules: Rules) -> Option<Position> {
        self.position(rules).ok().filter(|end| end.is_over())
    }

    /// The position before each tile and after the last, if the round is legal and over.
    pub fn positions(&self, rules: Rules) -> Option<Vec<Position>> {
        let mut positions = vec![Position::new(rules, self.first)];
        for &value in &self.tiles {
            positions.push(positions.last()?.play(value).ok()?);
        }
        positions.last()?.is_over().then_some(positions)
    }

    /// Each tile's value, with whose turn it was. An illegal tile does not pass the turn.
    pub fn turns(&self, rules: Rules) -> impl Iterator<Item = (Seat, i64)> {
        let mut position = Position::new(rules, self.first);
        self.tiles.iter().map(move |&value| {
            let mover = position.mover;
            position = position.play(value).unwrap_or(position);
            (mover, value)
        })
    }
}

impl Log {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            rounds: Vec::new(),
        }
    }

    /// A game of one round that has begun with `tiles`.
    pub fn single(target: Target, first: Seat, tiles: Vec<i64>) -> Self {
        Self {
            setup: Setup {
                length: Length::ONE,
                target,
                alternate: false,
            },
            rounds: vec![Round { first, tiles }],
        }
    }

    pub fn read(fields: &serde_json::Value) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct Played {
            rounds: Vec<Round>,
        }
        Ok(Self {
            setup: read_fields(fields)?,
            rounds: read_fields::<Played>(fields)?.rounds,
        })
    }

    pub fn finished_rounds(&self) -> usize {
        let is_finished = |round: &&Round| round.end(self.setup.rules()).is_some();
        self.rounds.iter().take_while(is_finished).count()
    }

    /// The rounds that `seat` has won less those that it has lost, once every round is over.
    pub fn final_lead(&self, seat: Seat) -> Option<i32> {
        if self.rounds.len() as i32 != self.setup.length.get() {
            return None;
        }
        let result = |round: &Round| Some(round.end(self.setup.rules())?.lead_of(seat).signum());
        self.rounds.iter().map(result).sum()
    }
}
