//! What the guided round and the puzzles say and offer.

use super::Offer;
use crate::ai::tiles::margin;
use crate::ai::tiles::puzzles::Puzzle;
use crate::play::primes::Phase;
use crate::play::{Lesson, Request};
use crate::rules::tiles::Target;
use crate::words::{say, sentences};

/// What is said and offered all through a lesson.
pub struct LessonBar {
    pub status: String,
    pub detail: String,
    pub next: Offer,
    pub may_go_on: bool,
    pub leave: Offer,
}

impl LessonBar {
    pub fn of(lesson: &Lesson, target: Target, phase: Phase) -> Self {
        let leave = match lesson.puzzle {
            Some(_) => Request::Puzzles(target),
            None => Request::Leave,
        };
        Self {
            status: title(lesson),
            detail: say!("lesson-target", target = target.get()),
            next: Offer::new(say!("next"), Request::Ready),
            may_go_on: awaits_next(lesson, phase),
            leave: Offer::new(say!("lesson-leave"), leave),
        }
    }
}

pub fn title(lesson: &Lesson) -> String {
    match lesson.puzzle {
        Some((index, _)) => say!("lesson-puzzle", number = index + 1),
        None => say!("lesson-guide"),
    }
}

/// What the computer says at this point of the lesson.
pub fn words(lesson: &Lesson) -> String {
    match &lesson.puzzle {
        None => guidance(lesson.played),
        Some((_, puzzle)) if lesson.played == 0 => {
            say!("lesson-puzzle-task", target = puzzle.position.target.get())
        }
        Some((_, puzzle)) => solution(puzzle),
    }
}

/// The [`words`], and then what to press if the bar's Next is due.
pub fn words_with_prompt(lesson: &Lesson, phase: Phase) -> String {
    if awaits_next(lesson, phase) {
        sentences([words(lesson), say!("lesson-press-next")])
    } else {
        words(lesson)
    }
}

/// A round's summary has its own way on.
fn awaits_next(lesson: &Lesson, phase: Phase) -> bool {
    lesson.is_waiting() && phase != Phase::Summary
}

/// What the guided round says once so many tiles are `played`.
fn guidance(played: usize) -> String {
    match played {
        0 => say!("lesson-guide-play"),
        1 => say!("lesson-guide-score"),
        2 => say!("lesson-guide-crowd"),
        3 => say!("lesson-guide-five"),
        4 => say!("lesson-guide-bust"),
        _ => say!("lesson-guide-moral"),
    }
}

fn solution(puzzle: &Puzzle) -> String {
    let tile = puzzle.answer.value();
    let margin = margin(puzzle.position);
    let end = puzzle.position.after(puzzle.answer);
    if !end.is_over() {
        return say!("lesson-solved-forced", tile, margin);
    }
    let throws = puzzle.position.would_bust(puzzle.answer);
    let [replier_hand, _] = end.hands;
    let strands_five = replier_hand.five().is_some();
    match (throws, strands_five) {
        (true, true) => say!("lesson-solved-thrown-five", tile, margin),
        (true, false) => say!("lesson-solved-thrown", tile, margin),
        (false, true) => say!("lesson-solved-ended-five", tile, margin),
        (false, false) => say!("lesson-solved-ended", tile, margin),
    }
}
