//! Why a tile was chosen, as facts and as a sentence.

use std::cmp::Ordering;

use crate::rules::primes::Tile;

/// A tile to play, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(super) tile: Tile,
    pub(super) reason: Reason,
}

/// Each reason is a claim about the position, which the tests check in every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    LastTile,
    AllBust,
    /// The round ends with these scores, before the bonus.
    Ends {
        bust: bool,
        own: i32,
        other: i32,
    },
    MostPoints,
    Biggest,
    ClearsPenalty,
    /// The other side's 5 no longer fits.
    ShutsOutFive,
    /// The tile with the most points would have lost.
    Avoids(Tile),
    Leaves {
        room: i32,
    },
    /// The round is won against any play; `only` claims that no other tile wins.
    Wins {
        only: bool,
    },
    HoldsTie {
        losing: usize,
        replies: usize,
    },
    /// The round is lost against perfect play.
    Resists {
        winning: usize,
        replies: usize,
    },
}

/// The pronouns for the side that chose and for its opponent.
struct Voice {
    own: &'static str,
    owns: &'static str,
    other: &'static str,
    others: &'static str,
}

impl Choice {
    /// The tile to play.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// One sentence in the computer's voice: "I played 5: …".
    pub fn explanation(self) -> String {
        let voice = Voice {
            own: "I",
            owns: "my",
            other: "you",
            others: "your",
        };
        format!("I played {}: {}.", self.tile, self.because(&voice))
    }

    /// One sentence to the player: "Play 5: …".
    pub(crate) fn advice(self) -> String {
        let voice = Voice {
            own: "you",
            owns: "your",
            other: "I",
            others: "my",
        };
        format!("Play {}: {}.", self.tile, self.because(&voice))
    }

    fn because(
        self,
        Voice {
            own,
            owns,
            other,
            others,
        }: &Voice,
    ) -> String {
        let points = match self.tile.points() {
            1 => "1 point".to_owned(),
            points => format!("{points} points"),
        };
        let verb =
            |count: usize, stem: &str| format!("{stem}{}", if count == 1 { "s" } else { "" });
        match self.reason {
            Reason::LastTile => format!("it is {owns} last tile"),
            Reason::AllBust => format!("all {owns} tiles bust, and nobody may pass"),
            Reason::Ends {
                bust,
                own: ours,
                other: theirs,
            } => {
                let how = if bust {
                    "a bust ends the round"
                } else {
                    "it hits the target and ends the round"
                };
                let score = format!("{ours} to {theirs}").replace('-', "−");
                match ours.cmp(&theirs) {
                    Ordering::Greater => format!("{how}, and {own} win it {score}"),
                    Ordering::Equal => format!("{how} in a tie, {score}"),
                    Ordering::Less => format!("{how}, though {own} lose it {score}"),
                }
            }
            Reason::MostPoints => {
                format!("it scores {points}, the most of any tile in {owns} hand")
            }
            Reason::Biggest => format!("it is {owns} biggest tile that still fits"),
            Reason::ClearsPenalty => format!("it scores {points} and saves the 3-point penalty"),
            Reason::ShutsOutFive => format!("it scores {points}, and {others} 5 would now bust"),
            Reason::Avoids(tempting) => {
                format!("the {tempting} scores more, but {other} could then force a win")
            }
            Reason::Leaves { room } => {
                format!("with {room} still to go, {own} can keep a higher-scoring tile for later")
            }
            Reason::Wins { only: true } => {
                format!("it is the only tile that wins whatever {other} play")
            }
            Reason::Wins { only: false } => {
                format!("from here {own} can win whatever {other} play")
            }
            Reason::HoldsTie { losing: 0, .. } => "it makes sure of at least a tie".to_owned(),
            Reason::HoldsTie { losing, replies } => {
                format!(
                    "it makes sure of a tie, and {losing} of {others} {replies} replies {}",
                    verb(losing, "lose")
                )
            }
            Reason::Resists { winning, replies } if winning < replies => {
                format!(
                    "{other} can still win, but only {winning} of {others} {replies} replies {} that chance",
                    verb(winning, "keep")
                )
            }
            Reason::Resists { .. } => {
                format!("{other} can win whatever {own} play, and no tile sets more traps")
            }
        }
    }
}
