//! What follows a finished game.

use super::Offer;
use crate::play::{Activity, Match, Request};
use crate::rules::{Ending, Kind, Level, Occupant, Record, Seat};
use crate::words::{self, say};

/// The main action after a game, named for what it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// Another game just like it.
    Rematch,
    /// A ranked Challenge, after the daily one.
    NewChallenge,
    /// A game of dealt hands, after the daily deal.
    NewDeal,
    /// A game of the player's own, after one from elsewhere.
    NewGame,
    BackToReview,
}

impl Sequel {
    pub fn after(game: &Match, activity: Activity) -> Self {
        match activity {
            Activity::Retry => Self::BackToReview,
            _ if game.record.is_for_two() && !game.is_on_show() => Self::Rematch,
            _ if game.is_plain() => Self::Rematch,
            _ if game.record.kind() == Kind::DailyDeal => Self::NewDeal,
            _ if game.record.daily.is_some() => Self::NewChallenge,
            _ => Self::NewGame,
        }
    }

    /// `rematch` is the game's own word for that.
    pub fn label(self, rematch: String) -> String {
        match self {
            Self::Rematch => rematch,
            Self::NewChallenge => say!("sequel-new-challenge"),
            Self::NewDeal => say!("sequel-new-deal"),
            Self::NewGame => say!("sequel-new-game"),
            Self::BackToReview => say!("sequel-back-to-review"),
        }
    }

    pub fn request(self) -> Request {
        match self {
            Self::BackToReview => Request::Close,
            _ => Request::Rematch,
        }
    }

    /// The [`Self::label`] with its [`Self::request`].
    pub fn offer(self, rematch: String) -> Offer {
        Offer::new(self.label(rematch), self.request())
    }

    /// The review of the game just finished.
    pub fn review(self) -> Offer {
        let label = match self {
            Self::BackToReview => say!("sequel-review-try"),
            _ => say!("review"),
        };
        Offer::new(label, Request::Review)
    }
}

/// "Rematch: Bob starts", after a game between two people.
pub fn rematch_for_two(record: &Record) -> String {
    match record.game.starter() {
        Some(starter) => {
            let name = &words::names(record)[starter.other()];
            say!("sequel-rematch-for-two", name)
        }
        None => say!("table-rematch"),
    }
}

/// The same set-up one level up, once `viewer` has beaten any level but the top one.
pub fn next_level(game: &Match, viewer: Seat) -> Option<Offer> {
    let record = &game.record;
    let Occupant::Computer(beaten) = record.occupants()[viewer.other()] else {
        return None;
    };
    let is_won = record.game.progress(viewer).result == Ending::Won;
    let level = Level::ALL.into_iter().find(|&level| level > beaten)?;
    (is_won && game.is_plain() && record.game.has_opponent()).then(|| {
        let label = say!("sequel-next-level", level = level.to_string());
        Offer::new(label, Request::NewGame(record.game.afresh(), level))
    })
}

/// What to say under a result about how the game counts, where that is not as usual.
pub fn standing_of(game: &Match) -> Option<String> {
    // No game between two people is ranked, so none is set apart as practice.
    let is_practice = game.record.is_practice() && !game.record.is_for_two();
    match (game.is_on_show(), is_practice) {
        (true, true) => Some(say!("sequel-shared-practice")),
        (true, false) => Some(say!("sequel-shared")),
        (false, true) => Some(say!("sequel-practice")),
        (false, false) => None,
    }
}
