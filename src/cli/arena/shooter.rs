//! Whoever is being measured. A level and a program are asked in the same words.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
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
    /// Dropping it ends the conversation.
    requests: Option<Sender<String>>,
    replies: Receiver<Line>,
    is_writing: Arc<AtomicBool>,
    patience: Duration,
}

impl Shooter {
    /// The reply, or what went wrong, which reads on from "the shooter ".
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        let reply = match self {
            Self::Level(engine) => engine
                .answer(&request.to_lowercase())
                .unwrap_or_else(|cause| format!("error {cause}")),
            Self::Program(program) => program.ask(request)?,
        };
        let refused = reply.to_lowercase().starts_with("error")
            || (request != "shoot" && !reply.eq_ignore_ascii_case("ok"));
        if refused {
            Err(format!("answered {request:?} with {reply:?}"))
        } else {
            Ok(reply)
        }
    }
}

impl Program {
    pub fn start(
        name: &str,
        arguments: &[String],
        seed: Seed,
        patience: Duration,
    ) -> Result<Self, String> {
        let mut command = Command::new(name);
        command
            .args(arguments)
            .env("WARDROOM_SEED", String::from(seed))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command
            .spawn()
            .map_err(|error| format!("cannot start {name}: {error}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or("the program has no pipes")?;
        let ((requests, to_write), (to_read, replies)) = (channel(), channel());
        let is_writing = Arc::<AtomicBool>::default();
        // Neither writing nor reading can be given up after a time, but waiting for this thread can.
        thread::spawn({
            let is_writing = is_writing.clone();
            move || converse(input, output, &to_write, &to_read, &is_writing)
        });
        Ok(Self {
            child,
            requests: Some(requests),
            replies,
            is_writing,
            patience,
        })
    }

    fn ask(&mut self, request: &str) -> Result<String, String> {
        self.requests
            .as_ref()
            .and_then(|requests| requests.send(request.into()).ok());
        match self.replies.recv_timeout(self.patience) {
            Ok(Line::Text(reply)) => Ok(reply),
            Ok(Line::TooLong(_)) => Err(format!("answered {request:?} with a line over 4 KiB")),
            Err(RecvTimeoutError::Timeout) if self.is_writing.load(Relaxed) => Err(format!(
                "did not read {request:?} within {:?}: it answers without reading",
                self.patience
            )),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "did not answer {request:?} within {:?}",
                self.patience
            )),
            Ok(Line::End) | Err(RecvTimeoutError::Disconnected) => Err(format!(
                "stopped without answering {request:?}{}",
                self.wait()
                    .map_or(String::new(), |status| format!(" ({status})"))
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

/// Writes each request and reads its reply. A program that has closed its input is found out by its reply.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &Receiver<String>,
    replies: &Sender<Line>,
    is_writing: &AtomicBool,
) {
    let mut output = BufReader::new(output);
    for request in requests {
        is_writing.store(true, Relaxed);
        input.write_all(format!("{request}\n").as_bytes()).ok();
        is_writing.store(false, Relaxed);
        replies
            .send(read_line(&mut output).unwrap_or(Line::End))
            .ok();
    }
    input.write_all(b"quit\n").ok();
}

impl Drop for Program {
    fn drop(&mut self) {
        self.requests = None;
        if self.wait().is_none() {
            self.child.kill().and_then(|()| self.child.wait()).ok();
        }
    }
}
