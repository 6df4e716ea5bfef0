use serde::{Deserialize, Serialize};

use super::{Action, SeaGame, Ship, Square, Squares, check_layout};
use crate::rules::Seat;

/// What the computer has seen of one player in finished battles, when every ship is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Oldest first.
    fleets: Vec<Vec<Ship>>,
    /// For each square in reading order, how late in a game the player tries it, from 0 to 100.
    lateness: Vec<u8>,
}

impl Memory {
    const FLEETS: usize = 30;
    /// The side of Sea Battle's board.
    pub const SIDE: u8 = 10;

    pub fn is_empty(&self) -> bool {
        self.fleets.is_empty()
    }

    /// The latest fleets that are legal on this board, oldest first.
    pub fn fleets(&self, side: u8) -> impl Iterator<Item = &[Ship]> {
        let latest = &self.fleets[self.fleets.len().saturating_sub(Self::FLEETS)..];
        latest
            .iter()
            .map(Vec::as_slice)
            .filter(move |ships| check_layout(side, ships).is_ok())
    }

    pub fn lateness(&self, square: Square) -> u8 {
        self.lateness
            .get((square.y() * i32::from(Self::SIDE) + square.x()) as usize)
            .map_or(50, |&late| late.min(100))
    }

    pub fn note_fleet(&mut self, ships: Vec<Ship>) {
        self.fleets.push(ships);
        self.fleets
            .drain(..self.fleets.len().saturating_sub(Self::FLEETS));
    }

    /// With the fleets that only `older` has, as far as there is room for them.
    pub fn joined(mut self, older: Self) -> Self {
        if self.is_empty() {
            return older;
        }
        let room = Self::FLEETS.saturating_sub(self.fleets.len());
        let unknown: Vec<_> = older
            .fleets
            .into_iter()
            .filter(|fleet| !self.fleets.contains(fleet))
            .collect();
        self.fleets.splice(
            ..0,
            unknown[unknown.len().saturating_sub(room)..]
                .iter()
                .cloned(),
        );
        self
    }

    /// Notes the fleet and the shots of `seat`. The newest battle makes up
    /// a quarter of each square's lateness.
    pub fn note_battle(&mut self, sea_game: &SeaGame, seat: Seat) {
        let shots: Vec<Action> = sea_game.actions(seat).collect();
        let blend = |square| {
            let late = shots
                .iter()
                .position(|&shot| shot == Action::Fire(square))
                .map_or(100, |order| 80 * order / shots.len());
            ((3 * usize::from(self.lateness(square)) + late + 2) / 4) as u8
        };
        self.lateness = Squares::board(Self::SIDE).iter().map(blend).collect();
        self.note_fleet(sea_game.waters[seat].ships.clone());
    }
}
