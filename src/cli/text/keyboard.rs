//! Standard input, read on a thread, so that waiting for a line can also be waiting for the network.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use std::{mem, thread};

use crate::cli::lines::{Line, read_line};
use crate::socket::Waker;

enum Heard {
    Line(io::Result<Line>),
    Wake,
}

pub struct Keyboard {
    /// The thread reads only when asked, so it takes nothing that is meant for the shell.
    orders: Sender<()>,
    is_reading: bool,
    speaker: Sender<Heard>,
    heard: Receiver<Heard>,
    /// Lines that have been read and not yet taken.
    ahead: VecDeque<Line>,
    is_woken: bool,
}

impl Keyboard {
    pub fn new() -> io::Result<Self> {
        let (orders, ordered) = channel();
        let (speaker, heard) = channel();
        let lines = speaker.clone();
        thread::Builder::new().spawn(move || {
            let read = |()| Heard::Line(read_line(&mut io::stdin().lock()));
            ordered.iter().map(read).try_for_each(|it| lines.send(it))
        })?;
        Ok(Self {
            orders,
            is_reading: false,
            speaker,
            heard,
            ahead: VecDeque::new(),
            is_woken: false,
        })
    }

    pub fn is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Any thread may call it, to end [`Self::sleep`] or [`Self::line_or_wake`].
    pub fn alarm(&self) -> Waker {
        let speaker = self.speaker.clone();
        Arc::new(move || _ = speaker.send(Heard::Wake))
    }

    pub fn line(&mut self) -> io::Result<Line> {
        loop {
            match self.ahead.pop_front() {
                Some(line) => return Ok(line),
                None => self.read()?,
            }
        }
    }

    /// Nothing if the alarm comes first.
    pub fn line_or_wake(&mut self) -> io::Result<Option<Line>> {
        while self.ahead.is_empty() {
            if mem::take(&mut self.is_woken) {
                return Ok(None);
            }
            self.read()?;
        }
        Ok(self.ahead.pop_front())
    }

    /// Takes no line until the alarm, or until `limit` has passed.
    pub fn sleep(&mut self, limit: Duration) -> io::Result<()> {
        while !mem::take(&mut self.is_woken)
            && let Ok(heard) = self.heard.recv_timeout(limit)
        {
            self.note(heard)?;
        }
        Ok(())
    }

    /// The next line, if it has been read already.
    pub fn typed_ahead(&self) -> Option<&str> {
        match self.ahead.front()? {
            Line::Text(text) => Some(text),
            Line::TooLong(_) | Line::End => None,
        }
    }

    /// Makes these the next lines.
    pub fn put_back(&mut self, lines: Vec<String>) {
        for line in lines.into_iter().rev() {
            self.ahead.push_front(Line::Text(line));
        }
    }

    fn read(&mut self) -> io::Result<()> {
        if !mem::replace(&mut self.is_reading, true) {
            self.orders.send(()).map_err(io::Error::other)?;
        }
        self.note(self.heard.recv().map_err(io::Error::other)?)
    }

    fn note(&mut self, heard: Heard) -> io::Result<()> {
        match heard {
            Heard::Wake => self.is_woken = true,
            Heard::Line(line) => {
                self.is_reading = false;
                self.ahead.push_back(line?);
            }
        }
        Ok(())
    }
}
