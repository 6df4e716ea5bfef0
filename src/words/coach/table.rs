//! What the coach says of a tile at an officer's table, where a margin is of both rounds.

use super::primes::{Upshot, answers_mark, mark_of, missed_mark};
use crate::ai::coach::primes::{Facts, Rated, Refutation, Verdict};
use crate::rules::tiles::campaign::{Habit, Officer};
use crate::words::{say, sentences};

pub fn remark(facts: &Facts, officer: Officer, habit: Habit) -> String {
    let officer = officer.to_string();
    let Upshot { result, by, .. } = facts.played.into();
    let own_mark = mark_of(facts.played);
    match facts.verdict {
        Verdict::Forced => sentences([say!("coach-forced"), own_mark]),
        Verdict::Best | Verdict::Trap => {
            sentences([own_mark, say!("coach-table-best", result, by)])
        }
        Verdict::Fine { better } => {
            sentences([say!("coach-table-fine", result, by), advice(better)])
        }
        Verdict::Mistake { better, refutation } => {
            sentences([refuted(refutation, officer), advice(better)])
        }
        Verdict::Reply | Verdict::Slip { .. } => {
            let margin = facts.lead;
            let Upshot { result, by, .. } = Rated {
                margin,
                ..facts.played
            }
            .into();
            sentences([
                say!("coach-table-habit", officer, habit = habit.to_string()),
                own_mark,
                say!("coach-table-reply", result, by),
            ])
        }
    }
}

fn advice(better: Rated) -> String {
    let Upshot { tile, result, by } = better.into();
    sentences([
        say!("coach-table-better", tile, result, by),
        missed_mark(better),
    ])
}

fn refuted(refutation: Refutation, officer: String) -> String {
    let Upshot { tile, result, by } = refutation.played.into();
    let Some(answer) = refutation.reply else {
        return say!("coach-table-ends-round", tile, result, by);
    };
    let reply = answer.tile.value();
    let drawn = say!("coach-table-refuted", tile, officer, reply, result, by);
    sentences([drawn, answers_mark(answer)])
}
