use serde::{Deserialize, Serialize};

use super::{Action, BoatsMode, CLASSES, Fleet, Ship, Variant, check_layout};
use crate::rules::{BySide, Side};

/// A sea game's set-up and moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub variant: Variant,
    pub ships: BySide<Vec<Ship>>,
    pub moves: Vec<Action>,
}

impl Log {
    /// With no ships placed yet.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            ships: BySide::default(),
            moves: Vec::new(),
        }
    }

    /// Whose move comes after `count` others. The player fires first.
    pub fn mover(variant: Variant, count: usize) -> Side {
        if variant.is_battle() && count % 2 == 1 {
            Side::Computer
        } else {
            Side::Player
        }
    }

    pub fn check_setup(&self) -> Result<(), String> {
        if let Variant::Battle { fleet, .. } = self.variant {
            fleet.check()?;
            self.check_ships(Side::Player)?;
        }
        self.check_ships(Side::Computer)
    }

    fn check_ships(&self, side: Side) -> Result<(), String> {
        let mut lengths: Vec<u8> = self.ships[side].iter().map(|ship| ship.length()).collect();
        // Only in Battleboats does the order, which gives the labels, matter.
        if !self.variant.is_boats() {
            lengths.sort_by(|a, b| b.cmp(a));
        }
        if lengths != self.variant.lengths() {
            let whose = if side == Side::Player {
                "player"
            } else {
                "computer"
            };
            return Err(format!(
                "The {whose}'s ships must have the lengths {:?}.",
                self.variant.lengths()
            ));
        }
        check_layout(self.variant.side(), &self.ships[side])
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
    pub fn battle(mut self) -> Result<Log, String> {
        let player = self.player.take().ok_or("missing field `player`")?;
        let count = |length| {
            player
                .iter()
                .filter(|ship| ship.length() == length)
                .count()
                .try_into()
                .unwrap_or(u8::MAX)
        };
        let fleet = Fleet(CLASSES.map(|class| count(class.length)));
        self.read(
            Variant::Battle {
                fleet,
                hide_wrecks: self.hide_wrecks.unwrap_or_default(),
            },
            player,
        )
    }

    pub fn challenge(self) -> Result<Log, String> {
        self.read(Variant::Challenge, Vec::new())
    }

    pub fn boats(self) -> Result<Log, String> {
        self.read(
            Variant::Boats(self.mode.ok_or("missing field `mode`")?),
            Vec::new(),
        )
    }

    fn read(&self, variant: Variant, player: Vec<Ship>) -> Result<Log, String> {
        let read = |(text, number): (&String, u32)| {
            Action::parse(text, variant).map_err(|rule| format!("move {number} is illegal. {rule}"))
        };
        let moves = self
            .moves
            .iter()
            .zip(1..)
            .map(read)
            .collect::<Result<_, _>>()?;
        Ok(Log {
            variant,
            ships: BySide {
                player,
                computer: self.computer.clone(),
            },
            moves,
        })
    }
}

impl From<Log> for Written {
    fn from(
        Log {
            variant,
            ships,
            moves,
        }: Log,
    ) -> Self {
        Self {
            mode: if let Variant::Boats(mode) = variant {
                Some(mode)
            } else {
                None
            },
            hide_wrecks: if let Variant::Battle { hide_wrecks, .. } = variant {
                Some(hide_wrecks)
            } else {
                None
            },
            player: variant.is_battle().then_some(ships.player),
            computer: ships.computer,
            moves: moves
                .into_iter()
                .map(|action| action.write(variant))
                .collect(),
        }
    }
}
