//! Why a tile is played, or should be.

use std::cmp::Ordering;

use super::officers;
use crate::ai::primes;
use crate::ai::tiles::{Choice, Reason};
use crate::rules::tiles::campaign::Habit;
use crate::rules::tiles::{Mark, Worth};
use crate::words::{number, say, sentences};

#[derive(Clone, Copy)]
enum Voice {
    /// The computer explains its own tile.
    Computer,
    /// It suggests one to the player.
    Advice,
}

impl Voice {
    /// The variant that it selects in a message.
    fn key(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Advice => "advice",
        }
    }
}

impl primes::Choice {
    /// One sentence in the computer's voice: "I played 5: …".
    pub fn explanation(self) -> String {
        self.inner.explanation()
    }
}

impl Choice {
    /// In the computer's voice: "I played 5: …".
    pub fn explanation(self) -> String {
        in_full(self, Voice::Computer)
    }

    /// To the player: "Play 5: …".
    pub fn advice(self) -> String {
        in_full(self, Voice::Advice)
    }
}

/// The reason, and then what the tile's mark does, if it fires.
fn in_full(choice: Choice, voice: Voice) -> String {
    sentences([sentence(choice, voice), own_mark(choice)])
}

fn own_mark(choice: Choice) -> String {
    let Worth { points, bonus, .. } = choice.worth();
    match choice.worth().fired {
        None => String::new(),
        Some(Mark::Lifebuoy) if gives_points(choice.reason()) => say!("reason-lifebuoy-counted"),
        Some(Mark::Lifebuoy) => say!("reason-lifebuoy-fires", points),
        Some(mark) if gives_points(choice.reason()) => {
            say!("reason-mark-counted", mark = mark.to_string(), bonus)
        }
        Some(mark) => say!("reason-mark-fires", mark = mark.to_string(), points),
    }
}

/// Whether the sentence for `reason` says what the tile scores.
fn gives_points(reason: Reason) -> bool {
    match reason {
        Reason::Habit { habit, .. } => habit == Habit::MostPoints,
        Reason::MostPoints | Reason::MostPointsThatFit => true,
        Reason::ClearsPenalty | Reason::ShutsOutFive => true,
        _ => false,
    }
}

fn sentence(choice: Choice, voice: Voice) -> String {
    let voice = voice.key();
    let tile = choice.tile().value();
    let points = choice.worth().points;
    match choice.reason() {
        Reason::LastTile => say!("reason-last-tile", voice, tile),
        Reason::AllBust => say!("reason-all-bust", voice, tile),
        Reason::Ends { bust, own, other } => {
            let result = own.cmp(&other);
            let own = number(own);
            let other = number(other);
            match (bust, result) {
                (true, Ordering::Greater) => say!("reason-bust-wins", voice, tile, own, other),
                (true, Ordering::Equal) => say!("reason-bust-ties", voice, tile, own, other),
                (true, Ordering::Less) => say!("reason-bust-loses", voice, tile, own, other),
                (false, Ordering::Greater) => say!("reason-target-wins", voice, tile, own, other),
                (false, Ordering::Equal) => say!("reason-target-ties", voice, tile, own, other),
                (false, Ordering::Less) => say!("reason-target-loses", voice, tile, own, other),
            }
        }
        Reason::MostPoints => say!("reason-most-points", voice, tile, points),
        Reason::MostPointsThatFit => say!("reason-most-points-that-fit", voice, tile, points),
        Reason::Biggest => say!("reason-biggest", voice, tile),
        Reason::ClearsPenalty => say!("reason-clears-penalty", voice, tile, points),
        Reason::ShutsOutFive => say!("reason-shuts-out-five", voice, tile, points),
        Reason::Avoids(tempting) => say!("reason-avoids", voice, tile, tempting = tempting.value()),
        Reason::Leaves { room } => say!("reason-leaves", voice, tile, room),
        Reason::Denies { tempting, mark } => {
            let (tempting, mark) = (tempting.value(), mark.to_string());
            say!("reason-denies", voice, tile, tempting, mark)
        }
        Reason::Forgoes(tempting) => {
            say!("reason-forgoes", voice, tile, tempting = tempting.value())
        }
        Reason::Wins { only: true } => say!("reason-only-win", voice, tile),
        Reason::Wins { only: false } => say!("reason-wins", voice, tile),
        Reason::HoldsTie { losing: 0, .. } => say!("reason-holds-tie", voice, tile),
        Reason::HoldsTie { losing, replies } => {
            say!("reason-holds-tie-with-traps", voice, tile, losing, replies)
        }
        Reason::Resists { winning, replies } if winning < replies => {
            say!("reason-resists", voice, tile, winning, replies)
        }
        Reason::Resists { .. } => say!("reason-lost", voice, tile),
        Reason::Habit { habit, applies } => officers::by_habit(choice, habit, applies),
        Reason::Foresees {
            reply,
            lead,
            of_table,
        } => officers::foreseen(choice, reply, lead, of_table),
    }
}
