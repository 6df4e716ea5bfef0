use std::iter;

use serde::{Deserialize, Serialize};

use super::{Length, Position, Setup, Target};
use crate::rules::{Side, text};

/// A step of the game, as proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Deal a new round, which `first` starts.
    Deal { first: Side },
    /// Play the tile worth `value`.
    Tile { side: Side, value: i64 },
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
    pub first: Side,
    pub tiles: Vec<i64>,
}

impl Round {
    /// The position before each tile and after the last, if the round is legal and over.
    pub fn positions(&self, target: Target) -> Option<Vec<Position>> {
        let mut positions = vec![Position::new(target)];
        for &value in &self.tiles {
            positions.push(positions.last()?.play(value).ok()?);
        }
        positions.last()?.is_over().then_some(positions)
    }

    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) {
            self.first
        } else {
            self.first.other()
        }
    }
}

impl Log {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            rounds: Vec::new(),
        }
    }

    pub fn read(fields: &serde_json::Value) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Played {
            rounds: Vec<Round>,
        }
        Ok(Self {
            setup: text::read_fields(fields)?,
            rounds: text::read_fields::<Played>(fields)?.rounds,
        })
    }

    pub fn finished_rounds(&self) -> usize {
        self.rounds
            .iter()
            .take_while(|round| round.positions(self.setup.target).is_some())
            .count()
    }

    pub fn is_legal(&self) -> bool {
        let start = Position::new(self.setup.target);
        let plays = |round: &Round| {
            round
                .tiles
                .iter()
                .copied()
                .try_fold(start, Position::play)
                .is_ok()
        };
        let in_turn = |pair: &[Round]| {
            self.setup.due_to_start(Some(pair[0].first)) != Some(pair[1].first.other())
        };
        self.rounds.len() as i32 <= self.setup.length.get()
            && self.rounds.len() <= self.finished_rounds() + 1
            && self.rounds.iter().all(plays)
            && self.rounds.windows(2).all(in_turn)
    }

    /// The player's round wins less the computer's, once every round is over.
    pub fn final_lead(&self) -> Option<i32> {
        let lead = |round: &Round| {
            let lead = round.positions(self.setup.target)?.last()?.lead().signum();
            Some(if round.mover(round.tiles.len()) == Side::Player {
                lead
            } else {
                -lead
            })
        };
        (self.rounds.len() as i32 == self.setup.length.get())
            .then(|| self.rounds.iter().map(lead).sum())?
    }

    /// A game of one round that has begun with `tiles`.
    pub fn single(target: Target, first: Side, tiles: Vec<i64>) -> Self {
        Self {
            setup: Setup {
                length: Length::ONE,
                target,
                alternate: false,
            },
            rounds: vec![Round { first, tiles }],
        }
    }

    pub fn take_moves(&mut self) -> impl Iterator<Item = (String, Move)> + use<> {
        std::mem::take(&mut self.rounds)
            .into_iter()
            .zip(1..)
            .flat_map(|(round, number)| {
                let deal = (format!("round {number}"), Move::Deal { first: round.first });
                let tiles = (0..round.tiles.len()).map(move |index| {
                    let step = Move::Tile {
                        side: round.mover(index),
                        value: round.tiles[index],
                    };
                    (format!("round {number}, move {}", index + 1), step)
                });
                iter::once(deal).chain(tiles)
            })
    }

    pub fn push(&mut self, step: Move) {
        match (step, self.rounds.last_mut()) {
            (Move::Deal { first }, _) => self.rounds.push(Round {
                first,
                tiles: Vec::new(),
            }),
            (Move::Tile { value, .. }, Some(round)) => round.tiles.push(value),
            (Move::Tile { .. }, None) => {}
        }
    }

    /// The log without the player's last tile of the latest round, or any reply to it.
    pub fn undone(&self) -> Option<Self> {
        let mut log = self.clone();
        let round = log.rounds.last_mut()?;
        let last = (0..round.tiles.len()).rfind(|&index| round.mover(index) == Side::Player)?;
        round.tiles.truncate(last);
        Some(log)
    }
}
