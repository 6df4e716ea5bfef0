//! Reads lines of a bounded length.

use std::io::{self, BufRead, Read};

use crate::rules::text::decode;
use crate::words::say;

/// In bytes.
const MAX_LINE: usize = 4096;

pub enum Line {
    /// Trimmed.
    Text(String),
    TooLong(TooLong),
    End,
}

/// A line that was skipped without being kept.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("command-line-too-long", limit = MAX_LINE))]
pub struct TooLong;

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    let read = input
        .take(MAX_LINE as u64 + 1)
        .read_until(b'\n', &mut bytes)?;
    Ok(match bytes.strip_suffix(b"\n") {
        _ if read == 0 => Line::End,
        None if read > MAX_LINE => {
            input.skip_until(b'\n')?;
            Line::TooLong(TooLong)
        }
        line => Line::Text(decode(line.unwrap_or(&bytes)).trim().to_owned()),
    })
}
