//! The list of a target's puzzles.

use crate::play::{CurrentPlayer, Puzzles, Request};
use crate::rules::tiles::Target;
use crate::words::say;

pub struct PuzzleList {
    pub rule: String,
    pub target: Target,
    /// The easiest first.
    pub puzzles: Vec<Listed>,
}

#[derive(Clone, Copy, Default)]
pub struct Listed {
    index: usize,
    pub is_solved: bool,
}

impl Listed {
    /// Counted from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn request(self) -> Request {
        Request::Puzzle(self.index)
    }
}

impl PuzzleList {
    pub fn of(puzzles: &Puzzles, player: &CurrentPlayer) -> Self {
        let solved = puzzles.solved(&player.progress).into_iter().enumerate();
        Self {
            rule: say!("puzzles-rule"),
            target: puzzles.target,
            puzzles: solved
                .map(|(index, is_solved)| Listed { index, is_solved })
                .collect(),
        }
    }

    /// The easiest that is not solved, or else the first.
    pub fn next(&self) -> Listed {
        let unsolved = self.puzzles.iter().find(|puzzle| !puzzle.is_solved);
        unsolved
            .or(self.puzzles.first())
            .copied()
            .unwrap_or_default()
    }

    /// "3 of 40 solved".
    pub fn tally(&self) -> String {
        let solved = self.puzzles.iter().filter(|puzzle| puzzle.is_solved);
        say!(
            "puzzles-tally",
            solved = solved.count(),
            count = self.puzzles.len()
        )
    }
}
