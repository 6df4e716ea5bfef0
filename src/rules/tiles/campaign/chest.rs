//! The player's tiles, and the rewards that add to them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::tiles::{Hand, Mark, Tile};

/// What the player takes from a beaten officer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    Take(Tile),
    /// A mark of the officer's goes `onto` an unmarked tile in the chest.
    MoveMark {
        mark: Mark,
        onto: Tile,
    },
}

impl Reward {
    /// The tile that the chest gains.
    pub fn tile(self) -> Tile {
        match self {
            Self::Take(tile) => tile,
            Self::MoveMark { mark, onto } => onto.with_mark(mark),
        }
    }

    /// Whether it is a tile that can stand in for `tile`, and never scores less.
    pub(super) fn outdoes(self, tile: Tile) -> bool {
        let Self::Take(new) = self else {
            return false;
        };
        new.value() == tile.value()
            && new.points() >= tile.points()
            && tile.mark().is_none_or(|mark| new.mark() == Some(mark))
    }

    /// What has become of `tile` once the reward is taken.
    pub(super) fn applied_to(self, tile: Tile) -> Tile {
        match self {
            Self::MoveMark { onto, .. } if onto == tile => self.tile(),
            _ => tile,
        }
    }
}

/// It never holds two tiles that are just alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chest(BTreeSet<Tile>);

impl Default for Chest {
    fn default() -> Self {
        Self(Tile::CLASSIC.into())
    }
}

impl Chest {
    /// Lowest first.
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + Clone {
        self.0.iter().copied()
    }

    pub fn holds(&self, tile: Tile) -> bool {
        self.0.contains(&tile)
    }

    /// Every legal hand that it can make.
    pub fn hands(&self) -> Vec<Hand> {
        let mut selections: Vec<Vec<Tile>> = vec![Vec::new()];
        for tile in self.tiles() {
            let has_room = |chosen: &&Vec<Tile>| {
                let is_new = |last: &Tile| last.value() < tile.value();
                chosen.len() < Hand::SIZE && chosen.last().is_none_or(is_new)
            };
            let longer = selections.iter().filter(has_room);
            let longer: Vec<_> = longer
                .map(|chosen| [chosen, &[tile][..]].concat())
                .collect();
            selections.extend(longer);
        }
        let hands = selections.iter().map(|chosen| Hand::checked(chosen));
        hands.flatten().collect()
    }

    /// What may be taken from an officer who holds `hand`.
    pub fn rewards(&self, hand: Hand) -> Vec<Reward> {
        let marks: BTreeSet<Mark> = hand.tiles().filter_map(Tile::mark).collect();
        let unmarked = self.tiles().filter(|tile| tile.mark().is_none());
        let moves = marks.into_iter().flat_map(|mark| {
            let tiles = unmarked.clone();
            tiles.map(move |onto| Reward::MoveMark { mark, onto })
        });
        hand.tiles().map(Reward::Take).chain(moves).collect()
    }

    pub fn with(&self, reward: Reward) -> Self {
        let kept = self.tiles().map(|tile| reward.applied_to(tile));
        Self(kept.chain([reward.tile()]).collect())
    }
}
