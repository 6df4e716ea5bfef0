//! A game of tiles as each format writes it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::campaign::Sitting;
use super::{Hand, Length, Log, Round, Rules, Setup, Target, Variant};
use crate::rules::text::{Flaw, read_fields};
use crate::rules::{BySeat, Seat, SeatNumber};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Written {
    Format1(Format1),
    Format2(Format2),
}

/// Classic, with one target for the whole game.
#[derive(Serialize, Deserialize)]
pub struct Format1 {
    length: Length,
    #[serde(default)]
    target: Target,
    #[serde(default)]
    alternate: bool,
    rounds: Vec<Round1>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Round")]
struct Round1 {
    first: Seat,
    tiles: Vec<i64>,
}

#[derive(Serialize, Deserialize)]
pub struct Format2 {
    length: Length,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
    #[serde(default)]
    alternate: bool,
    /// Without it, a game in which any round has hands is of dealt hands.
    #[serde(default)]
    variant: Option<Variant>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tables: Vec<Sitting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<SeatNumber>,
    rounds: Vec<WrittenRound>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<SeatNumber>,
}

/// A round in format 2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Round")]
pub struct WrittenRound {
    first: SeatNumber,
    #[serde(default)]
    target: Option<Target>,
    tiles: Vec<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hands: Option<[Hand; 2]>,
}

impl Log {
    pub fn fits_format_1(&self) -> bool {
        let classic = Rules::classic(self.setup.target);
        self.setup.variant == Variant::Classic
            && self.tables.is_empty()
            && self.setup.first.is_none()
            && self.resigned.is_none()
            && self.rounds.iter().all(|round| round.rules == classic)
    }

    pub fn write(&self, format: u64) -> Written {
        match format {
            1 => Written::Format1(self.into()),
            _ => Written::Format2(self.into()),
        }
    }

    /// What format 1 did not know is ignored in a record of that format.
    pub fn read(fields: &Value, format: u64) -> Result<Self, Flaw> {
        match format {
            1 => read_fields::<Format1>(fields).map(Self::from),
            _ => read_fields::<Format2>(fields).map(Self::from),
        }
    }
}

impl From<&Log> for Format1 {
    fn from(log: &Log) -> Self {
        let written = |round: &Round| Round1 {
            first: round.first,
            tiles: round.tiles.clone(),
        };
        Self {
            length: log.setup.length,
            target: log.setup.target,
            alternate: log.setup.alternate,
            rounds: log.rounds.iter().map(written).collect(),
        }
    }
}

impl From<Format1> for Log {
    fn from(game: Format1) -> Self {
        let read = |round: Round1| Round {
            first: round.first,
            rules: Rules::classic(game.target),
            tiles: round.tiles,
        };
        Self {
            setup: Setup {
                length: game.length,
                target: game.target,
                alternate: game.alternate,
                variant: Variant::Classic,
                first: None,
            },
            rounds: game.rounds.into_iter().map(read).collect(),
            tables: Vec::new(),
            resigned: None,
        }
    }
}

impl From<&Log> for Format2 {
    fn from(log: &Log) -> Self {
        Self {
            length: log.setup.length,
            target: Some(log.setup.target).filter(|&target| target != Target::default()),
            alternate: log.setup.alternate,
            variant: Some(log.setup.variant),
            tables: log.tables.clone(),
            first: log.setup.first.map(SeatNumber),
            resigned: log.resigned.map(SeatNumber),
            rounds: log.rounds.iter().map(WrittenRound::from).collect(),
        }
    }
}

impl From<Format2> for Log {
    fn from(game: Format2) -> Self {
        let target = game.target.unwrap_or_default();
        let read = |round: WrittenRound| round.read(target);
        let rounds: Vec<Round> = game.rounds.into_iter().map(read).collect();
        let evident = match rounds.iter().all(|round| round.rules.has_classic_hands()) {
            true => Variant::Classic,
            false => Variant::Dealt,
        };
        Self {
            setup: Setup {
                length: game.length,
                target,
                alternate: game.alternate,
                variant: game.variant.unwrap_or(evident),
                first: game.first.map(|number| number.0),
            },
            rounds,
            tables: game.tables,
            resigned: game.resigned.map(|number| number.0),
        }
    }
}

impl From<&Round> for WrittenRound {
    fn from(round: &Round) -> Self {
        Self {
            first: SeatNumber(round.first),
            target: Some(round.rules.target),
            tiles: round.tiles.clone(),
            hands: (!round.rules.has_classic_hands())
                .then(|| Seat::BOTH.map(|seat| round.rules.hands[seat])),
        }
    }
}

impl WrittenRound {
    /// One that names no target has the game's.
    pub fn read(self, target: Target) -> Round {
        let [zero, one] = self.hands.unwrap_or([Hand::CLASSIC; 2]);
        Round {
            first: self.first.0,
            rules: Rules {
                target: self.target.unwrap_or(target),
                hands: BySeat::new(zero, one),
            },
            tiles: self.tiles,
        }
    }
}
