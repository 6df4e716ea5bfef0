//! How puzzles are listed: in collections, and within one by topic.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Idea;
use crate::rules::tiles::Target;

/// The puzzles that are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Collection {
    /// All that Classic has at one target.
    #[serde(rename = "target")]
    Classic(Target),
    /// One set of those from dealt hands.
    #[serde(rename = "set")]
    Dealt(SetNumber),
}

/// Sets are counted from 1, and each is the same for everyone.
pub type SetNumber = NonZeroU32;

/// What the puzzles of one group share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// In Classic: why the answer wins.
    Idea(Idea),
    /// With dealt hands: the fewest tiles, of both sides, within which the win can be forced.
    Depth(u32),
}

impl Default for Collection {
    fn default() -> Self {
        Self::Classic(Target::default())
    }
}

impl Collection {
    /// The one whose target or number is `step` higher, if there is one.
    pub fn stepped(self, step: i32) -> Option<Self> {
        match self {
            Self::Classic(target) => {
                let stepped = Target::checked((target.get() + step).into());
                stepped.ok().map(Self::Classic)
            }
            Self::Dealt(set) => {
                let stepped = set.get().checked_add_signed(step)?;
                SetNumber::new(stepped).map(Self::Dealt)
            }
        }
    }
}
