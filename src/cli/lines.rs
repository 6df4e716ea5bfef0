//! Reads lines of a bounded length.

use std::io::{self, BufRead, Read};

use crate::rules::text::decode;

/// In bytes.
const MAX_LINE: usize = 4096;

pub enum Line {
    /// Trimmed.
    Text(String),
    /// It was skipped without being kept. This is the sentence to say.
    TooLong(String),
    End,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    let read = input
        .take(MAX_LINE as u64 + 1)
        .read_until(b'\n', &mut bytes)?;
    Ok(match bytes.strip_suffix(b"\n") {
        _ if read == 0 => Line::End,
        None if read > MAX_LINE => {
            input.skip_until(b'\n')?;
            Line::TooLong(format!(
                "That line is longer than the limit of {MAX_LINE} bytes."
            ))
        }
        line => Line::Text(decode(line.unwrap_or(&bytes)).trim().to_owned()),
    })
}
