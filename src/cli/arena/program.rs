//! Another program that speaks the engine protocol.

use std::io::{self, BufReader, ErrorKind, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use super::error::Foul;
use crate::cli::lines::{Line, read_line};
use crate::rules::Seed;

/// It is told to quit when dropped, and killed if it will not.
pub struct Program {
    child: Child,
    /// Dropping it ends the conversation.
    requests: Option<Sender<String>>,
    replies: Receiver<Line>,
    is_writing: Arc<AtomicBool>,
    patience: Duration,
}

impl Program {
    pub fn start(
        name: &str,
        arguments: &[String],
        seed: Seed,
        patience: Duration,
    ) -> io::Result<Self> {
        let mut child = Command::new(name)
            .args(arguments)
            .env("WARDROOM_SEED", String::from(seed))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        let output = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let (requests, to_write) = channel();
        let (to_read, replies) = channel();
        let is_writing = Arc::<AtomicBool>::default();
        // Neither writing nor reading can be given up after a time, but waiting for this thread
        // can.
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

    pub fn ask(&mut self, request: &str) -> Result<String, Foul> {
        let request = request.to_owned();
        if let Some(requests) = &self.requests {
            requests.send(request.clone()).ok();
        }
        let patience = self.patience;
        Err(match self.replies.recv_timeout(patience) {
            Ok(Line::Text(reply)) => return Ok(reply),
            Ok(Line::TooLong(_)) => Foul::LongReply { request },
            Err(RecvTimeoutError::Timeout) if self.is_writing.load(Relaxed) => {
                Foul::NotReading { request, patience }
            }
            Err(RecvTimeoutError::Timeout) => Foul::NoAnswer { request, patience },
            Ok(Line::End) | Err(RecvTimeoutError::Disconnected) => Foul::Stopped {
                request,
                status: self.wait(),
            },
        })
    }

    /// Gives it half a second to exit.
    fn wait(&mut self) -> Option<ExitStatus> {
        for _ in 0..250 {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status);
            }
            thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

/// Writes each request and reads its reply. A program that has closed its input is found out by its
/// reply.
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
