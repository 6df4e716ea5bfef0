//! Ways in which a person might place a fleet, for measuring the shooters.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::traits::Relation;
use super::yard::{Mooring, Yard, ships};
use super::{Berth, Muster};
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
        muster: &Muster,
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
        let board = Squares::board(muster.side);
        let last = i32::from(muster.side) - 1;
        let inner: Squares = board
            .iter()
            .filter(|square| {
                [square.x(), square.y()]
                    .iter()
                    .all(|at| (1..last).contains(at))
            })
            .collect();
        let region = match self {
            Self::Uniform | Self::Repeat | Self::Rota => return muster.random(rng),
            Self::Change if game / 15 % 2 == 1 => inner,
            Self::Fickle if game % 2 == 1 => inner,
            Self::Rim | Self::Change | Self::Fickle => board - inner,
            Self::Corner => board
                .iter()
                .filter(|square| square.x().min(square.y()) >= last / 3)
                .collect(),
            Self::Apart | Self::Across | Self::Parallel | Self::Huddled => board,
        };
        let across = match self {
            Self::Across => Some(true),
            Self::Parallel if muster.apart => Some(rng.random()),
            _ => None,
        };
        let yard = Yard::with_only(muster, |Berth { ship, squares }| {
            let lies_so = |across| ship.length() == 1 || ship.across() == across;
            region.covers(squares) && across.is_none_or(lies_so)
        });
        // Ships that may not touch seldom fit a style when they are drawn whole.
        let layout = if muster.apart && self != Self::Huddled {
            yard.scatter(rng)
        } else {
            let options = yard.options();
            (0..DRAWS).find_map(|_| self.draw(&options, muster.apart, rng))
        };
        Some(ships(&layout?))
    }

    fn draw(
        self,
        options: &[&[Mooring]],
        apart: bool,
        rng: &mut ChaCha8Rng,
    ) -> Option<Vec<Mooring>> {
        let mut layout: Vec<Mooring> = Vec::new();
        let mut claimed = Squares::default();
        for options in options {
            let mooring = *options.choose(rng).filter(|each| each.avoids(claimed))?;
            let berth = mooring.berth;
            let earlier = || layout.iter().map(|other| other.berth);
            let any = |relation: Relation| earlier().any(|other| relation.holds(berth, other));
            let suits = match self {
                Self::Apart => !any(Relation::Near(1)),
                Self::Huddled => layout.is_empty() || any(Relation::Near(1 + i32::from(apart))),
                Self::Parallel => {
                    let has_direction = |other| Relation::Parallel.concerns(berth, other);
                    !earlier().any(has_direction) || any(Relation::Parallel)
                }
                _ => true,
            };
            suits.then_some(())?;
            claimed = claimed | mooring.claim;
            layout.push(mooring);
        }
        Some(layout)
    }
}
