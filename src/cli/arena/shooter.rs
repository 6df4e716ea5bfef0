//! Whoever is being measured. A level and a program are asked in the same words.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use crate::cli::engine::Engine;
use crate::cli::lines::{Line, read_line};
use crate::rules::Seed;

pub enum Shooter {
    Level(Box<Engine>),
    Program(Program),
}

/// It is told to quit when dropped, and killed if it will not.
pub struct Program {
    child: Child,
    replies: Receiver<Line>,
    patience: Duration,
}

impl Shooter {
    /// The reply, or what went wrong, which reads on from "the shooter ".
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        let reply = match self {
            Self::Level(engine) => {
                engine.answer(&request.to_lowercase()).unwrap_or_else(|cause| format!("error {cause}"))
            }
            Self::Program(program) => program.ask(request)?,
        };
        let refused =
            reply.to_lowercase().starts_with("error") || (request != "shoot" && !reply.eq_ignore_ascii_case("ok"));
        if refused { Err(format!("answered {request:?} with {reply:?}")) } else { Ok(reply) }
    }
}

impl Program {
    pub fn start(name: &str, arguments: &[String], seed: Seed, patience: Duration) -> Result<Self, String> {
        let mut command = Command::new(name);
        command.args(arguments).env("WARDROOM_SEED", String::from(seed)).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|error| format!("cannot start {name}: {error}"))?;
        let mut output = BufReader::new(child.stdout.take().ok_or("the program has no output")?);
        let (sender, replies) = sync_channel(1);
        // Reading cannot be given up after a time, but waiting for this thread can.
        thread::spawn(move || {
            while let Ok(line @ (Line::Text(_) | Line::TooLong(_))) = read_line(&mut output) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, replies, patience })
    }

    /// A program that has stopped reading is found out by its reply.
    fn send(&mut self, request: &str) {
        self.child.stdin.as_mut().and_then(|input| input.write_all(format!("{request}\n").as_bytes()).ok());
    }

    fn ask(&mut self, request: &str) -> Result<String, String> {
        self.send(request);
        match self.replies.recv_timeout(self.patience) {
            Ok(Line::Text(reply)) => Ok(reply),
            Ok(Line::TooLong(_)) => Err(format!("answered {request:?} with a line over 4 KiB")),
            Err(RecvTimeoutError::Timeout) => Err(format!("did not answer {request:?} within {:?}", self.patience)),
            Ok(Line::End) | Err(RecvTimeoutError::Disconnected) => Err(format!(
                "stopped without answering {request:?}{}",
                self.wait().map_or(String::new(), |status| format!(" ({status})"))
            )),
        }
    }

    /// Gives it half a second to exit.
    fn wait(&mut self) -> Option<std::process::ExitStatus> {
        (0..250).find_map(|_| {
            self.child.try_wait().ok()?.or_else(|| {
                thread::sleep(Duration::from_millis(2));
                None
            })
        })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send("quit");
        self.child.stdin = None;
        if self.wait().is_none() {
            self.child.kill().and_then(|()| self.child.wait()).ok();
        }
    }
}
