//! What a review says of the move on show or of the whole game, and what it offers.

mod compared;
mod controls;
mod graphs;
mod overall;
mod turning;

pub use compared::{Compared, compared};
pub use controls::{Control, can_share};
pub use graphs::graphs;
pub use overall::{Totals, totals};

use crate::ai::coach::{Facts, Grade, Note};
use crate::play::Review;
use crate::rules::Seat;
use crate::words::{self, coach, say};

/// The cursor at which a review shows the game as a whole.
pub const WHOLE_GAME: usize = 0;

/// Where the cursor is: "Move 3 of 14".
pub fn place(review: &Review) -> String {
    match review.note().map(|note| &note.facts) {
        Some(Facts::Primes(facts)) => {
            let tile = facts.place + 1;
            match facts.officer {
                Some((officer, _)) => {
                    let round = facts.round - facts.contest + 1;
                    say!(
                        "review-place-table",
                        officer = officer.to_string(),
                        round,
                        tile
                    )
                }
                None => say!("review-place-tile", round = facts.round + 1, tile),
            }
        }
        _ if review.cursor == WHOLE_GAME => say!("review-whole-game"),
        _ => {
            let total = review.length();
            say!("review-place-move", number = review.cursor, total)
        }
    }
}

/// The move on show, or the whole game's accuracy.
pub fn heading(review: &Review) -> String {
    match (review.note(), overall::accuracy(review)) {
        (Some(note), _) => turning::heading(review).unwrap_or_else(|| move_title(review, note)),
        (None, Some(accuracy)) => accuracy,
        (None, None) => say!("review-marking"),
    }
}

/// "You played 7", or "Ada played 7" in another player's game.
pub fn move_title(review: &Review, note: &Note) -> String {
    coach::title(note, player(review, note.seat).as_deref())
}

/// What to call a pupil who is not "you".
fn player(review: &Review, seat: Seat) -> Option<String> {
    match review.record.is_for_two() {
        true => Some(words::names(&review.record)[seat].clone()),
        false => review.other_player.clone(),
    }
}

fn remark(review: &Review, note: &Note) -> String {
    let opponent = player(review, note.seat.other()).filter(|_| review.record.is_for_two());
    coach::remark(note, opponent.as_deref())
}

pub fn grade(review: &Review) -> Option<Grade> {
    let is_about_move = turning::heading(review).is_none();
    review.note()?.grade.filter(|_| is_about_move)
}

pub fn is_at_turning_point(review: &Review) -> bool {
    turning::cause(review).is_some()
}

/// The few sentences under the heading.
pub fn comment(review: &Review) -> String {
    match review.note() {
        Some(note) => match turning::cause(review) {
            Some(cause) => turning::comment(review, note, cause),
            None => remark(review, note),
        },
        None if review.analysis.is_done() => overall::verdict(review),
        None => {
            let marked = review.analysis.notes.len();
            say!("review-marked-so-far", marked, total = review.length())
        }
    }
}

/// The place, the heading, the grade and the comment, run together.
pub fn paragraph(review: &Review) -> String {
    let mut place = place(review);
    if is_at_turning_point(review) {
        place = say!("review-place-turning", place);
    }
    let heading = heading(review);
    let comment = comment(review);
    match grade(review) {
        Some(grade) => {
            let grade = grade.to_string();
            say!("review-paragraph-graded", place, heading, grade, comment)
        }
        None => say!("review-paragraph", place, heading, comment),
    }
}

/// What a screen reader says. It keeps the same words for as long as the coach is marking.
pub fn narration(review: &Review) -> String {
    if review.note().is_some() || review.analysis.is_done() {
        say!("review-spoken", paragraph = paragraph(review))
    } else {
        say!("review-spoken-marking")
    }
}
