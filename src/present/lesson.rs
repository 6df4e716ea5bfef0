//! What the guided round and the puzzles say and offer.

use super::Offer;
use super::puzzles::{Award, PuzzleList};
use crate::ai::tiles::puzzles::{Idea, Topic};
use crate::play::primes::Phase;
use crate::play::{Lesson, Request};
use crate::rules::Record;
use crate::rules::tiles::{Position, Tile, Worth};
use crate::words::{coach, say, sentences};

/// What is said and offered all through a lesson.
pub struct LessonBar {
    pub status: String,
    pub detail: String,
    pub next: Offer,
    pub may_go_on: bool,
    pub leave: Offer,
}

impl LessonBar {
    pub fn of(lesson: &Lesson, phase: Phase) -> Self {
        let (detail, leave) = match &lesson.puzzle {
            Some((_, puzzle)) => (
                puzzle.topic.to_string(),
                Request::Puzzles(lesson.collection),
            ),
            None => (say!("lesson-goal"), Request::Leave),
        };
        Self {
            status: title(lesson),
            detail,
            next: Offer::new(say!("next"), Request::Ready),
            may_go_on: awaits_next(lesson, phase),
            leave: Offer::new(say!("lesson-leave"), leave),
        }
    }
}

/// What a puzzle has just earned.
pub struct Prize {
    pub award: Award,
    pub headline: String,
    /// How many puzzles of its topic are solved.
    pub tally: String,
}

impl Prize {
    /// For a `lesson` that is over. The guided round has none.
    pub fn of(lesson: &Lesson, list: &PuzzleList) -> Option<Self> {
        let (_, puzzle) = lesson.puzzle.as_ref()?;
        let (award, headline) = match lesson.is_first_try {
            true => (Award::Star, say!("lesson-prize-star")),
            false => (Award::Seal, say!("lesson-solved")),
        };
        Some(Self {
            award,
            headline,
            tally: list.group(Some(puzzle.topic))?.tally(),
        })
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
    let Some((_, puzzle)) = &lesson.puzzle else {
        return guidance(lesson.played);
    };
    let target = lesson.position.target.get();
    match lesson.last_tile {
        None => task(puzzle.topic, target),
        Some(_) if lesson.awaits_reply() => say!("lesson-puzzle-on-course"),
        Some((tile, worth)) if lesson.is_over() => solution(lesson, tile, worth),
        Some((reply, _)) => say!("lesson-puzzle-play-on", reply = reply.value()),
    }
}

fn task(topic: Topic, target: i32) -> String {
    match topic {
        Topic::Idea(Idea::LongWin) => say!("lesson-puzzle-long-task", target),
        Topic::Idea(_) => say!("lesson-puzzle-task", target),
        Topic::Depth(depth) => say!("lesson-puzzle-depth-task", target, depth),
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
    lesson.is_over() && phase != Phase::Summary
}

/// What the guided round says once so many tiles are `played`.
fn guidance(played: usize) -> String {
    match played {
        0 => say!("lesson-guide-goal"),
        1 => say!("lesson-guide-scored"),
        2 => say!("lesson-guide-five"),
        3 => say!("lesson-guide-crowded"),
        4 => say!("lesson-guide-search"),
        _ => say!("lesson-guide-moral"),
    }
}

/// How a puzzle was won, once `tile` has ended its round.
fn solution(lesson: &Lesson, tile: Tile, worth: Worth) -> String {
    let mut words = vec![say!("lesson-solved"), ending(lesson.position, tile.value())];
    words.push(coach::mark_at_work(tile, worth));
    if lesson.is_first_try {
        words.push(say!("lesson-solved-first-try"));
    }
    sentences(words)
}

fn ending(end: Position, tile: i32) -> String {
    let margin = end.lead_of(Record::OWNER);
    if end.mover == Record::OWNER {
        return say!("lesson-ended-by-reply", tile, margin);
    }
    let [replier_hand, _] = end.hands;
    let strands_five = replier_hand.five().is_some();
    match (end.target.busts(end.total), strands_five) {
        (true, true) => say!("lesson-ended-by-bust-five", tile, margin),
        (true, false) => say!("lesson-ended-by-bust", tile, margin),
        (false, true) => say!("lesson-ended-on-target-five", tile, margin),
        (false, false) => say!("lesson-ended-on-target", tile, margin),
    }
}
