//! What a tile comes to: against perfect play, or against an officer's habit.

use super::{Rated, Refutation};
use crate::ai::officers::{self, margin_against};
use crate::ai::tiles::{Choice, candidates, margin};
use crate::rules::Level;
use crate::rules::tiles::campaign::{Habit, PLAYER};
use crate::rules::tiles::{Position, Tile};

#[derive(Clone, Copy)]
pub enum Judge {
    /// A margin is of the round, with perfect play on both sides.
    Perfect,
    /// A margin is of the whole table, with the best play against `habit`.
    Table {
        habit: Habit,
        /// The player's lead in the table's other round.
        other_round: i32,
    },
}

impl Judge {
    /// The mover's final lead.
    pub fn margin(self, position: Position) -> i32 {
        let Self::Table { habit, other_round } = self else {
            return margin(position);
        };
        let lead = other_round + margin_against(position, habit);
        if position.mover == PLAYER {
            lead
        } else {
            -lead
        }
    }

    pub fn rate(self, position: Position, tile: Tile) -> Rated {
        Rated {
            tile,
            worth: position.worth(tile),
            margin: -self.margin(position.after(tile)),
        }
    }

    /// Of the tiles that do best, one that a hint would name, or else the lowest.
    pub fn best_tile(self, position: Position) -> Option<Rated> {
        let hinted = self.hinted_tiles(position);
        position
            .moves()
            .map(|tile| self.rate(position, tile))
            .min_by_key(|rated| (-rated.margin, !hinted.contains(&rated.tile)))
    }

    pub fn hinted_tiles(self, position: Position) -> Vec<Tile> {
        let hints = match self {
            Self::Perfect => candidates(position, Level::Impossible),
            Self::Table { habit, .. } => Vec::from_iter(officers::advise(position, habit)),
        };
        hints.into_iter().map(Choice::tile).collect()
    }

    pub fn refute(self, position: Position, tile: Tile) -> Refutation {
        let next = position.after(tile);
        let reply = match self {
            Self::Perfect => self.best_tile(next),
            Self::Table { habit, .. } => {
                officers::choose(next, habit).map(|reply| self.rate(next, reply.tile()))
            }
        };
        Refutation {
            played: self.rate(position, tile),
            reply,
        }
    }
}
