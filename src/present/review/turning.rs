//! What a review says of its turning point, and of rounds that could not have been won.

use super::remark;
use crate::ai::coach::{Cause, Note, primes};
use crate::play::Review;
use crate::rules::{Kind, Record};
use crate::words::{self, say, sentences};

/// Why the move on show is the turning point, if it is.
pub(super) fn cause(review: &Review) -> Option<Cause> {
    let point = review.turning_point?;
    (review.turning_cursor() == Some(review.cursor)).then_some(point.cause)
}

/// A heading to stand in place of the move's own, where the move itself was not the point.
pub(super) fn heading(review: &Review) -> Option<String> {
    let facts = review.note()?.facts.of_tile()?;
    let log = review.record.tiles()?;
    let is_tossed = match facts.round {
        0 => log.setup.first.is_none(),
        _ => !log.setup.alternate,
    };
    cause(review).filter(|&cause| cause == Cause::Start)?;
    // Classic is the same game whoever plays it.
    Some(match review.record.game.kind() {
        Kind::Primes if is_tossed => say!("review-toss-decided"),
        Kind::Primes => say!("review-start-decided"),
        _ if facts.final_lead > 0 && !review.record.is_for_two() => say!("review-win-kept"),
        _ => say!("review-hands-decided"),
    })
}

/// The coach's remark, with what makes this move the turning point.
pub(super) fn comment(review: &Review, note: &Note, cause: Cause) -> String {
    let tile = note.facts.of_tile();
    let reason = match (cause, tile) {
        (Cause::Start, Some(facts)) if review.record.is_for_two() => {
            return on_faultless(review, facts);
        }
        (Cause::Start, Some(facts)) if review.record.kind() == Kind::Primes => {
            return on_start(note, facts);
        }
        (Cause::Start, Some(facts)) => return on_hands(facts),
        (Cause::Slip | Cause::Start, _) => say!("review-turned-slip"),
        (Cause::Mistake, Some(facts)) if !facts.was_winnable => match facts.officer {
            Some(_) => say!("review-turned-table-unwinnable"),
            None => say!("review-turned-unwinnable"),
        },
        (Cause::Mistake, None) => say!("review-turned-aim"),
        (Cause::Mistake, Some(_)) => say!("review-turned-mistake"),
        (Cause::GoodLuck, _) => say!("review-turned-good-luck"),
        (Cause::BadLuck, _) => say!("review-turned-bad-luck"),
    };
    sentences([remark(review, note), reason])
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

/// Of a round between two people that went as it had to.
fn on_faultless(review: &Review, facts: &primes::Facts) -> String {
    let winner = match facts.final_lead {
        1.. => Record::OWNER,
        0 => return say!("review-two-tie-held"),
        ..0 => Record::OWNER.other(),
    };
    let name = &words::names(&review.record)[winner];
    say!("review-two-win-kept", name)
}

/// With hands that differ, it is they that settle a round in which nobody errs.
fn on_hands(facts: &primes::Facts) -> String {
    match (facts.officer, facts.final_lead > 0) {
        (Some(_), true) => say!("review-table-won"),
        (Some(_), false) => say!("review-table-not-won"),
        (None, true) => say!("review-deal-won"),
        (None, false) => say!("review-deal-not-won"),
    }
}

/// "Rounds 1 and 3 could not have been won", or the like of tables, if there were any such.
pub(super) fn unwinnable(review: &Review) -> Option<String> {
    let notes = review.analysis.notes.iter();
    let rounds: Vec<usize> = notes
        .filter_map(|note| note.facts.of_tile())
        .filter(|facts| facts.opens_contest() && !facts.was_winnable)
        .map(|facts| facts.round + 1)
        .collect();
    let count = rounds.len();
    (count > 0).then(|| match review.record.kind() {
        Kind::Officers => say!("review-tables-unwinnable", count),
        _ => say!("review-unwinnable", count, rounds = words::and(rounds)),
    })
}
