//! Questions and answers on standard input and output.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdinLock, Write};

use bevy::prelude::World;
use textwrap::WordSplitter;

use crate::cli::lines::{Line, read_line};
use crate::play::{Match, Request, Sequel, standing_of};

/// Paragraphs are wrapped to this many columns.
const WIDTH: usize = 78;

/// Why a conversation ends early.
pub enum Stop {
    Menu,
    /// The player quit, or the input ended.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Console {
    input: StdinLock<'static>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            input: io::stdin().lock(),
        }
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    pub fn say(&mut self, text: impl Display) -> Result<(), Stop> {
        Ok(self.write(&format!("{text}\n"))?)
    }

    pub fn paragraph(&mut self, text: &str) -> Result<(), Stop> {
        let options = textwrap::Options::new(WIDTH)
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        self.say(textwrap::fill(text, options))
    }

    /// The next line, trimmed, whatever it says.
    pub fn line(&mut self, prompt: &str) -> Result<String, Stop> {
        loop {
            self.write(&format!("{prompt} "))?;
            let line = read_line(&mut self.input)?;
            // Piped input is not echoed, so nothing else would end the prompt's line.
            if matches!(line, Line::End) || !self.input.is_terminal() {
                self.write("\n")?;
            }
            match line {
                Line::End => return Err(Stop::Quit),
                Line::TooLong(limit) => self.say(limit)?,
                Line::Text(text) => return Ok(text),
            }
        }
    }

    /// Asks until `parse` accepts the answer, which it gets in lower case. `menu` and `quit` always work.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            match self.line(prompt)?.to_lowercase().as_str() {
                "m" | "menu" => return Err(Stop::Menu),
                "q" | "quit" | "exit" => return Err(Stop::Quit),
                answer => match parse(answer) {
                    Ok(value) => return Ok(value),
                    Err(allowed) => self.say(allowed)?,
                },
            }
        }
    }

    /// As [`Self::ask`], with an empty line standing for `usual`.
    pub fn ask_or<T>(
        &mut self,
        prompt: &str,
        usual: impl Display,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        let usual = usual.to_string().to_lowercase();
        self.ask(&format!("{prompt} [{usual}]:"), |answer| {
            parse(if answer.is_empty() { &usual } else { answer })
        })
    }

    /// What follows a finished game. `rematch` is its word for playing again.
    pub fn after_game(&mut self, world: &World, rematch: &'static str) -> Result<Request, Stop> {
        let game = world.resource::<Match>();
        standing_of(game)
            .map(|standing| self.say(standing))
            .transpose()?;
        let sequel = Sequel::after(game, world.get_resource());
        self.ask_or(
            &format!("{}? Or type review", sequel.label(rematch)),
            "no",
            |answer| match answer {
                "y" | "yes" => Ok(sequel.request()),
                "n" | "no" => Ok(Request::Leave),
                "r" | "review" => Ok(Request::Review),
                "back" => Ok(Request::Close),
                _ => Err("Answer yes or no, or type review.".into()),
            },
        )
    }

    pub fn confirm(&mut self, prompt: &str, usual: bool) -> Result<bool, Stop> {
        self.ask_or(
            prompt,
            if usual { "yes" } else { "no" },
            |answer| match answer {
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                _ => Err("Answer yes or no.".into()),
            },
        )
    }
}
