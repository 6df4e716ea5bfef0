//! Why a tile is played, or should be.

use std::cmp::Ordering;

use super::officers;
use crate::ai::primes;
use crate::ai::tiles::{Choice, Reason};
use crate::words::{number, say};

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
    /// One sentence in the computer's voice: "I played 5: …".
    pub fn explanation(self) -> String {
        sentence(self, Voice::Computer)
    }

    /// One sentence to the player: "Play 5: …".
    pub fn advice(self) -> String {
        sentence(self, Voice::Advice)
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
        Reason::Foresees { reply, lead } => officers::foreseen(choice, reply, lead),
    }
}
