//! The game as the chart shows it, for the systems that draw or describe it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::Board;
use super::layout::ChartLayout;
use super::volley::Shown;
use crate::play::Viewer;
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::sea::{SeaGame, Sight};

#[derive(SystemParam)]
pub struct Chart<'w> {
    pub shown: Res<'w, Shown>,
    pub layout: Res<'w, ChartLayout>,
    viewer: Res<'w, Viewer>,
}

impl Chart<'_> {
    /// It lags behind the real one while a shot is in the air.
    pub fn sea_game(&self) -> &SeaGame {
        &self.shown.sea_game
    }

    pub fn viewer(&self) -> Seat {
        **self.viewer
    }

    pub fn sight(&self, owner: Seat) -> Sight {
        self.sea_game().sight(self.viewer(), owner)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        Side::of(seat, self.viewer())
    }

    /// Each board on show, with the seat whose waters it is. The target comes first.
    pub fn boards(&self) -> impl Iterator<Item = (Seat, Board)> {
        let target = (self.viewer().other(), self.layout.target);
        let own = self.layout.own.map(|board| (self.viewer(), board));
        std::iter::once(target).chain(own)
    }
}
