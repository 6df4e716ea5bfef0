use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Line, Square};

pub const CHALLENGE_SHOTS: usize = 60;

/// A type of ship in Sea Battle.
pub struct Class {
    pub name: &'static str,
    pub length: u8,
    /// The most that a fleet may have.
    pub most: u8,
}

pub const CLASSES: [Class; 5] = [
    Class {
        name: "Aircraft Carrier",
        length: 6,
        most: 3,
    },
    Class {
        name: "Battleship",
        length: 5,
        most: 3,
    },
    Class {
        name: "Cruiser",
        length: 4,
        most: 5,
    },
    Class {
        name: "Destroyer",
        length: 3,
        most: 5,
    },
    Class {
        name: "Submarine",
        length: 2,
        most: 5,
    },
];

/// How many ships of each of the [`CLASSES`] a side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(pub [u8; 5]);

impl Default for Fleet {
    fn default() -> Self {
        Self([1; 5])
    }
}

impl Fleet {
    /// Longest first.
    pub fn lengths(self) -> Vec<u8> {
        CLASSES
            .iter()
            .zip(self.0)
            .flat_map(|(class, count)| vec![class.length; count.into()])
            .collect()
    }

    pub fn check(self) -> Result<(), String> {
        match CLASSES
            .iter()
            .zip(self.0)
            .find(|(class, count)| *count > class.most)
        {
            Some((class, _)) => Err(format!(
                "A fleet has 0 to {} of the {}.",
                class.most, class.name
            )),
            None if self.0 == [0; 5] => {
                Err("A fleet needs at least one ship, of length 2 to 6.".into())
            }
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoatsMode {
    #[default]
    Standard,
    Expert,
}

impl BoatsMode {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Expert];
}

impl fmt::Display for BoatsMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Standard {
            "Standard"
        } else {
            "Expert"
        })
    }
}

/// Which sea game is played, and with what choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    Battle {
        fleet: Fleet,
        hide_wrecks: bool,
    },
    #[default]
    Challenge,
    Boats(BoatsMode),
}

impl Variant {
    pub fn side(self) -> u8 {
        match self {
            Self::Battle { .. } | Self::Challenge => 10,
            Self::Boats(BoatsMode::Standard) => 8,
            Self::Boats(BoatsMode::Expert) => 12,
        }
    }

    /// Each ship's length, by label.
    pub fn lengths(self) -> Vec<u8> {
        match self {
            Self::Battle { fleet, .. } => fleet.lengths(),
            Self::Challenge => Fleet::default().lengths(),
            Self::Boats(BoatsMode::Standard) => vec![5, 4, 3, 3, 2],
            Self::Boats(BoatsMode::Expert) => vec![5, 5, 4, 4, 3, 3, 3, 3, 2, 2],
        }
    }

    /// How many times each power may be used.
    pub fn uses(self) -> usize {
        match self {
            Self::Battle { .. } | Self::Challenge => 0,
            Self::Boats(BoatsMode::Standard) => 1,
            Self::Boats(BoatsMode::Expert) => 2,
        }
    }

    pub fn is_battle(self) -> bool {
        matches!(self, Self::Battle { .. })
    }

    pub fn is_boats(self) -> bool {
        matches!(self, Self::Boats(_))
    }

    /// A square as this game writes it.
    pub fn name(self, square: Square) -> String {
        if self.is_boats() {
            square.pair()
        } else {
            square.to_string()
        }
    }

    /// What is written beside a row or over a column.
    pub fn label(self, line: Line) -> String {
        match line {
            Line::Row(index) | Line::Column(index) if self.is_boats() => index.to_string(),
            Line::Row(y) => (y + 1).to_string(),
            Line::Column(x) => char::from(b'A' + x).to_string(),
        }
    }

    pub fn ship_name(self, length: u8) -> String {
        let class = CLASSES
            .iter()
            .find(|class| class.length == length && !self.is_boats());
        class.map_or_else(
            || format!("{length}-square boat"),
            |class| class.name.into(),
        )
    }
}
