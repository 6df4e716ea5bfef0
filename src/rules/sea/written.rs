//! A sea game as each format writes it.

use serde::{Deserialize, Serialize};

use super::{Action, BoatsMode, Fleet, Log, Rules, Ship, Turn};
use crate::rules::text::Flaw;
use crate::rules::{BySeat, Seat, SeatNumber};

/// Each game leaves out the fields that it has no use for.
#[derive(Serialize, Deserialize)]
pub struct Format1 {
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<BoatsMode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hide_wrecks: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Vec<Ship>>,
    computer: Vec<Ship>,
    moves: Vec<String>,
}

/// It holds only battles.
#[derive(Serialize, Deserialize)]
pub struct Format2 {
    #[serde(default)]
    first: Option<SeatNumber>,
    #[serde(default)]
    rules: Option<WrittenRules>,
    fleets: [Vec<Ship>; 2],
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<SeatNumber>,
}

/// The rules of a battle but for the fleet, which the ships give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "rules", default)]
pub struct WrittenRules {
    turn: Turn,
    touching: bool,
    hide_wrecks: bool,
}

impl Default for WrittenRules {
    fn default() -> Self {
        Self {
            turn: Turn::One,
            touching: true,
            hide_wrecks: false,
        }
    }
}

impl WrittenRules {
    pub fn with_fleet(self, fleet: Fleet) -> Rules {
        Rules {
            turn: self.turn,
            touching: self.touching,
            ..Rules::battle(fleet, self.hide_wrecks)
        }
    }
}

impl From<Rules> for WrittenRules {
    fn from(rules: Rules) -> Self {
        Self {
            turn: rules.turn,
            touching: rules.touching,
            hide_wrecks: rules.hide_wrecks,
        }
    }
}

fn fleet_of(ships: &[Ship]) -> Fleet {
    let lengths: Vec<u8> = ships.iter().map(|ship| ship.length()).collect();
    Fleet::with_lengths(&lengths)
}

fn read_moves(moves: &[String], rules: Rules) -> Result<Vec<Action>, Flaw> {
    let read = |(text, number): (&String, usize)| {
        Action::parse(text, rules).map_err(|cause| Flaw::BadMove { number, cause })
    };
    moves.iter().zip(1..).map(read).collect()
}

fn write_moves(log: &Log) -> Vec<String> {
    let write = |action: &Action| action.write(log.rules);
    log.moves.iter().map(write).collect()
}

impl Format1 {
    pub fn battle(mut self) -> Result<Log, Flaw> {
        let ships = self.player.take().ok_or(Flaw::MissingField("player"))?;
        let fleet = fleet_of(&ships);
        if fleet.has_launches() {
            return Err(Flaw::LaunchInFormat1);
        }
        let rules = Rules::battle(fleet, self.hide_wrecks.unwrap_or_default());
        self.read(rules, ships)
    }

    pub fn challenge(self) -> Result<Log, Flaw> {
        self.read(Rules::CHALLENGE, Vec::new())
    }

    pub fn boats(self) -> Result<Log, Flaw> {
        let mode = self.mode.ok_or(Flaw::MissingField("mode"))?;
        self.read(Rules::boats(mode), Vec::new())
    }

    fn read(self, rules: Rules, player: Vec<Ship>) -> Result<Log, Flaw> {
        Ok(Log {
            moves: read_moves(&self.moves, rules)?,
            ships: BySeat::new(player, self.computer),
            ..Log::new(rules)
        })
    }
}

impl From<&Log> for Format1 {
    fn from(log: &Log) -> Self {
        let rules = log.rules;
        Self {
            mode: rules.mode(),
            hide_wrecks: rules.two_fleets.then_some(rules.hide_wrecks),
            player: rules.two_fleets.then(|| log.ships[Seat::Zero].clone()),
            computer: log.ships[Seat::One].clone(),
            moves: write_moves(log),
        }
    }
}

impl Format2 {
    pub fn battle(self) -> Result<Log, Flaw> {
        let [zero, one] = self.fleets;
        let rules = self.rules.unwrap_or_default().with_fleet(fleet_of(&zero));
        Ok(Log {
            rules,
            ships: BySeat::new(zero, one),
            first: self.first.map_or(Seat::Zero, |number| number.0),
            moves: read_moves(&self.moves, rules)?,
            resigned: self.resigned.map(|number| number.0),
            findings: None,
        })
    }
}

impl From<&Log> for Format2 {
    fn from(log: &Log) -> Self {
        Self {
            first: Some(SeatNumber(log.first)),
            rules: Some(log.rules.into()),
            fleets: Seat::BOTH.map(|seat| log.ships[seat].clone()),
            moves: write_moves(log),
            resigned: log.resigned.map(SeatNumber),
        }
    }
}
