//! The player's fleet while it is being placed. Ships stay on the board, but may overlap for now.

use bevy::prelude::*;

use crate::ai::sea::random_layout;
use crate::play::game::Request;
use crate::rules::sea::{Log, Ship, Square, Squares, Variant};
use crate::rules::{Game, Level, Purpose, Seed};

#[derive(Resource)]
pub struct Placement {
    pub variant: Variant,
    pub level: Level,
    /// Each ship's length, and its place unless it is in the tray.
    pub ships: Vec<(u8, Option<Ship>)>,
    seed: Seed,
    shuffles: usize,
}

impl Placement {
    pub fn new(variant: Variant, level: Level, seed: Seed) -> Self {
        Self {
            variant,
            level,
            ships: variant
                .lengths()
                .into_iter()
                .map(|length| (length, None))
                .collect(),
            seed,
            shuffles: 0,
        }
    }

    /// Puts the ships where they were, if those are places for this fleet.
    pub fn restore(&mut self, places: &[Option<Ship>]) {
        let board = Squares::board(self.variant.side());
        let fits = |((length, _), place): (&(u8, _), &Option<Ship>)| {
            place.is_none_or(|ship| ship.length() == *length && board.covers(ship.squares()))
        };
        if places.len() == self.ships.len() && self.ships.iter().zip(places).all(fits) {
            self.ships
                .iter_mut()
                .zip(places)
                .for_each(|((_, place), earlier)| *place = *earlier);
        }
    }

    pub fn placed(&self) -> Vec<Ship> {
        self.ships.iter().filter_map(|&(_, place)| place).collect()
    }

    /// The squares that more than one ship claims.
    pub fn clashes(&self) -> Squares {
        let overlay = |(taken, clashes): (Squares, Squares), ship: Ship| {
            (taken | ship.squares(), clashes | taken & ship.squares())
        };
        self.placed().into_iter().fold(default(), overlay).1
    }

    /// The berth nearest to one that starts at `(x, y)` and stays on the board.
    pub fn nearest(&self, length: u8, (x, y): (i32, i32), across: bool) -> Option<Ship> {
        let side = self.variant.side();
        let last = |along: bool| i32::from(side - if along { length } else { 1 });
        Ship::on(
            side,
            Square::on(side, x.clamp(0, last(across)), y.clamp(0, last(!across)))?,
            length,
            across,
        )
    }

    pub fn nudge(&mut self, index: usize, (dx, dy): (i32, i32)) {
        if let (length, Some(ship)) = self.ships[index] {
            self.ships[index].1 = self.nearest(
                length,
                (ship.start().x() + dx, ship.start().y() + dy),
                ship.across(),
            );
        }
    }

    /// Turns a placed ship about its middle.
    pub fn turn(&mut self, index: usize) {
        if let (length, Some(ship)) = self.ships[index] {
            let half = i32::from((length - 1) / 2) * if ship.across() { 1 } else { -1 };
            self.ships[index].1 = self.nearest(
                length,
                (ship.start().x() + half, ship.start().y() - half),
                !ship.across(),
            );
        }
    }

    /// Moves a ship from the tray to the first free berth, or if there is none, to the first of all.
    pub fn put_on_board(&mut self, index: usize) {
        let taken: Squares = self.placed().into_iter().collect();
        if let (length, place @ None) = &mut self.ships[index] {
            *place = Ship::berths(self.variant.side(), *length)
                .min_by_key(|berth| berth.squares().meets(taken));
        }
    }

    pub fn shuffle(&mut self) {
        self.shuffles += 1;
        let mut rng = self.seed.rng(Purpose::Shuffle, 0, self.shuffles);
        let layout = random_layout(self.variant.side(), &self.variant.lengths(), &mut rng);
        for ((_, place), ship) in self.ships.iter_mut().zip(layout.into_iter().flatten()) {
            *place = Some(ship);
        }
    }

    pub fn clear(&mut self) {
        self.ships.iter_mut().for_each(|(_, place)| *place = None);
    }

    /// The request that begins the battle, or what is still to do.
    pub fn start_request(&self) -> Result<Request, String> {
        match self.ships.len() - self.placed().len() {
            _ if !self.clashes().is_empty() => {
                Err("Ships may touch, but not overlap. Move the marked ones.".into())
            }
            0 => {
                let mut log = Log::new(self.variant);
                log.ships.player = self.placed();
                Ok(Request::NewGame(Game::Sea(log), self.level))
            }
            1 => Err("1 ship is still to be placed.".into()),
            left => Err(format!("{left} ships are still to be placed.")),
        }
    }
}
