//! The real binary, as scripts and people use it.

mod arena;
mod battle_records;
mod coach;
mod commands;
mod commendations;
mod dealt;
mod deploy;
mod durability;
mod folder;
mod format_2;
mod hiding;
mod history;
mod language;
mod load;
mod officers;
mod online;
mod rule_sets;
#[cfg(target_os = "linux")]
mod scrollback;
mod sea;
mod server;
mod terminal;
mod transfer;
mod two;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Outcome {
    fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    /// Asserts that the output holds these passages, in this order.
    fn says(&self, passages: &[&str]) {
        assert_eq!(self.status, Some(0), "{}", self.err);
        passages.iter().fold(self.out.as_str(), |rest, passage| {
            rest.split_once(passage)
                .unwrap_or_else(|| panic!("no {passage:?} in:\n{rest}"))
                .1
        });
    }

    fn fails(&self, status: i32, cause: &str) {
        assert_eq!(
            (self.status, self.out.as_str()),
            (Some(status), ""),
            "{}",
            self.err
        );
        assert!(self.err.contains(cause), "no {cause:?} in {:?}", self.err);
    }
}

fn command(data: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wardroom"));
    command
        .args(arguments.split_whitespace())
        .env("WARDROOM_DATA_DIR", data)
        .env("WARDROOM_HOST_ADDRESS", "127.0.0.1")
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn spawn(data: &Path, arguments: &str) -> Child {
    command(data, arguments).spawn().unwrap()
}

fn run_in(data: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(spawn(data, arguments), input)
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Outcome {
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may rightly stop reading early.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}
