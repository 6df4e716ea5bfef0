//! The help, for both front ends. The window draws each illustration, and the terminal spells it out.

use super::Title;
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
    /// Rows of squares, with a caption: `.` water, `o` miss, `x` hit, `#` wreck, `S` ship, `+` picked out.
    Chart(&'static [&'static str], &'static str),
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
        illustration: Some(Illustration::Round(&[
            Three, One, Five, Seven, One, Two, Two,
        ])),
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

pub const SEA_BATTLE: &[Topic] = &[
    Topic {
        title: "The battle",
        text: "You and the computer hide the same fleet on 10 × 10 squares. Ships lie across or down, and may touch but \
               not overlap. You fire first, and then take one shot each, hit or miss, until a fleet is sunk. The \
               computer never sees your ships. A square already fired on is refused, and costs nothing.",
        illustration: Some(Illustration::Chart(
            &[".SSSSSS...", "..SSS...o.", "o.....x...", "...###...."],
            "Two ships that touch, two misses, a hit and a wreck.",
        )),
    },
    Topic {
        title: "A worked example",
        text: "You hit at D2, miss above it at D1, and hit at E2. So a ship most likely lies across, and C2 and F2 are \
               the squares to try. When its last square is hit it sinks, and is named and shown. With the house rule \
               to hide wrecks it is only named, as on paper.",
        illustration: Some(Illustration::Chart(
            &["...o......", "..+xx+....", ".........."],
            "Try either end of the line.",
        )),
    },
    Topic {
        title: "The Challenge",
        text: "You have no fleet, and 60 shots to sink five ships of 6, 5, 4, 3 and 2 squares. Sinking the last with the \
               60th shot still wins. A win joins the ranking: fewest shots first, and the earlier date on a tie. A game \
               with a hint, or from a seed or a file that you chose, is practice and is not ranked. There is no undo.",
        illustration: None,
    },
];

pub const BATTLEBOATS: &[Topic] = &[
    Topic {
        title: "The hunt",
        text: "Sink a hidden fleet in as few turns as you can: 5 boats on 8 × 8 squares in Standard, or 10 on 12 × 12 in \
               Expert. Boats lie across or down, and may touch. A square is (x,y): the column, then the row, from (0,0) \
               at the top left. A shot costs a turn and a shot, and a power only a turn. Each power has one use in \
               Standard and two in Expert. A game with a hint is practice, and is not ranked.",
        illustration: Some(Illustration::Chart(
            &["..o.....", "......##", "o..x...."],
            "A miss at (2,0) and a hit at (3,2).",
        )),
    },
    Topic {
        title: "The missile",
        text: "It strikes the 3 × 3 squares around its target, less any that are off the board. It may cover squares \
               already fired on, and may sink several boats at once.",
        illustration: Some(Illustration::Chart(
            &["........", ".ooo....", ".oxx....", ".ooo...."],
            "A missile at (2,2) covers (1,1) to (3,3), and hits twice.",
        )),
    },
    Topic {
        title: "The drone and coordinates",
        text: "The drone counts the squares of one row or column that hold a boat, hit and sunk ones too. Coordinates \
               marks the shortest boat still afloat and not yet marked. You still have to hit it.",
        illustration: Some(Illustration::Chart(
            &["........", "+##++x++", "....SS.."],
            "If row 1 counts 3, the rest of it is water. Below it, a marked boat.",
        )),
    },
];

pub fn topics(title: Title) -> &'static [Topic] {
    match title {
        Title::Primes => PRIMES,
        Title::SeaBattle => SEA_BATTLE,
        Title::Battleboats => BATTLEBOATS,
    }
}
