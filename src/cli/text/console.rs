//! Questions and answers on standard input and output.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal, StdinLock, Write};

use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use super::alternate::AlternateScreen;
use crate::cli::lines::{Line, read_line};
use crate::words::say;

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

/// An answer that will not do. It holds what to say before asking again.
pub struct Again(pub String);

impl<E: Error> From<E> for Again {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub struct Console {
    input: StdinLock<'static>,
    alternate: Option<AlternateScreen>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            input: io::stdin().lock(),
            alternate: None,
        }
    }

    /// Moves to the alternate screen if there is one, or back from it. There, each answer wipes
    /// the screen, so that nothing scrolls off it.
    pub fn set_private(&mut self, is_private: bool) -> io::Result<()> {
        if !is_private {
            self.alternate = None;
        } else if self.alternate.is_none() {
            self.alternate = AlternateScreen::open()?;
        }
        Ok(())
    }

    /// Whether what is said now will be gone before the next person looks.
    pub fn is_private(&self) -> bool {
        self.alternate.is_some()
    }

    /// Whether what is typed shows on a screen.
    pub fn echoes(&self) -> bool {
        self.input.is_terminal()
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    pub fn say(&mut self, text: impl Display) -> Result<(), Stop> {
        Ok(self.write(&format!("{text}\n"))?)
    }

    /// Says `text` after an empty line.
    pub fn say_apart(&mut self, text: impl Display) -> Result<(), Stop> {
        self.say(format!("\n{text}"))
    }

    pub fn paragraph(&mut self, text: &str) -> Result<(), Stop> {
        self.say(textwrap::fill(text, wrapping()))
    }

    /// Says `text` after `head`, with any further lines indented as far.
    pub fn hanging(&mut self, head: &str, text: &str) -> Result<(), Stop> {
        let indent = " ".repeat(head.width());
        let options = wrapping().initial_indent(head).subsequent_indent(&indent);
        self.say(textwrap::fill(text, options).trim_end())
    }

    /// The next line, trimmed, whatever it says.
    fn line(&mut self, prompt: &str) -> Result<String, Stop> {
        loop {
            self.write(&format!("{prompt} "))?;
            let line = read_line(&mut self.input)?;
            // Piped input is not echoed, so nothing else would end the prompt's line.
            if matches!(line, Line::End) || !self.echoes() {
                self.write("\n")?;
            }
            if let Some(screen) = &self.alternate {
                screen.wipe()?;
            }
            match line {
                Line::End => return Err(Stop::Quit),
                Line::TooLong(limit) => self.say(limit)?,
                Line::Text(text) => return Ok(text),
            }
        }
    }

    /// The next line as it was typed, unless it is `menu` or `quit`, which always work.
    pub fn answer(&mut self, prompt: &str) -> Result<String, Stop> {
        let line = self.line(prompt)?;
        match line.to_lowercase().as_str() {
            "m" | "menu" => Err(Stop::Menu),
            "q" | "quit" | "exit" => Err(Stop::Quit),
            _ => Ok(line),
        }
    }

    /// Asks until `parse` accepts the answer, which it gets in lower case.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Again>,
    ) -> Result<T, Stop> {
        loop {
            match parse(&self.answer(prompt)?.to_lowercase()) {
                Ok(value) => return Ok(value),
                Err(Again(advice)) => self.say(advice)?,
            }
        }
    }

    /// As [`Self::ask`], with an empty line standing for `usual`, a keyword or a number.
    pub fn ask_or<T>(
        &mut self,
        prompt: &str,
        usual: impl Display,
        parse: impl Fn(&str) -> Result<T, Again>,
    ) -> Result<T, Stop> {
        let usual = usual.to_string();
        let prompt = say!("terminal-prompt-with-usual", prompt, usual = usual.as_str());
        self.ask(&prompt, |answer| {
            parse(if answer.is_empty() { &usual } else { answer })
        })
    }

    pub fn confirm(&mut self, prompt: &str, usual: bool) -> Result<bool, Stop> {
        let usual = if usual { "yes" } else { "no" };
        self.ask_or(prompt, usual, |answer| match answer {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err(Again(say!("terminal-yes-or-no"))),
        })
    }
}

fn wrapping<'a>() -> textwrap::Options<'a> {
    textwrap::Options::new(WIDTH)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false)
}

/// The index of the item that `answer` names, in a list of `count` that is numbered from 1.
pub fn index_of(answer: &str, count: usize) -> Option<usize> {
    let number: usize = answer.trim().parse().ok()?;
    number.checked_sub(1).filter(|&index| index < count)
}
