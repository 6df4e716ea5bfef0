//! The ideas by which puzzles are grouped.

use crate::rules::tiles::{Position, Tile};

/// Why the answer wins. The plainest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// It ends the round exactly on the target.
    Land,
    /// It is the 5, while that still fits.
    Pay,
    /// It ends the round with a bust.
    Bust,
    /// It leaves no room for the opponent's 5.
    ShutOut,
    /// It does none of those, but every reply loses.
    Squeeze,
    /// Several tiles win, but the win must then be kept for turn after turn.
    LongWin,
}

impl Idea {
    /// Of a position in which only `answer` wins.
    pub(super) fn of(position: Position, answer: Tile) -> Self {
        let next = position.after(answer);
        let [their_hand, _] = next.hands;
        if position.would_bust(answer) {
            Self::Bust
        } else if next.is_over() {
            Self::Land
        } else if position.hands[0].five() == Some(answer) {
            Self::Pay
        } else if their_hand.five().is_some_and(|five| next.would_bust(five)) {
            Self::ShutOut
        } else {
            Self::Squeeze
        }
    }
}
