//! Questions and answers on standard input and output.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::mem;

use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::alternate::AlternateScreen;
use super::keyboard::Keyboard;
use crate::cli::Failure;
use crate::cli::lines::Line;
use crate::rules::text::excerpt;
use crate::words::{may_break_between, say};

/// Paragraphs are wrapped to this many columns.
const WIDTH: usize = 78;

/// Why a conversation ends early.
pub enum Stop {
    Menu,
    /// The player quit, or the input ended.
    Quit,
    Failed(Failure),
    /// Something has come from the server.
    Woken,
    /// Online, these two work at any prompt, as `menu` and `quit` do.
    Resign,
    /// With whatever was typed after the word.
    Signal(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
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
    pub keyboard: Keyboard,
    alternate: Option<AlternateScreen>,
    /// Whether the server may interrupt a question.
    is_online: bool,
    /// The question that was interrupted, while it is still the last thing on the screen.
    open_prompt: Option<String>,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            keyboard: Keyboard::new()?,
            alternate: None,
            is_online: false,
            open_prompt: None,
        })
    }

    pub fn set_online(&mut self, is_online: bool) {
        self.is_online = is_online;
    }

    /// Holds back the server's news during a conversation that could not be taken up again.
    pub fn undisturbed<T>(&mut self, converse: impl FnOnce(&mut Self) -> T) -> T {
        let was_online = mem::take(&mut self.is_online);
        let outcome = converse(self);
        self.is_online = was_online;
        outcome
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
        self.keyboard.is_terminal()
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.open_prompt.take().is_some() {
            out.write_all(b"\n")?;
        }
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Rings the bell, if the output is a terminal.
    pub fn ring(&mut self) -> io::Result<()> {
        match io::stdout().is_terminal() {
            true => self.write("\x07"),
            false => Ok(()),
        }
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
        // With no text to wrap, the wrapper would drop the head too.
        if text.is_empty() {
            return self.say(head.trim_end());
        }
        let indent = " ".repeat(head.width());
        let options = wrapping().initial_indent(head).subsequent_indent(&indent);
        self.say(textwrap::fill(text, options).trim_end())
    }

    /// The next line, trimmed, whatever it says.
    fn line(&mut self, prompt: &str) -> Result<String, Stop> {
        loop {
            if self.open_prompt.take_if(|open| open == prompt).is_none() {
                self.write(&format!("{prompt} "))?;
            }
            // The terminal echoed such a line when it was typed, far from its question.
            if let Some(typed) = self.keyboard.typed_ahead().filter(|_| self.echoes()) {
                self.write(&(excerpt(typed) + "\n"))?;
            }
            let line = match self.is_online {
                true => self.keyboard.line_or_wake()?,
                false => Some(self.keyboard.line()?),
            };
            let Some(line) = line else {
                self.open_prompt = Some(prompt.into());
                return Err(Stop::Woken);
            };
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
        self.unless_command(line)
    }

    /// As [`Self::answer`], to no question.
    pub fn overhear(&mut self) -> Result<String, Stop> {
        loop {
            match self.keyboard.line_or_wake()?.ok_or(Stop::Woken)? {
                Line::End => return Err(Stop::Quit),
                Line::TooLong(limit) => self.say(limit)?,
                Line::Text(text) => return self.unless_command(text),
            }
        }
    }

    fn unless_command(&self, line: String) -> Result<String, Stop> {
        let typed = line.to_lowercase();
        match typed.split_once(' ').unwrap_or((&typed, "")) {
            ("m" | "menu", "") => Err(Stop::Menu),
            ("q" | "quit" | "exit", "") => Err(Stop::Quit),
            ("resign", "") if self.is_online => Err(Stop::Resign),
            ("signal", name) if self.is_online => Err(Stop::Signal(name.trim().into())),
            _ => Ok(line),
        }
    }

    /// Asks until `parse` accepts the answer, which it gets in lower case. The full-width digits
    /// and letters of a Chinese keyboard become plain ones.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Again>,
    ) -> Result<T, Stop> {
        loop {
            let plain: String = self.answer(prompt)?.nfkc().collect();
            match parse(&plain.to_lowercase()) {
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
        self.ask_or(prompt, usual, |answer| {
            yes_or_no(answer).ok_or_else(|| Again(say!("terminal-yes-or-no")))
        })
    }
}

/// In English, or in the language in use.
pub fn yes_or_no(answer: &str) -> Option<bool> {
    let is_among = |words: String| words.split(' ').any(|word| word == answer);
    match answer {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ if is_among(say!("terminal-yes-words")) => Some(true),
        _ if is_among(say!("terminal-no-words")) => Some(false),
        _ => None,
    }
}

fn wrapping<'a>() -> textwrap::Options<'a> {
    textwrap::Options::new(WIDTH)
        .word_separator(WordSeparator::Custom(unbroken_pieces))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false)
}

/// The words of `line`, and in Chinese its characters.
fn unbroken_pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let letters = line.chars().zip(line.char_indices().skip(1));
    let breaks = letters.filter(|&(before, (_, after))| may_break_between(before, after));
    let ends = breaks.map(|(_, (index, _))| index).chain([line.len()]);
    let mut start = 0;
    Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}

/// The index of the item that `answer` names, in a list of `count` that is numbered from 1.
pub fn index_of(answer: &str, count: usize) -> Option<usize> {
    let number: usize = answer.trim().parse().ok()?;
    number.checked_sub(1).filter(|&index| index < count)
}
