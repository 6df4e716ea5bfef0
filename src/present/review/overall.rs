//! What a review says of the game as a whole.

use super::turning;
use crate::ai::coach::Grade;
use crate::play::Review;
use crate::rules::{Ending, Record, Seat};
use crate::words::{self, decimal, say, sentences};

/// How many of one person's moves have each grade.
pub struct Totals {
    /// There is none unless two people are marked.
    pub name: Option<String>,
    /// "3 best"
    pub counts: [(Grade, String); 3],
}

const GRADES: [Grade; 3] = [Grade::Best, Grade::Fine, Grade::Mistake];

/// The player's, or those of each of two people.
pub fn totals(review: &Review) -> Vec<Totals> {
    let counts = |seat| {
        GRADES.map(|grade| {
            let count = review.analysis.count(seat, grade);
            let words = match grade {
                Grade::Best => say!("review-total-best", count),
                Grade::Fine => say!("review-total-fine", count),
                Grade::Mistake => say!("review-total-mistakes", count),
            };
            (grade, words)
        })
    };
    if !review.record.is_for_two() {
        return vec![Totals {
            name: None,
            counts: counts(Record::OWNER),
        }];
    }
    let names = words::names(&review.record);
    let of = |seat| Totals {
        name: Some(names[seat].clone()),
        counts: counts(seat),
    };
    Seat::BOTH.map(of).into()
}

/// "Accuracy 82%", or one for each of two people. There is none until the game is marked.
pub(super) fn accuracy(review: &Review) -> Option<String> {
    let accuracy = review.analysis.accuracy(Record::OWNER)?;
    if !review.record.is_for_two() {
        return Some(say!("review-accuracy", accuracy));
    }
    let names = words::names(&review.record);
    let friend = Record::OWNER.other();
    Some(say!(
        "review-accuracy-of-two",
        name = &names[Record::OWNER],
        accuracy,
        other = &names[friend],
        others = review.analysis.accuracy(friend)?,
    ))
}

pub(super) fn verdict(review: &Review) -> String {
    if review.record.is_for_two() {
        let each = Seat::BOTH.map(|seat| grades_and_luck(review, seat));
        return sentences(result_of_two(&review.record).into_iter().chain(each));
    }
    let mut parts = vec![result_and_grades(review)];
    parts.extend(turning::unwinnable(review));
    if let Some((skill, luck)) = review.analysis.skill_and_luck(Record::OWNER) {
        parts.extend([say!("review-skill", hits = size(skill)), of_luck(luck)]);
    }
    sentences(parts)
}

fn result_and_grades(review: &Review) -> String {
    let names = words::names(&review.record);
    let player = names[Record::OWNER].as_str();
    let [best, fine, mistakes] = GRADES.map(|grade| review.analysis.count(Record::OWNER, grade));
    match review.record.summary().result {
        Ending::Won => say!("review-won", player, best, fine, mistakes),
        Ending::Drawn => say!("review-drew", player, best, fine, mistakes),
        Ending::Lost => say!("review-lost", player, best, fine, mistakes),
        Ending::Unfinished => say!("review-unfinished", best, fine, mistakes),
    }
}

fn result_of_two(record: &Record) -> Option<String> {
    let names = words::names(record);
    let winner = match record.summary().result {
        Ending::Won => Record::OWNER,
        Ending::Lost => Record::OWNER.other(),
        Ending::Drawn => return Some(say!("review-two-drew")),
        Ending::Unfinished => return None,
    };
    Some(match record.game.resigned() {
        Some(loser) => say!("table-remark-resigned", name = &names[loser]),
        None => say!("review-two-won", name = &names[winner]),
    })
}

fn grades_and_luck(review: &Review, seat: Seat) -> String {
    let name = &words::names(&review.record)[seat];
    let [best, fine, mistakes] = GRADES.map(|grade| review.analysis.count(seat, grade));
    let grades = say!("review-grades-of", name, best, fine, mistakes);
    let luck = review
        .analysis
        .skill_and_luck(seat)
        .map(|(_, luck)| of_luck(luck));
    sentences([grades].into_iter().chain(luck))
}

fn of_luck(luck: f64) -> String {
    if luck < 0.0 {
        say!("review-bad-luck", hits = size(luck))
    } else {
        say!("review-good-luck", hits = size(luck))
    }
}

fn size(hits: f64) -> String {
    decimal(hits.abs(), 1)
}
