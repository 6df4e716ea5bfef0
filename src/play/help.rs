//! The help, for both front ends. The window draws each illustration, and the terminal spells it out.

use crate::rules::primes::Tile;

pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    pub illustration: Option<Illustration>,
}

#[derive(Clone, Copy)]
pub enum Illustration {
    /// The five tiles with their points.
    Tiles,
    /// A round that the player starts.
    Round(&'static [Tile]),
}

use Tile::{Five, One, Seven, Three, Two};

pub const PRIMES: &[Topic] = &[
    Topic {
        title: "The tiles",
        text: "You and the computer each hold these five tiles, face up, in every round. A coin toss decides who \
               starts. You then take turns to play one tile, and nobody may pass. Its value joins a shared total, and \
               its points go to whoever played it: small tiles score the most.",
        illustration: Some(Illustration::Tiles),
    },
    Topic {
        title: "Winning",
        text: "The round ends when the total reaches 21 or more. A side that still holds its 5 then loses 3 points. \
               The higher score wins the round and gains 5 more; equal scores win nothing. All the rounds are played, \
               and the side that won more takes the game. Equal wins are a draw.",
        illustration: None,
    },
    Topic {
        title: "A worked example",
        text: "You start. Your 3, 5, 1 and 2 score 14. The computer's 1, 7 and 2 score 10, less 3 for keeping its 5. \
               You gain the bonus, and win the round 19 to 7.",
        illustration: Some(Illustration::Round(&[Three, One, Five, Seven, One, Two, Two])),
    },
    Topic {
        title: "The bust",
        text: "A tile that takes the total past 21 is a bust: it ends the round and scores nothing. It is always \
               legal, and a 5 that busts still counts as played. Here you bust on purpose, and win 4 to 3 before the \
               bonus, because the computer is left holding its 5.",
        illustration: Some(Illustration::Round(&[Seven, Seven, Three, One, Five])),
    },
    Topic {
        title: "House rules",
        text: "With perfect play, whoever starts wins. To even that out, take turns to start, so that only the first \
               round is tossed for, or choose another target from 15 to 30. Targets 22 to 28 are a tie with perfect play.",
        illustration: None,
    },
];
