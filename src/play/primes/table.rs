//! A read-only view of the game, for the rules, the computer and the front ends alike.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pieces::{
    Face, LastPlayed, Owner, Place, RoundScore, RoundTotal, Rounds, RoundsWon, Turn,
};
use crate::play::game::{Player, Seats, Viewer};
use crate::rules::Seat;
use crate::rules::tiles::campaign::Campaign;
use crate::rules::tiles::{Hand, Moment, Position, Rules, Target, Tile};

#[derive(SystemParam)]
pub struct Table<'w, 's> {
    tiles: Query<'w, 's, (&'static Face, &'static Owner, &'static Place)>,
    players: Query<'w, 's, PlayerData>,
    total: Res<'w, RoundTotal>,
    turn: Res<'w, Turn>,
    viewer: Res<'w, Viewer>,
    pub rounds: Res<'w, Rounds>,
    pub seats: Seats<'w, 's>,
}

type PlayerData = (
    &'static Player,
    &'static RoundScore,
    &'static LastPlayed,
    &'static RoundsWon,
);

/// All that is on show about one player.
#[derive(Default)]
pub struct PlayerState {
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
        self.rounds.rules.target
    }

    pub fn turn(&self) -> Option<Seat> {
        self.turn.0
    }

    pub fn rules(&self) -> Rules {
        self.rounds.rules
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        self.rounds.campaign.as_ref()
    }

    /// What the worth of the next tile depends on.
    pub fn moment(&self) -> Moment {
        Moment {
            target: self.target(),
            total: self.total(),
            previous: self.played().last().map(|&(_, tile)| tile),
        }
    }

    pub fn viewer(&self) -> Seat {
        self.viewer.0
    }

    pub fn is_computers_turn(&self) -> bool {
        self.turn()
            .is_some_and(|mover| self.seats.occupant(mover).is_computer())
    }

    pub fn would_bust(&self, tile: Tile) -> bool {
        self.target().busts(self.total() + tile.value())
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        let held = self
            .tiles
            .iter()
            .filter(|(_, owner, place)| owner.0 == seat && **place == Place::InHand);
        held.map(|(face, ..)| face.0).collect()
    }

    /// This round's tiles, in the order played.
    pub fn played(&self) -> Vec<(Seat, Tile)> {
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

    pub fn player(&self, seat: Seat) -> PlayerState {
        let found = self.players.iter().find(|(player, ..)| player.0 == seat);
        found.map_or_else(PlayerState::default, |(_, score, last, won)| PlayerState {
            points: score.tiles,
            last_played: last.0,
            rounds_won: won.0,
        })
    }

    /// The round as `mover` sees it, if it is that seat's turn.
    pub fn position_for(&self, mover: Seat) -> Option<Position> {
        let seats = [mover, mover.other()];
        let start = Position::new(self.rules(), mover);
        (self.turn() == Some(mover)).then(|| Position {
            total: self.total(),
            hands: seats.map(|seat| self.hand(seat)),
            points: seats.map(|seat| self.player(seat).points),
            previous: self.moment().previous.filter(|_| start.has_marks),
            ..start
        })
    }
}
