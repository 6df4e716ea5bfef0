//! What the player can do in a review.

use super::WHOLE_GAME;
use crate::play::{Request, Review};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Previous,
    Next,
    NextMistake,
    WholeGame,
    TurningPoint,
    TryAgain,
    Close,
}

impl Control {
    pub fn label(self) -> String {
        match self {
            Self::Previous => say!("review-previous-move"),
            Self::Next => say!("review-next-move"),
            Self::NextMistake => say!("review-next-mistake"),
            Self::WholeGame => say!("review-see-whole-game"),
            Self::TurningPoint => say!("review-turning-point"),
            Self::TryAgain => say!("review-try-again"),
            Self::Close => say!("close"),
        }
    }

    /// What it asks for, or nothing while it is not on offer.
    pub fn request(self, review: &Review) -> Option<Request> {
        let cursor = review.cursor;
        match self {
            Self::Previous => cursor.checked_sub(1).map(Request::Seek),
            Self::Next => (cursor < review.length()).then_some(Request::Seek(cursor + 1)),
            Self::NextMistake => review.next_mistake().map(Request::Seek),
            Self::WholeGame => Some(Request::Seek(WHOLE_GAME)),
            Self::TurningPoint => review.turning_cursor().map(Request::Seek),
            Self::TryAgain => review.before_move().map(|_| Request::Retry),
            Self::Close => Some(Request::Close),
        }
    }

    pub fn is_offered(self, review: &Review) -> bool {
        self.request(review).is_some()
    }
}

pub fn can_share(review: &Review) -> bool {
    review.record.is_finished()
}
