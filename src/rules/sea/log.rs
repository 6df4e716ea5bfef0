use serde::{Deserialize, Serialize};

use super::{Action, BadSetup, BoatsMode, CLASSES, Fleet, Rules, Ship, check_layout};
use crate::rules::text::Flaw;
use crate::rules::{BySeat, Seat};

/// A sea game's set-up and moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub rules: Rules,
    pub ships: BySeat<Vec<Ship>>,
    pub moves: Vec<Action>,
}

impl Log {
    /// With no ships placed yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            ships: BySeat::default(),
            moves: Vec::new(),
        }
    }

    /// Whether `seat` has ships to be fired at.
    pub fn has_fleet(&self, seat: Seat) -> bool {
        self.rules.shooters().contains(&seat.other())
    }

    pub fn check_setup(&self) -> Result<(), BadSetup> {
        self.rules.fleet.check()?;
        Seat::BOTH
            .into_iter()
            .filter(|&seat| self.has_fleet(seat))
            .try_for_each(|seat| self.check_ships(seat))
    }

    fn check_ships(&self, seat: Seat) -> Result<(), BadSetup> {
        let mut lengths: Vec<u8> = self.ships[seat].iter().map(|ship| ship.length()).collect();
        // The order matters only where it is what a ship is known by.
        if self.rules.has_classes {
            lengths.sort_by(|a, b| b.cmp(a));
        }
        let expected = self.rules.lengths();
        if lengths != expected {
            return Err(BadSetup::WrongLengths { seat, expected });
        }
        check_layout(self.rules.side, &self.ships[seat])
    }
}

/// A [`Log`] as a record writes it. Each game leaves out the fields that it has no use for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<BoatsMode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hide_wrecks: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Vec<Ship>>,
    computer: Vec<Ship>,
    moves: Vec<String>,
}

impl Written {
    pub fn battle(mut self) -> Result<Log, Flaw> {
        let ships = self.player.take().ok_or(Flaw::MissingField("player"))?;
        let count = |length| ships.iter().filter(|ship| ship.length() == length).count();
        let fleet = Fleet(CLASSES.map(|class| count(class.length).try_into().unwrap_or(u8::MAX)));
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
        let read = |(text, number): (&String, usize)| {
            Action::parse(text, rules).map_err(|cause| Flaw::BadMove { number, cause })
        };
        let moves = self.moves.iter().zip(1..).map(read);
        Ok(Log {
            rules,
            moves: moves.collect::<Result<_, _>>()?,
            ships: BySeat::new(player, self.computer),
        })
    }
}

impl From<Log> for Written {
    fn from(log: Log) -> Self {
        let rules = log.rules;
        Self {
            mode: rules.mode(),
            hide_wrecks: rules.two_fleets.then_some(rules.hide_wrecks),
            player: rules.two_fleets.then(|| log.ships[Seat::Zero].clone()),
            computer: log.ships[Seat::One].clone(),
            moves: log.moves.iter().map(|action| action.write(rules)).collect(),
        }
    }
}
