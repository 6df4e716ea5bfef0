//! A read-only view of the game, for the rules, the computer and the front ends alike.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pieces::{
    Face, LastPlayed, Owner, Place, Player, RoundScore, RoundTotal, Rounds, RoundsWon, Turn,
};
use crate::rules::Side;
use crate::rules::primes::{Hand, Position, Target, Tile};

#[derive(SystemParam)]
pub struct Table<'w, 's> {
    tiles: Query<'w, 's, (&'static Face, &'static Owner, &'static Place)>,
    players: Query<'w, 's, PlayerData>,
    total: Res<'w, RoundTotal>,
    turn: Res<'w, Turn>,
    pub rounds: Res<'w, Rounds>,
}

type PlayerData = (
    &'static Player,
    &'static Name,
    &'static RoundScore,
    &'static LastPlayed,
    &'static RoundsWon,
);

/// All that is on show about one player.
#[derive(Default)]
pub struct Seat<'a> {
    pub name: &'a str,
    /// From tiles, before any penalty or bonus.
    pub points: i32,
    pub last_played: Option<Tile>,
    pub rounds_won: usize,
}

impl Table<'_, '_> {
    pub fn total(&self) -> i32 {
        self.total.0
    }

    pub fn target(&self) -> Target {
        self.rounds.setup.target
    }

    pub fn turn(&self) -> Option<Side> {
        self.turn.0
    }

    pub fn would_bust(&self, tile: Tile) -> bool {
        self.target().busts(self.total() + tile.value())
    }

    pub fn hand(&self, side: Side) -> Hand {
        let held = self
            .tiles
            .iter()
            .filter(|(_, owner, place)| owner.0 == side && **place == Place::InHand);
        held.map(|(face, ..)| face.0).collect()
    }

    /// This round's tiles, in the order played.
    pub fn played(&self) -> Vec<(Side, Tile)> {
        let at = |order| {
            self.tiles
                .iter()
                .find(|(.., place)| **place == Place::Played(order))
        };
        (0..)
            .map_while(at)
            .map(|(face, owner, _)| (owner.0, face.0))
            .collect()
    }

    pub fn seat(&self, side: Side) -> Seat<'_> {
        let found = self.players.iter().find(|(player, ..)| player.0 == side);
        found.map_or_else(Seat::default, |(_, name, score, last, won)| Seat {
            name,
            points: score.tiles,
            last_played: last.0,
            rounds_won: won.0,
        })
    }

    /// The round as `side` sees it, if it is that side's turn.
    pub fn position_for(&self, side: Side) -> Option<Position> {
        let seats = [side, side.other()];
        (self.turn() == Some(side)).then(|| Position {
            target: self.target(),
            total: self.total(),
            hands: seats.map(|side| self.hand(side)),
            points: seats.map(|side| self.seat(side).points),
        })
    }
}
