//! A process that is watched and typed to while it runs.

use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;
use std::{io, thread};

use crate::folder::Data;
use crate::{Outcome, command};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Live {
    child: Child,
    output: Receiver<u8>,
    shown: Vec<u8>,
}

impl Live {
    pub fn of(data: &Data, arguments: &str) -> Self {
        Self::start(&mut command(data.path(), arguments))
    }

    /// All three of the command's streams must be piped.
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let screen = io::BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = channel();
        let mut bytes = screen.bytes().map_while(Result::ok);
        thread::spawn(move || bytes.try_for_each(|byte| sender.send(byte)));
        Self {
            child,
            output,
            shown: Vec::new(),
        }
    }

    pub fn keys(&mut self, keys: &str) {
        let keyboard = self.child.stdin.as_mut().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Types lines that are written with a `|` between them.
    pub fn lines(&mut self, lines: &str) {
        self.keys(&(lines.replace('|', "\n") + "\n"));
    }

    /// Reads on to the end of `passage`, and returns what came before it.
    #[track_caller]
    pub fn awaits(&mut self, passage: &str) -> String {
        let start = self.shown.len();
        self.awaits_any(&[passage]);
        String::from_utf8_lossy(&self.shown[start..self.shown.len() - passage.len()]).into()
    }

    /// Returns the index of the passage that comes first.
    #[track_caller]
    pub fn awaits_any(&mut self, passages: &[&str]) -> usize {
        loop {
            let Ok(byte) = self.output.recv_timeout(PATIENCE) else {
                panic!("none of {passages:?} in:\n{}", self.text());
            };
            self.shown.push(byte);
            let has_come = |passage: &&str| self.shown.ends_with(passage.as_bytes());
            if let Some(index) = passages.iter().position(has_come) {
                return index;
            }
        }
    }

    /// The next address that ends a line.
    pub fn address(&mut self) -> String {
        self.awaits("http://");
        format!("http://{}", self.awaits("\n").trim_end())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.shown).into()
    }

    pub fn end_input(&mut self) {
        self.child.stdin = None;
    }

    /// Ends the input, and waits for the process to end.
    #[track_caller]
    pub fn finish(&mut self) -> Outcome {
        self.end_input();
        self.outcome()
    }

    #[track_caller]
    pub fn outcome(&mut self) -> Outcome {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(byte) => self.shown.push(byte),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("no end to:\n{}", self.text()),
            }
        }
        Outcome {
            err: io::read_to_string(self.child.stderr.take().unwrap()).unwrap(),
            status: self.child.wait().unwrap().code(),
            out: self.text(),
        }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
