//! The record that a command is given, as a file or a link.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Failure;
use super::input::{self, Input};
use crate::play::{Report, replay};
use crate::rules::text::{Document, MAX_BYTES, read_document};
use crate::rules::{Record, RecordError};

/// A record whose every move is legal.
pub struct Source {
    pub input: Input,
    pub record: Record,
    /// The format that it declares, which may be newer than its game needs.
    pub format: u64,
    pub report: Report,
}

/// What a record says of itself.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
}

impl Document for Header {
    const FORMAT: u64 = Record::FORMAT;
}

impl Source {
    pub fn load(file: &Path) -> Result<Self, Failure> {
        let (input, bytes) = match file.to_str().and_then(Record::bytes_in_link) {
            Some(Ok(bytes)) => (Input::Link, bytes),
            Some(Err(cause)) => return Err(Failure::NotARecord(Input::Link, cause)),
            None => input::read(file, MAX_BYTES)?,
        };
        let unreadable = |cause: RecordError| Failure::NotARecord(input.clone(), cause);
        let record = Record::from_bytes(&bytes).map_err(unreadable)?;
        let Header { format } = read_document(&bytes).map_err(unreadable)?;
        match replay(&record) {
            Ok(report) => Ok(Self {
                input,
                record,
                format,
                report,
            }),
            Err(cause) => Err(Failure::IllegalRecord(input, cause)),
        }
    }
}
