//! Which ships a seat has.

use serde::{Deserialize, Serialize};

use super::BadSetup;

/// A type of ship.
pub struct Class {
    pub length: u8,
    /// The most that a fleet may have.
    pub most: u8,
}

pub const CLASSES: [Class; 6] = [
    Class { length: 6, most: 3 },
    Class { length: 5, most: 3 },
    Class { length: 4, most: 5 },
    Class { length: 3, most: 5 },
    Class { length: 2, most: 5 },
    Class { length: 1, most: 5 },
];

/// How many ships of each of the [`CLASSES`] a seat has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Counts", into = "Counts")]
pub struct Fleet(pub [u8; 6]);

/// A [`Fleet`] as it is written. Format 1 knows no launches.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a fleet is five or six numbers")]
enum Counts {
    WithoutLaunches([u8; 5]),
    All([u8; 6]),
}

/// One ship of a fleet, wherever it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vessel {
    pub length: u8,
    /// How many ships of the same length come before it in its fleet.
    pub nth: u8,
}

impl Vessel {
    /// The ship of this `length` that follows ships of the `earlier` lengths in its fleet.
    pub fn after(earlier: impl Iterator<Item = u8>, length: u8) -> Self {
        let nth = earlier.filter(|&other| other == length).count() as u8;
        Self { length, nth }
    }

    /// The ships of a fleet with these lengths, in the same order.
    pub fn all(lengths: &[u8]) -> Vec<Self> {
        let vessel = |(place, &length)| Self::after(lengths.iter().copied().take(place), length);
        lengths.iter().enumerate().map(vessel).collect()
    }
}

impl Default for Fleet {
    fn default() -> Self {
        Self::WARDROOM
    }
}

impl Fleet {
    pub const WARDROOM: Self = Self([1, 1, 1, 1, 1, 0]);
    /// That of the boxed game, whose ships have other names.
    pub const BOXED: Self = Self([0, 1, 1, 2, 1, 0]);
    pub const RUSSIAN: Self = Self([0, 0, 1, 2, 3, 4]);

    /// A length that no class has is left out.
    pub fn with_lengths(lengths: &[u8]) -> Self {
        let count = |class: Class| lengths.iter().filter(|&&each| each == class.length).count();
        Self(CLASSES.map(|class| count(class).try_into().unwrap_or(u8::MAX)))
    }

    /// As [`Self::with_lengths`], but a length that no class has is refused.
    pub fn of_classes(lengths: &[u8]) -> Result<Self, BadSetup> {
        let has_class = |length: &u8| CLASSES.iter().any(|class| class.length == *length);
        match lengths.iter().find(|length| !has_class(length)) {
            Some(&length) => Err(BadSetup::NoSuchClass(length)),
            None => Ok(Self::with_lengths(lengths)),
        }
    }

    /// Longest first.
    pub fn lengths(self) -> Vec<u8> {
        CLASSES
            .iter()
            .zip(self.0)
            .flat_map(|(class, count)| vec![class.length; count.into()])
            .collect()
    }

    pub fn has_launches(self) -> bool {
        self.0.last() != Some(&0)
    }

    pub fn check(self) -> Result<(), BadSetup> {
        for (Class { length, most }, count) in CLASSES.into_iter().zip(self.0) {
            if count > most {
                return Err(BadSetup::TooMany { length, most });
            }
        }
        if self.0.iter().all(|&count| count == 0) {
            return Err(BadSetup::NoShips);
        }
        Ok(())
    }
}

impl From<Counts> for Fleet {
    fn from(counts: Counts) -> Self {
        match counts {
            Counts::WithoutLaunches([six, five, four, three, two]) => {
                Self([six, five, four, three, two, 0])
            }
            Counts::All(counts) => Self(counts),
        }
    }
}

impl From<Fleet> for Counts {
    fn from(fleet: Fleet) -> Self {
        match fleet.0 {
            [longer @ .., 0] => Self::WithoutLaunches(longer),
            all => Self::All(all),
        }
    }
}
