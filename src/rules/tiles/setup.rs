use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::campaign::ROUNDS_A_TABLE;
use crate::rules::{Level, Purpose, Seat, Seed};

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub length: Length,
    #[serde(default)]
    pub target: Target,
    /// House rule: only the first round is tossed for, and the seats then take turns to start.
    #[serde(default)]
    pub alternate: bool,
    #[serde(default, skip_serializing_if = "Variant::is_classic")]
    pub variant: Variant,
    /// Who starts the first round with no toss, as in a rematch between two people.
    #[serde(skip)]
    pub first: Option<Seat>,
}

/// The ways to play. Only Classic plays to the set-up's target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic,
    Dealt,
    Daily,
    Officers(Rank),
}

impl Variant {
    const DAILY_LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Impossible];

    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    /// Nothing unless it is a campaign.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Officers(rank) => Some(rank),
            _ => None,
        }
    }

    /// The level that plays a round of the daily deal, counted from 0.
    pub fn daily_level(round: usize) -> Level {
        Self::DAILY_LEVELS[round.min(Self::DAILY_LEVELS.len() - 1)]
    }
}

impl Setup {
    pub fn daily() -> Self {
        Self {
            length: Length::of(Variant::DAILY_LEVELS.len() as i32),
            variant: Variant::Daily,
            ..Self::default()
        }
    }

    /// Its length is that of one table.
    pub fn campaign(rank: Rank) -> Self {
        Self {
            length: Length::of(ROUNDS_A_TABLE as i32),
            alternate: true,
            variant: Variant::Officers(rank),
            ..Self::default()
        }
    }

    /// Who must start the round after one that `previous` started. Nobody if the coin decides.
    pub fn due_to_start(self, previous: Option<Seat>) -> Option<Seat> {
        match previous {
            Some(starter) => self.alternate.then_some(starter.other()),
            None => self.first,
        }
    }

    /// The coin toss for a round, counted from 0.
    pub fn toss(seed: Seed, round: usize) -> Seat {
        if seed.rng(Purpose::Toss, round, 0).random() {
            Seat::Zero
        } else {
            Seat::One
        }
    }
}

/// A number outside its limits, or text that is no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutOfRange {
    Length,
    Target,
    Rank,
}

/// Defines a number that can only be built within its limits, from a number or from text.
macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident, $range:expr, default $default:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "i64")]
        pub struct $name(i32);

        impl $name {
            pub(crate) const RANGE: RangeInclusive<i32> = $range;

            /// For a number that the program itself chooses.
            pub(crate) const fn of(number: i32) -> Self {
                assert!(*Self::RANGE.start() <= number && number <= *Self::RANGE.end());
                Self(number)
            }

            pub(crate) fn checked(number: i64) -> Result<Self, OutOfRange> {
                let number = i32::try_from(number).ok();
                let allowed = number.filter(|number| Self::RANGE.contains(number));
                allowed.map(Self).ok_or(OutOfRange::$name)
            }

            pub(crate) fn read(text: &str) -> Result<Self, OutOfRange> {
                Self::checked(text.trim().parse().map_err(|_| OutOfRange::$name)?)
            }

            /// The number itself.
            pub fn get(self) -> i32 {
                self.0
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self($default)
            }
        }

        impl TryFrom<i64> for $name {
            type Error = String;

            fn try_from(number: i64) -> Result<Self, String> {
                Self::checked(number).map_err(|error| error.to_string())
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                Self::read(text).map_err(|error| error.to_string())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

bounded! {
    /// The number of rounds in a game, from 1 to 9.
    Length, 1..=9, default 3
}

bounded! {
    /// The total that ends a round: 21, or by house rule anything from 15 to 30.
    Target, 15..=30, default 21
}

bounded! {
    /// How hard a campaign is, from 1 to 5.
    Rank, 1..=5, default 1
}

impl Length {
    pub const ONE: Self = Self(1);
}

impl Target {
    /// Whether a round with this total is over.
    pub(crate) fn ends(self, total: i32) -> bool {
        total >= self.0
    }

    /// Whether this total is a bust.
    pub(crate) fn busts(self, total: i32) -> bool {
        total > self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_and_targets_stop_at_their_limits() {
        for (text, rounds) in [
            ("0", None),
            ("1", Some(1)),
            (" 9 ", Some(9)),
            ("10", None),
            ("-1", None),
            ("2.5", None),
            ("", None),
        ] {
            assert_eq!(text.parse().ok().map(Length::get), rounds, "{text:?}");
        }
        for (number, allowed) in [
            (14, false),
            (15, true),
            (30, true),
            (31, false),
            (1 << 32 | 21, false),
        ] {
            assert_eq!(Target::try_from(number).is_ok(), allowed, "{number}");
        }
    }

    #[test]
    fn the_coin_is_fair_and_each_round_has_its_own_toss() {
        let tosses = (0..4000).map(|seed| [0, 1].map(|round| Setup::toss(Seed(seed), round)));
        let both_won = tosses.filter(|pair| *pair == [Seat::Zero; 2]).count();
        assert!((900..1100).contains(&both_won), "{both_won}");
    }
}
