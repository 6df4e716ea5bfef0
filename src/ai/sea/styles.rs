//! Ways in which a person might place a fleet, for measuring the shooters.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::traits::Relation;
use super::{Berth, random_layout};
use crate::rules::sea::{Ship, Squares};
use crate::rules::{Purpose, Seed};

const DRAWS: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Uniform,
    Rim,
    Apart,
    Across,
    Parallel,
    Huddled,
    Corner,
    Repeat,
    Rota,
    Change,
    Fickle,
}

impl Style {
    pub const ALL: [Self; 11] = [
        Self::Uniform,
        Self::Rim,
        Self::Apart,
        Self::Across,
        Self::Parallel,
        Self::Huddled,
        Self::Corner,
        Self::Repeat,
        Self::Rota,
        Self::Change,
        Self::Fickle,
    ];

    /// Its name on the command line and in reports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Rim => "rim",
            Self::Apart => "apart",
            Self::Across => "across",
            Self::Parallel => "parallel",
            Self::Huddled => "huddled",
            Self::Corner => "corner",
            Self::Repeat => "repeat",
            Self::Rota => "rota",
            Self::Change => "change",
            Self::Fickle => "fickle",
        }
    }

    /// The fleet for a `game` of a `bout`, both counted from 0. Nothing if it does not fit this
    /// style.
    pub fn layout(
        self,
        side: u8,
        lengths: &[u8],
        seed: Seed,
        bout: usize,
        game: usize,
    ) -> Option<Vec<Ship>> {
        let step = match self {
            Self::Repeat => 0,
            Self::Rota => game % 3,
            _ => game,
        };
        let rng = &mut seed.rng(Purpose::Shuffle, bout, step);
        let board = Squares::board(side);
        let last = i32::from(side) - 1;
        let inner: Squares = board
            .iter()
            .filter(|square| {
                [square.x(), square.y()]
                    .iter()
                    .all(|at| (1..last).contains(at))
            })
            .collect();
        let region = match self {
            Self::Uniform | Self::Repeat | Self::Rota => return random_layout(side, lengths, rng),
            Self::Change if game / 15 % 2 == 1 => inner,
            Self::Fickle if game % 2 == 1 => inner,
            Self::Rim | Self::Change | Self::Fickle => board - inner,
            Self::Corner => board
                .iter()
                .filter(|square| square.x().min(square.y()) >= last / 3)
                .collect(),
            Self::Apart | Self::Across | Self::Parallel | Self::Huddled => board,
        };
        let allowed = |berth: &&Berth| {
            region.covers(berth.squares) && (self != Self::Across || berth.ship.across())
        };
        let options: Vec<Vec<&Berth>> = lengths
            .iter()
            .map(|&length| Berth::all(side, length).iter().filter(allowed).collect())
            .collect();
        (0..DRAWS).find_map(|_| self.draw(&options, rng))
    }

    fn draw(self, options: &[Vec<&Berth>], rng: &mut ChaCha8Rng) -> Option<Vec<Ship>> {
        let mut ships = Vec::new();
        let mut occupied = Squares::default();
        for options in options {
            let berth = options
                .choose(rng)
                .filter(|berth| !berth.squares.meets(occupied))?;
            let any =
                |relation: Relation| ships.iter().any(|&other| relation.holds(**berth, other));
            let suits = match self {
                Self::Apart => !any(Relation::Near(1)),
                Self::Huddled => ships.is_empty() || any(Relation::Near(1)),
                Self::Parallel => ships.is_empty() || any(Relation::Parallel),
                _ => true,
            };
            suits.then_some(())?;
            occupied = occupied | berth.squares;
            ships.push(**berth);
        }
        Some(ships.into_iter().map(|berth| berth.ship).collect())
    }
}
