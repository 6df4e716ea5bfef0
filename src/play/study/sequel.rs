//! What follows a finished game.

use super::Retry;
use crate::play::game::{Match, Request};

/// The main action after a game, named for what it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    /// Another game just like it.
    Rematch,
    /// A ranked Challenge, after the daily one.
    NewChallenge,
    /// A game of the player's own, after one from elsewhere.
    NewGame,
    BackToReview,
}

impl Sequel {
    pub fn after(game: &Match, retry: Option<&Retry>) -> Self {
        match retry {
            Some(_) => Self::BackToReview,
            None if game.is_plain() => Self::Rematch,
            None if game.record.daily.is_some() => Self::NewChallenge,
            None => Self::NewGame,
        }
    }

    /// `rematch` is the game's own word for that.
    pub fn label(self, rematch: &'static str) -> &'static str {
        match self {
            Self::Rematch => rematch,
            Self::NewChallenge => "New Challenge",
            Self::NewGame => "New game",
            Self::BackToReview => "Back to review",
        }
    }

    /// What to call the review of the game just finished.
    pub fn review_label(self) -> &'static str {
        if self == Self::BackToReview {
            "Review this try"
        } else {
            "Review"
        }
    }

    pub fn request(self) -> Request {
        if self == Self::BackToReview {
            Request::Close
        } else {
            Request::Rematch
        }
    }
}

/// What to say under a result about how the game counts, where that is not as usual.
pub fn standing_of(game: &Match) -> Option<&'static str> {
    match game.record.is_practice() {
        true if game.is_on_show() => {
            Some("This shared game was played as practice. It is not in your records.")
        }
        false if game.is_on_show() => Some("This is a shared game. It is not in your records."),
        true => Some("A practice game is not ranked, and adds to no streak."),
        false => None,
    }
}
