//! The list of a target's puzzles, grouped by their ideas.

use crate::ai::tiles::puzzles::{Idea, Puzzle};
use crate::play::{CurrentPlayer, Puzzles, Request};
use crate::present::Offer;
use crate::rules::tiles::{Hand, Target};
use crate::store::Progress;
use crate::words::say;

pub struct PuzzleList {
    pub rule: String,
    pub target: Target,
    /// Idea by idea, with the easiest of each first.
    pub puzzles: Vec<Listed>,
}

/// The puzzles that share an idea.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub idea: Idea,
    pub puzzles: &'a [Listed],
}

#[derive(Clone, Copy)]
pub struct Listed {
    index: usize,
    pub idea: Idea,
    /// The tiles to choose from.
    pub hand: Hand,
    /// How many of them it takes to win.
    pub length: u32,
    pub award: Option<Award>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    /// For solving a puzzle.
    Seal,
    /// For solving it at the first try.
    Star,
}

impl PuzzleList {
    pub fn of(puzzles: &Puzzles, player: &CurrentPlayer) -> Self {
        let listed = |(index, puzzle)| Listed::of(index, puzzle, &player.progress);
        Self {
            rule: say!("puzzles-rule"),
            target: puzzles.target,
            puzzles: puzzles.list.iter().enumerate().map(listed).collect(),
        }
    }

    pub fn groups(&self) -> Vec<Group<'_>> {
        let runs = self.puzzles.chunk_by(|one, next| one.idea == next.idea);
        runs.map(|puzzles| Group {
            idea: puzzles[0].idea,
            puzzles,
        })
        .collect()
    }

    /// The group of `idea`, or failing that, the one with the next puzzle to solve.
    pub fn group(&self, idea: Option<Idea>) -> Option<Group<'_>> {
        let groups = self.groups();
        let find = |idea: Idea| groups.iter().copied().find(|group| group.idea == idea);
        idea.and_then(find).or_else(|| find(self.next()?.idea))
    }

    pub fn next(&self) -> Option<Listed> {
        next_of(&self.puzzles)
    }

    pub fn tally(&self) -> String {
        tally_of(&self.puzzles)
    }

    /// "2 stars".
    pub fn stars(&self) -> String {
        let is_starred = |puzzle: &&Listed| puzzle.award == Some(Award::Star);
        let stars = self.puzzles.iter().filter(is_starred).count();
        say!("puzzles-stars", stars)
    }

    /// The list of the target that is `step` higher, if there is one.
    pub fn retargeted(&self, step: i32) -> Option<Request> {
        let target = Target::checked((self.target.get() + step).into());
        target.ok().map(Request::Puzzles)
    }
}

impl Group<'_> {
    pub fn next(self) -> Option<Listed> {
        next_of(self.puzzles)
    }

    pub fn tally(self) -> String {
        tally_of(self.puzzles)
    }

    /// From 0 to 1.
    pub fn share_solved(self) -> f32 {
        solved_among(self.puzzles) as f32 / self.puzzles.len() as f32
    }

    /// What all of its puzzles have earned.
    pub fn award(self) -> Option<Award> {
        let awards = self.puzzles.iter().map(|puzzle| puzzle.award);
        awards.min().flatten()
    }

    /// The idea in a sentence.
    pub fn lesson(self) -> String {
        match self.idea {
            Idea::Land => say!("idea-land-lesson"),
            Idea::Pay => say!("idea-pay-lesson"),
            Idea::Bust => say!("idea-bust-lesson"),
            Idea::ShutOut => say!("idea-shut-out-lesson"),
            Idea::Squeeze => say!("idea-squeeze-lesson"),
            Idea::LongWin => say!("idea-long-win-lesson"),
        }
    }

    pub fn spoken(self) -> String {
        let idea = self.idea.to_string();
        say!("puzzles-spoken-group", idea, tally = self.tally())
    }
}

impl Listed {
    fn of(index: usize, puzzle: &Puzzle, progress: &Progress) -> Self {
        let key = puzzle.key();
        let award = if progress.starred.contains(&key) {
            Some(Award::Star)
        } else {
            progress.solved.contains(&key).then_some(Award::Seal)
        };
        Self {
            index,
            idea: puzzle.idea,
            hand: puzzle.position.hands[0],
            length: puzzle.length,
            award,
        }
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn request(self) -> Request {
        Request::Puzzle(self.index)
    }

    pub fn offer(self) -> Offer {
        Offer::new(say!("puzzles-play", number = self.number()), self.request())
    }

    pub fn spoken(self) -> String {
        let number = self.number();
        match self.award {
            None => say!("puzzles-spoken-open", number, length = self.length),
            Some(Award::Seal) => say!("puzzles-spoken-solved", number),
            Some(Award::Star) => say!("puzzles-spoken-starred", number),
        }
    }
}

/// The first that is not solved, or else the first.
fn next_of(puzzles: &[Listed]) -> Option<Listed> {
    let unsolved = puzzles.iter().find(|puzzle| puzzle.award.is_none());
    unsolved.or(puzzles.first()).copied()
}

/// "3 of 40 solved".
fn tally_of(puzzles: &[Listed]) -> String {
    let solved = solved_among(puzzles);
    say!("puzzles-tally", solved, count = puzzles.len())
}

fn solved_among(puzzles: &[Listed]) -> usize {
    puzzles.iter().filter_map(|puzzle| puzzle.award).count()
}
