//! The coach's notes.

mod primes;
mod sea;
mod table;

pub use primes::{mark_at_work, upshot};

use super::{say, worded};
use crate::ai::coach::{Facts, Grade, Note};

/// "You played 7". It says "You" unless the `player` under review is named.
pub fn title(note: &Note, player: Option<&str>) -> String {
    match &note.facts {
        Facts::Primes(facts) if note.grade.is_none() => primes::opponents_title(facts),
        Facts::Primes(facts) => primes::title(facts, player),
        Facts::Sea(facts) => sea::title(facts, player),
    }
}

/// The reason for the grade, and the better move if there was one. The coach speaks as the
/// `opponent`, unless that is a person with a name.
pub fn remark(note: &Note, opponent: Option<&str>) -> String {
    match &note.facts {
        Facts::Primes(facts) => match facts.officer {
            Some((officer, habit)) => table::remark(facts, officer, habit),
            None => primes::remark(facts, opponent),
        },
        Facts::Sea(facts) => sea::remark(facts),
    }
}

worded!(Grade, |grade| match grade {
    Grade::Best => say!("coach-grade-best"),
    Grade::Fine => say!("coach-grade-fine"),
    Grade::Mistake => say!("coach-grade-mistake"),
});
