//! What the card table says and offers.

mod bar;
mod events;
mod hindsight;
mod lead;
mod preview;
mod result;
mod standing;
mod summary;
mod tableau;

pub use bar::{TableBar, instead_of_menu};
pub use events::{describe, opening};
pub use lead::Lead;
pub use preview::{Change, Ending, Preview, Reply};
pub use result::{GameResult, RoundScores, game_headline};
pub use standing::{
    PlayerStanding, Standing, bust_at, busted_tile, distance, round_of, rounds_won,
};
pub use summary::{Figure, RoundReport, RoundSummary, TALLY_LINES, TallyLine};
pub use tableau::{Laid, Tableau};

use crate::words::say;

pub fn title() -> String {
    say!("kind-primes")
}
