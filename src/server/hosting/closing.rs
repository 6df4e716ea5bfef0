//! Stopping a server a moment late, and off the frame.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::server::Running;

/// For the player's last message, such as a resignation, to reach the server.
const LINGER: Duration = Duration::from_millis(500);

/// Dropping it waits until the server has stopped.
pub struct Closing {
    hurry: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Closing {
    /// If there is no thread to be had, the server stops at once.
    pub fn begin(server: Running) -> Option<Self> {
        let (hurry, hurried) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            _ = hurried.recv_timeout(LINGER);
            drop(server);
        });
        let thread = Some(thread.ok()?);
        Some(Self { hurry, thread })
    }

    pub fn finish_now(self) {
        _ = self.hurry.send(());
    }
}

impl Drop for Closing {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
