//! Campaigns that have come to a known point.

use crate::play::{Bookmark, Request};
use crate::rules::tiles::campaign::{OFFICER, Opposition, Reward, STARTERS};
use crate::rules::tiles::tests::hand;
use crate::rules::tiles::{Hand, Log, Mark, Move, Position, Rank, Setup, Target, Tile};
use crate::rules::{Game, Level, Record, Seed};

/// No tile is higher, so its mark can never fire.
pub const FIRST_PRIZE: Tile = Tile::new(13, 1).with_mark(Mark::Falling);

pub struct Voyage(Log);

impl Voyage {
    /// With `count` officers beaten, and the 13 of each in the chest.
    pub fn past(count: usize) -> Self {
        let start = Self(Log::new(Setup::campaign(Rank::FIRST)));
        (0..count).fold(start, |voyage, _| voyage.beating())
    }

    /// The table is won, and its 13 taken.
    pub fn beating(self) -> Self {
        let reward = Reward::Take(self.prize());
        let mut voyage = self.winning();
        voyage.0.add(Move::Reward(reward));
        voyage
    }

    /// Each table's is different.
    fn prize(&self) -> Tile {
        let table = self.0.tables.len();
        let mark = Mark::ALL[(table + 1) % Mark::ALL.len()];
        Tile::new(13, 1 + table as u8 / 2).with_mark(mark)
    }

    /// The officer has sat down with a weak hand.
    pub fn seated(self) -> Self {
        let plain = [2, 3, 5, 11].map(|value| Tile::new(value, 1));
        let hand = plain.into_iter().chain([self.prize()]).collect();
        self.facing(hand)
    }

    pub fn winning(self) -> Self {
        self.seated().playing(2, |position| position.moves().next())
    }

    /// Only the first round of the table is played.
    pub fn leading(self) -> Self {
        self.seated().playing(1, |position| position.moves().next())
    }

    /// By 12 to 14, through always playing the highest tile.
    pub fn losing(self) -> Self {
        let tiles = [(1, 4), (2, 3), (3, 3), (5, 1), (7, 1)];
        let table = self.facing(hand(tiles.map(|(value, points)| (value, points, None))));
        table.playing(2, |position| match position.mover {
            OFFICER => position.moves().next(),
            _ => position.moves().next_back(),
        })
    }

    /// Without the last tile of its last round.
    pub fn but_for_a_tile(mut self) -> Self {
        self.0.rounds.last_mut().unwrap().tiles.pop();
        self
    }

    fn facing(mut self, hand: Hand) -> Self {
        let target = Target::default();
        self.0.add(Move::Table(Opposition { target, hand }));
        self
    }

    fn playing(mut self, rounds: usize, choose: fn(Position) -> Option<Tile>) -> Self {
        let table = self.0.tables.last().unwrap().opposition;
        let rules = table.against(Hand::CLASSIC);
        for first in STARTERS.into_iter().take(rounds) {
            self.0.add(Move::Deal { first, rules });
            let mut position = Position::new(rules, first);
            while let Some(tile) = choose(position) {
                let (seat, value) = (position.mover, tile.value().into());
                self.0.add(Move::Tile { seat, value });
                position = position.after(tile);
            }
        }
        self
    }

    /// Goes back to it as Ann's saved game, which counts.
    pub fn resume(self) -> Request {
        Request::Resume(Bookmark::saved(Record {
            name: "Ann".parse().ok(),
            id: Some(format!("1798276079093-{:08}", self.0.moves().len())),
            seed: Some(Seed(1)),
            ..Record::new(Game::Primes(self.0), Level::default())
        }))
    }
}
