//! What the card table says and offers.

mod bar;
mod events;
mod heading;
mod hindsight;
mod invitation;
mod lead;
mod preview;
mod remark;
mod result;
mod sides;
mod sitting;
mod standing;
mod summary;
mod tableau;
mod tally;

pub use bar::{TableBar, instead_of_menu};
pub use events::{describe, officer_key, opening, quoted};
pub use heading::{Heading, Lanterns};
pub use invitation::Invitation;
pub use lead::Lead;
pub use preview::{Change, Ending, Preview, Reply};
pub use remark::remark;
pub use result::{GameResult, RoundScores, game_headline};
pub use sides::{near_seat, party_at};
pub use standing::{
    PlayerStanding, Standing, bust_at, distance, round_of, rounds_won, total_stands,
};
pub use summary::{RoundReport, RoundSummary};
pub use tableau::{Laid, Tableau};
pub use tally::{Figure, TallyLine};
