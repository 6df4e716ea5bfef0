//! What a review says of its turning point, and of rounds that could not have been won.

use crate::ai::coach::{Cause, Note, primes};
use crate::play::Review;
use crate::rules::{Game, Record};
use crate::words::{self, coach, say, sentences};

/// Why the move on show is the turning point, if it is.
pub(super) fn cause(review: &Review) -> Option<Cause> {
    let point = review.turning_point?;
    (review.turning_cursor() == Some(review.cursor)).then_some(point.cause)
}

/// A heading to stand in place of the move's own, where the move itself was not the point.
pub(super) fn heading(review: &Review) -> Option<String> {
    let round = review.note()?.facts.of_tile()?.round;
    let Game::Primes(log) = &review.record.game else {
        return None;
    };
    let is_tossed = round == 0 || !log.setup.alternate;
    match cause(review)? {
        Cause::Start if is_tossed => Some(say!("review-toss-decided")),
        Cause::Start => Some(say!("review-start-decided")),
        _ => None,
    }
}

/// The coach's remark, with what makes this move the turning point.
pub(super) fn comment(note: &Note, cause: Cause) -> String {
    let tile = note.facts.of_tile();
    let reason = match (cause, tile) {
        (Cause::Start, Some(facts)) => return on_start(note, facts),
        (Cause::Slip | Cause::Start, _) => say!("review-turned-slip"),
        (Cause::Mistake, Some(facts)) if !facts.was_winnable => say!("review-turned-unwinnable"),
        (Cause::Mistake, None) => say!("review-turned-aim"),
        (Cause::Mistake, Some(_)) => say!("review-turned-mistake"),
        (Cause::GoodLuck, _) => say!("review-turned-good-luck"),
        (Cause::BadLuck, _) => say!("review-turned-bad-luck"),
    };
    sentences([coach::remark(note), reason])
}

fn on_start(note: &Note, facts: &primes::Facts) -> String {
    let starter = match note.seat {
        Record::OWNER => "player",
        _ => "computer",
    };
    match facts.final_lead {
        1.. => say!("review-start-won", starter),
        0 => say!("review-start-tied"),
        ..0 => say!("review-start-lost", starter),
    }
}

/// "Rounds 1 and 3 could not have been won", if there were any such.
pub(super) fn unwinnable_rounds(review: &Review) -> Option<String> {
    let notes = review.analysis.notes.iter();
    let rounds: Vec<usize> = notes
        .filter_map(|note| note.facts.of_tile())
        .filter(|facts| facts.place == 0 && !facts.was_winnable)
        .map(|facts| facts.round + 1)
        .collect();
    let count = rounds.len();
    (count > 0).then(|| say!("review-unwinnable", count, rounds = words::and(rounds)))
}
