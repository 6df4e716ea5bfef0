//! The tile on show and any that was better, in a word or two each.

use crate::ai::coach::primes::{Rated, Verdict};
use crate::play::Review;
use crate::rules::Record;
use crate::rules::tiles::{Tile, Worth};
use crate::words::{coach, say};

pub struct Compared {
    pub tile: Tile,
    /// What it scored, or would have.
    pub worth: Worth,
    /// "Played", "Better", "Computer" or the officer's name.
    pub role: String,
    /// "Wins by 2", for whoever plays it.
    pub upshot: String,
}

/// Nothing at sea, or for the game as a whole.
pub fn compared(review: &Review) -> Vec<Compared> {
    let tile_note = review
        .note()
        .and_then(|note| Some((note.seat, note.facts.of_tile()?)));
    let Some((seat, facts)) = tile_note else {
        return Vec::new();
    };
    let role = match (seat, facts.officer) {
        _ if review.record.is_for_two() => say!("review-tile-played"),
        (Record::OWNER, _) => say!("review-tile-played"),
        (_, Some((officer, _))) => officer.to_string(),
        _ => say!("review-tile-computers"),
    };
    let compared = |role, rated: Rated| Compared {
        tile: rated.tile,
        worth: rated.worth,
        role,
        upshot: coach::upshot(rated),
    };
    let mut tiles = vec![compared(role, facts.played)];
    if let Verdict::Fine { better } | Verdict::Mistake { better, .. } | Verdict::Slip { better } =
        facts.verdict
    {
        tiles.push(compared(say!("review-tile-better"), better));
    }
    tiles
}
