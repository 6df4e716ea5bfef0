//! What a command is given to read.

use std::fmt;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::rules::text::excerpt;
use crate::store::read_limited;
use crate::words::say;

/// Where some bytes came from.
#[derive(Clone, Debug)]
pub enum Input {
    Standard,
    File(PathBuf),
    Link,
}

/// The bytes of a file, up to one past `limit`. `-` is standard input.
pub fn read(file: &Path, limit: usize) -> Result<(Input, Vec<u8>), Failure> {
    let (input, bytes) = if file.as_os_str() == "-" {
        (Input::Standard, read_limited(io::stdin(), limit))
    } else {
        let bytes = File::open(file).and_then(|file| read_limited(file, limit));
        (Input::File(file.into()), bytes)
    };
    match bytes {
        Ok(bytes) => Ok((input, bytes)),
        Err(error) => Err(Failure::CannotRead(input, error)),
    }
}

/// A path, made safe to show.
pub fn shown(file: &Path) -> String {
    excerpt(&file.to_string_lossy())
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Standard => say!("command-standard-input"),
            Self::File(file) => shown(file),
            Self::Link => say!("command-link"),
        })
    }
}
