//! A person's fleet while it is being placed. Ships stay on the board, but may overlap for now.

use bevy::prelude::*;

use crate::ai::sea::lay_out;
use crate::play::game::{Arrangement, Company, Refusal};
use crate::rules::sea::{Log, Rules, Ship, Square, Squares, Vessel};
use crate::rules::{Game, Level, Name, Purpose, Record, Seat, Seed};

#[derive(Resource, Clone)]
pub struct Placement {
    pub rules: Rules,
    pub level: Level,
    /// Each ship's length, and its place unless it is in the dock.
    pub ships: Vec<(u8, Option<Ship>)>,
    /// Nothing unless two people share the device.
    pub company: Option<Company>,
    /// The friend who is placing theirs on another device.
    pub rival: Option<Name>,
    seed: Seed,
    shuffles: usize,
}

/// What a ship does to another, which is known by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Overlaps(usize),
    Touches(usize),
}

impl Placement {
    pub fn new(rules: Rules, level: Level, seed: Seed) -> Self {
        Self {
            rules,
            level,
            ships: rules
                .lengths()
                .into_iter()
                .map(|length| (length, None))
                .collect(),
            company: None,
            rival: None,
            seed,
            shuffles: 0,
        }
    }

    /// Puts the ships where they were, if those are places for this fleet.
    pub fn restore(&mut self, places: &[Option<Ship>]) {
        let fits = |(index, &place)| self.fits(index, place);
        if places.len() == self.ships.len() && places.iter().enumerate().all(fits) {
            for (index, &place) in places.iter().enumerate() {
                self.put(index, place);
            }
        }
    }

    /// Whose fleet it is.
    pub fn placer(&self) -> Seat {
        self.company.as_ref().map_or(Record::OWNER, Company::placer)
    }

    /// Whether leaving would lose any work.
    pub fn is_begun(&self) -> bool {
        !self.placed().is_empty() || self.placer() != Record::OWNER
    }

    /// Where each ship is, unless it is in the dock.
    pub fn places(&self) -> Vec<Option<Ship>> {
        self.ships.iter().map(|&(_, place)| place).collect()
    }

    pub fn placed(&self) -> Vec<Ship> {
        self.ships.iter().filter_map(|&(_, place)| place).collect()
    }

    /// Which of the fleet's ships is at `index`.
    pub fn vessel(&self, index: usize) -> Vessel {
        self.rules.vessels()[index]
    }

    /// The squares of ships that lie over another or, where they may not, beside one.
    pub fn clashes(&self) -> Squares {
        let clash = |(index, &(_, place)): (usize, &(u8, Option<Ship>))| {
            Some(place?.squares() & self.claimed_without(Some(index)))
        };
        self.ships.iter().enumerate().filter_map(clash).collect()
    }

    /// The water that the placed ships keep clear, leaving out any one that is `lifted`.
    pub fn margin(&self, lifted: Option<usize>) -> Squares {
        let ships: Squares = self.others(lifted).map(|(_, ship)| ship).collect();
        self.claimed_without(lifted) - ships
    }

    /// Why the ship at `index` cannot stay where it is.
    pub fn conflict(&self, index: usize) -> Option<Conflict> {
        let squares = self.ships[index].1?.squares();
        let others = || self.others(Some(index));
        let under = others().find(|(_, ship)| ship.squares().meets(squares));
        let beside = || others().find(|&(_, ship)| self.claim(ship).meets(squares));
        match under {
            Some((other, _)) => Some(Conflict::Overlaps(other)),
            None => beside().map(|(other, _)| Conflict::Touches(other)),
        }
    }

    /// The placed ships, with their indices.
    fn others(&self, left_out: Option<usize>) -> impl Iterator<Item = (usize, Ship)> {
        let indices = (0..self.ships.len()).filter(move |&index| Some(index) != left_out);
        indices.filter_map(|index| Some((index, self.ships[index].1?)))
    }

    /// The squares on which `ship` lets no other lie.
    fn claim(&self, ship: Ship) -> Squares {
        match self.rules.touching {
            true => ship.squares(),
            false => ship.squares() | ship.margin(self.rules.side),
        }
    }

    fn claimed_without(&self, left_out: Option<usize>) -> Squares {
        let others = self.others(left_out);
        others.map(|(_, ship)| self.claim(ship)).collect()
    }

    /// The berth nearest to one that starts at `(x, y)` and stays on the board.
    pub fn nearest(&self, length: u8, (x, y): (i32, i32), across: bool) -> Option<Ship> {
        let side = self.rules.side;
        let last = |along: bool| i32::from(side - if along { length } else { 1 });
        Ship::on(
            side,
            Square::on(side, x.clamp(0, last(across)), y.clamp(0, last(!across)))?,
            length,
            across,
        )
    }

    /// A ship that the fleet does not have, or a berth that is not for it, changes nothing.
    pub fn arrange(&mut self, arrangement: Arrangement) {
        match arrangement {
            Arrangement::Put(index, place) => self.put(index, place),
            Arrangement::PutOnBoard(index) => self.put_on_board(index),
            Arrangement::Nudge(index, step) => self.nudge(index, step),
            Arrangement::Turn(index) => self.turn(index),
            Arrangement::Shuffle => self.shuffle(),
            Arrangement::Clear => self.clear(),
        }
    }

    fn fits(&self, index: usize, place: Option<Ship>) -> bool {
        let board = Squares::board(self.rules.side);
        self.ships.get(index).is_some_and(|&(length, _)| {
            place.is_none_or(|ship| ship.length() == length && board.covers(ship.squares()))
        })
    }

    fn put(&mut self, index: usize, place: Option<Ship>) {
        if self.fits(index, place) {
            self.ships[index].1 = place;
        }
    }

    fn nudge(&mut self, index: usize, (dx, dy): (i32, i32)) {
        if let Some(&(length, Some(ship))) = self.ships.get(index) {
            self.ships[index].1 = self.nearest(
                length,
                (ship.start().x() + dx, ship.start().y() + dy),
                ship.across(),
            );
        }
    }

    /// Turns a placed ship about its middle.
    fn turn(&mut self, index: usize) {
        if let Some(&(length, Some(ship))) = self.ships.get(index) {
            let half = i32::from((length - 1) / 2) * if ship.across() { 1 } else { -1 };
            self.ships[index].1 = self.nearest(
                length,
                (ship.start().x() + half, ship.start().y() - half),
                !ship.across(),
            );
        }
    }

    /// To the first free berth, or if there is none, to the first of all.
    fn put_on_board(&mut self, index: usize) {
        let taken = self.claimed_without(None);
        if let Some((length, place @ None)) = self.ships.get_mut(index) {
            *place = Ship::berths(self.rules.side, *length)
                .min_by_key(|berth| berth.squares().meets(taken));
        }
    }

    fn shuffle(&mut self) {
        self.shuffles += 1;
        let mut rng = self
            .seed
            .rng(Purpose::Shuffle, self.placer() as usize, self.shuffles);
        let layout = lay_out(self.rules, &mut rng);
        for ((_, place), ship) in self.ships.iter_mut().zip(layout.into_iter().flatten()) {
            *place = Some(ship);
        }
    }

    fn clear(&mut self) {
        self.ships.iter_mut().for_each(|(_, place)| *place = None);
    }

    /// What is still to do before the battle, if anything.
    pub fn check(&self) -> Result<(), Refusal> {
        let placed = self.placed();
        let covered: Squares = placed.iter().copied().collect();
        let needed = placed.iter().map(|ship| usize::from(ship.length())).sum();
        match self.ships.len() - placed.len() {
            _ if covered.iter().count() < needed => Err(Refusal::ShipsOverlap),
            _ if !self.clashes().is_empty() => Err(Refusal::ShipsTouch),
            0 => Ok(()),
            left => Err(Refusal::ShipsUnplaced(left)),
        }
    }

    /// Hides the first person's fleet, and leaves the board empty for their friend's.
    pub(in crate::play) fn hand_over(&mut self) -> Result<(), Refusal> {
        self.check()?;
        let ships = self.placed();
        if let Some(company) = &mut self.company {
            company.hide(ships);
        }
        self.clear();
        Ok(())
    }

    /// The battle with the fleets that people have placed.
    pub(in crate::play) fn battle(&self) -> Result<Game, Refusal> {
        self.check()?;
        let mut log = Log::new(self.rules);
        if let Some(company) = &self.company {
            log.ships[Record::OWNER] = company.hidden().to_vec();
        }
        log.ships[self.placer()] = self.placed();
        Ok(Game::Sea(log))
    }
}
