//! What the game tells its front end.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{NoReview, OnlineEvent, Refusal};
use crate::ai::sea::{Hint, Shot};
use crate::ai::tiles::Choice;
use crate::rules::sea::{Action, Outcome};
use crate::rules::tiles::campaign::Reward;
use crate::rules::tiles::{Mark, Tile};
use crate::rules::{IllegalRecord, Seat};
use crate::store::Problem;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Announcement {
    Refused(Refusal),
    Notice(Notice),
    /// The game jumped, as after an undo or a resume: look at the entities again.
    PositionChanged,
    /// The game is over, because this seat gave it up.
    Resigned(Seat),
    Primes(PrimesEvent),
    Sea(SeaEvent),
    Online(OnlineEvent),
}

/// Something that the player should know, such as a full disk.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Store(Problem),
    NoReview(NoReview),
    ResumesEarly(IllegalRecord),
    ReviewStopsEarly(IllegalRecord),
    /// A shared game would give today's fleet away, so it waits.
    ShowsDailyFleet,
    /// Likewise for today's hands.
    ShowsDailyDeal,
    WaitingGameOpens,
    /// A shared game has given away the fleet or the hands of a saved one.
    SaveSpoiled,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrimesEvent {
    /// A round begins. Unless it was `tossed` for, it was `first`'s turn to start.
    Dealt {
        first: Seat,
        tossed: bool,
    },
    /// The tile that the computer is about to play, and why.
    Explained(Choice),
    Played {
        seat: Seat,
        tile: Tile,
        total: i32,
        /// With any bonus.
        points: i32,
        fired: Option<Mark>,
    },
    Hint(Choice),
    Rewarded(Reward),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeaEvent {
    /// The shot that the computer is about to fire, and why.
    Explained(Shot),
    /// Its last shot, in a game that has been resumed.
    Recalled(Shot),
    Acted {
        seat: Seat,
        action: Action,
        outcome: Outcome,
    },
    Hint(Hint),
}

impl Announcement {
    pub fn is_hint(&self) -> bool {
        matches!(
            self,
            Self::Primes(PrimesEvent::Hint(_)) | Self::Sea(SeaEvent::Hint(_))
        )
    }
}

impl From<Refusal> for Announcement {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<PrimesEvent> for Announcement {
    fn from(event: PrimesEvent) -> Self {
        Self::Primes(event)
    }
}

impl From<SeaEvent> for Announcement {
    fn from(event: SeaEvent) -> Self {
        Self::Sea(event)
    }
}

/// Whether a record's moves are being run again.
#[derive(Resource, Default)]
pub struct Restoring(pub bool);

/// Announces the moves of a match, and keeps quiet while one is being restored.
#[derive(SystemParam)]
pub struct Announcer<'w> {
    restoring: Res<'w, Restoring>,
    announcements: MessageWriter<'w, Announcement>,
}

impl Announcer<'_> {
    pub fn announce(&mut self, event: impl Into<Announcement>) {
        if !self.restoring.0 {
            self.announcements.write(event.into());
        }
    }
}

pub fn tell(world: &mut World, notice: Notice) {
    world.write_message(Announcement::Notice(notice));
}
