//! The game as the chart shows it, for the systems that draw or describe it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::art::Hull;
use super::board::Board;
use super::layout::ChartLayout;
use super::shown::Shown;
use crate::gui::online::Remote;
use crate::play::Match;
use crate::present::{Audience, Side};
use crate::rules::sea::{Action, SeaGame, Ship, Sight};
use crate::rules::{Move, Seat};

#[derive(SystemParam)]
pub struct Chart<'w> {
    pub shown: Res<'w, Shown>,
    pub layout: Res<'w, ChartLayout>,
    pub remote: Remote<'w>,
    game: Res<'w, Match>,
}

impl Chart<'_> {
    /// It lags behind the real one while a shot is in the air.
    pub fn sea_game(&self) -> &SeaGame {
        &self.shown.sea_game
    }

    pub fn viewer(&self) -> Seat {
        self.shown.viewer
    }

    pub fn audience(&self) -> Audience {
        Audience::of(&self.game.record, self.viewer())
    }

    /// The player's move, until the server confirms or refuses it.
    pub fn sent(&self) -> Option<Action> {
        match self.remote.sent_move()? {
            Move::Sea(_, action) => Some(action),
            _ => None,
        }
    }

    pub fn hull(&self, owner: Seat, ship: Ship) -> Hull {
        let sea_game = self.sea_game();
        Hull::of(sea_game.rules, sea_game.waters[owner].vessel_of(ship))
    }

    pub fn sight(&self, owner: Seat) -> Sight {
        self.sea_game().sight(self.viewer(), owner)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        Side::of(seat, self.viewer())
    }

    pub fn boards(&self) -> impl Iterator<Item = (Seat, Board)> {
        self.layout.boards(self.viewer())
    }
}
