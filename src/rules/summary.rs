//! How a record's game came out, in brief.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::tiles::Log;
use super::tiles::campaign::Voyage;
use super::{Kind, Level, Record};

/// How a game came out for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

impl From<Ordering> for Ending {
    /// From how a seat compares with the other when the game is over.
    fn from(standing: Ordering) -> Self {
        match standing {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Lost,
        }
    }
}

/// For the record's owner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: Kind,
    /// Nothing in the solo games, the daily deal, a campaign and games between two people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    pub result: Ending,
    /// The player's, at sea.
    #[serde(default)]
    pub turns: usize,
    #[serde(default)]
    pub shots: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<Voyage>,
}

impl Record {
    pub(crate) fn kind(&self) -> Kind {
        match self.game.kind() {
            Kind::Challenge if self.daily.is_some() => Kind::Daily,
            kind if self.is_for_two() => kind.for_two(),
            kind => kind,
        }
    }

    /// Moves from an illegal one on are ignored.
    pub(crate) fn summary(&self) -> Summary {
        let progress = self.game.progress(Self::OWNER);
        let campaign = self.tiles().and_then(Log::campaign);
        Summary {
            game: self.kind(),
            level: self.has_one_level().then_some(self.level),
            result: progress.result,
            turns: progress.turns,
            shots: progress.shots,
            campaign: campaign.map(|campaign| campaign.voyage()),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.game.is_over()
    }
}
