//! Why a run stopped.

use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

use rayon::ThreadPoolBuildError;

use crate::ai::sea::Style;
use crate::rules::Seed;
use crate::rules::sea::Square;
use crate::words::say;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    NoThreads(#[from] ThreadPoolBuildError),
    FleetTooLarge,
    ShipTooLong {
        length: u8,
        side: u8,
    },
    NoLayout(Style),
    CannotStart {
        program: String,
        cause: io::Error,
    },
    /// The game and the shot are counted from 1.
    Foul {
        game: usize,
        shot: usize,
        foul: Foul,
        seed: Seed,
    },
}

/// How a shooter broke the protocol.
#[derive(Debug, thiserror::Error)]
pub enum Foul {
    Refused {
        request: String,
        reply: String,
    },
    LongReply {
        request: String,
    },
    NotReading {
        request: String,
        patience: Duration,
    },
    NoAnswer {
        request: String,
        patience: Duration,
    },
    Stopped {
        request: String,
        status: Option<ExitStatus>,
    },
    NoSquare {
        reply: String,
    },
    SameSquare(Square),
    ClearSquare(Square),
    SalvoSize {
        reply: String,
        due: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoThreads(error) => error.to_string(),
            Self::FleetTooLarge => say!("arena-fleet-too-large"),
            &Self::ShipTooLong { length, side } => say!("arena-ship-too-long", length, side),
            Self::NoLayout(style) => say!("arena-no-layout", layout = style.key()),
            Self::CannotStart { program, cause } => say!(
                "arena-cannot-start",
                program = program.as_str(),
                cause = cause.to_string(),
            ),
            Self::Foul {
                game,
                shot,
                foul,
                seed,
            } => say!(
                "arena-foul",
                game = *game,
                shot = *shot,
                foul = foul.to_string(),
                seed = String::from(*seed),
            ),
        })
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Refused { request, reply } => say!(
                "arena-refused",
                request = quoted(request),
                reply = quoted(reply),
            ),
            Self::LongReply { request } => say!("arena-long-reply", request = quoted(request)),
            Self::NotReading { request, patience } => say!(
                "arena-not-reading",
                request = quoted(request),
                seconds = patience.as_secs(),
            ),
            Self::NoAnswer { request, patience } => say!(
                "arena-no-answer",
                request = quoted(request),
                seconds = patience.as_secs(),
            ),
            Self::Stopped { request, status } => match status {
                None => say!("arena-stopped", request = quoted(request)),
                Some(status) => say!(
                    "arena-exited",
                    request = quoted(request),
                    status = status.to_string(),
                ),
            },
            Self::NoSquare { reply } => say!("arena-no-square", reply = quoted(reply)),
            Self::SameSquare(square) => say!("arena-same-square", square = square.to_string()),
            Self::ClearSquare(square) => say!("arena-clear-square", square = square.to_string()),
            Self::SalvoSize { reply, due } => {
                say!("arena-salvo-size", reply = quoted(reply), due = *due)
            }
        })
    }
}

/// A line of the protocol, with any control characters escaped.
fn quoted(line: &str) -> String {
    format!("{line:?}")
}
