//! A salvo while it is being aimed.

use bevy::prelude::*;

use crate::cli::text::console::Again;
use crate::rules::sea::{Action, Illegal, Salvo, SeaGame, Square};
use crate::rules::{Game, Seat};
use crate::words::say;

/// It is kept in the world, so that a hint or a question does not cost the player their aim.
#[derive(Resource, Clone)]
pub struct Aim {
    /// The position that it is for.
    game: Game,
    /// In the order aimed.
    pub squares: Vec<Square>,
}

/// What a line does to a salvo.
pub enum Change {
    Fire(Action),
    /// These are now the squares aimed at.
    Aim(Vec<Square>),
}

impl Aim {
    /// The one that was `kept`, unless the game has moved on.
    pub fn resume(kept: Option<Self>, game: &Game) -> Self {
        kept.filter(|aim| aim.game == *game).unwrap_or(Self {
            game: game.clone(),
            squares: Vec::new(),
        })
    }

    /// A whole salvo on one line is fired at once. One that is aimed in steps waits for the word.
    pub fn read(&self, answer: &str, sea: &SeaGame, shooter: Seat) -> Result<Change, Again> {
        let due = sea.salvo_size(shooter);
        let (command, rest) = answer.split_once(' ').unwrap_or((answer, ""));
        let squares = match (command, rest) {
            ("" | "f" | "fire", "") => return self.fire(due),
            ("c" | "clear", "") => Vec::new(),
            ("u" | "undo", square) => self.without(square)?,
            ("fire", squares) => self.with(&squares.parse()?, sea, shooter)?,
            _ => self.with(&answer.parse()?, sea, shooter)?,
        };
        Ok(match self.squares.is_empty() && squares.len() == due {
            true => Change::Fire(Action::Salvo(squares.into_iter().collect())),
            false => Change::Aim(squares),
        })
    }

    fn fire(&self, due: usize) -> Result<Change, Again> {
        match due - self.squares.len() {
            0 => Ok(Change::Fire(Action::Salvo(self.salvo()))),
            count => Err(Again(say!("terminal-salvo-short", count))),
        }
    }

    fn salvo(&self) -> Salvo {
        self.squares.iter().copied().collect()
    }

    /// All of `more` or, if one of them will not do, none.
    fn with(&self, more: &Salvo, sea: &SeaGame, shooter: Seat) -> Result<Vec<Square>, Again> {
        let mut squares = self.squares.clone();
        for &square in more.iter() {
            sea.check_square(shooter, square)?;
            if squares.contains(&square) {
                return Err(Illegal::AimedTwice(square).into());
            }
            squares.push(square);
        }
        let (aimed, due) = (squares.len(), sea.salvo_size(shooter));
        if aimed > due {
            return Err(Illegal::SalvoSize { aimed, due }.into());
        }
        Ok(squares)
    }

    /// Takes back the square that is `typed`, or with none the last one.
    fn without(&self, typed: &str) -> Result<Vec<Square>, Again> {
        let nothing_aimed = || Again(say!("terminal-salvo-nothing"));
        let unwanted = match typed {
            "" => *self.squares.last().ok_or_else(nothing_aimed)?,
            square => square.parse()?,
        };
        if !self.squares.contains(&unwanted) {
            let square = unwanted.to_string();
            return Err(Again(say!("terminal-salvo-not-aimed", square)));
        }
        let others = self.squares.iter().filter(|&&square| square != unwanted);
        Ok(others.copied().collect())
    }

    /// What to ask once a square is aimed at.
    pub fn prompt(&self, due: usize) -> Option<String> {
        let squares = self.salvo().to_string();
        match due - self.squares.len() {
            _ if self.squares.is_empty() => None,
            0 => Some(say!("terminal-salvo-ready", squares)),
            count => Some(say!("terminal-salvo-more", squares, count)),
        }
    }
}
