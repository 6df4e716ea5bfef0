//! Why a command failed.

use std::path::PathBuf;
use std::{fmt, io};

use super::arena;
use super::input::{Input, shown};
use crate::protocol::{BadAddress, Code, RoomLink};
use crate::rules::IllegalRecord;
use crate::rules::text::{ReadError, excerpt};
use crate::rules::tiles::{Hand, Illegal};
use crate::store::TransferError;
use crate::words::{and, say};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Of standard input or output.
    Io(#[from] io::Error),
    NoHome,
    CannotRead(Input, io::Error),
    NotARecord(Input, ReadError),
    IllegalRecord(Input, IllegalRecord),
    /// There is nothing in it to solve.
    SeaGame(Input),
    NoRound(Input),
    /// With what was typed.
    BadLink(String, BadAddress),
    /// A code has come with no link, and no server is named.
    NoServer(Code),
    /// The room cannot be reached, or has ended. The cause is a sentence.
    Room(RoomLink, String),
    CannotExport(TransferError),
    CannotWrite(PathBuf, io::Error),
    /// An export would replace one of the data folder's files.
    OwnFile(PathBuf),
    CannotImport(Input, TransferError),
    PartlyImported(Input),
    NotATile {
        number: usize,
        word: String,
    },
    IllegalMove {
        number: usize,
        rule: Illegal,
    },
    Arena(#[from] arena::Error),
    Serve(#[from] crate::server::StartError),
    #[cfg(feature = "gui")]
    Window(crate::gui::platform::failure::Failure),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => error.to_string(),
            Self::NoHome => say!("command-no-home"),
            Self::CannotRead(input, cause) => say!(
                "command-cannot-read",
                input = input.to_string(),
                cause = cause.to_string(),
            ),
            Self::NotARecord(input, cause) => say!(
                "command-cannot-use",
                input = input.to_string(),
                cause = cause.to_string(),
            ),
            Self::IllegalRecord(input, cause) => say!(
                "command-illegal-record",
                input = input.to_string(),
                cause = cause.to_string(),
            ),
            Self::SeaGame(input) => say!("command-solve-at-sea", input = input.to_string()),
            Self::NoRound(input) => say!("command-solve-no-round", input = input.to_string()),
            Self::BadLink(typed, cause) => say!(
                "command-cannot-join",
                link = excerpt(typed),
                cause = cause.to_string(),
            ),
            Self::NoServer(code) => say!("command-no-server", code = code.to_string()),
            Self::Room(link, cause) => say!(
                "command-cannot-play",
                link = link.to_string(),
                cause = cause.as_str(),
            ),
            Self::CannotExport(cause) => say!("command-cannot-export", cause = cause.to_string()),
            Self::CannotWrite(file, cause) => say!(
                "command-cannot-write",
                file = shown(file),
                cause = cause.to_string(),
            ),
            Self::OwnFile(file) => say!("command-own-file", file = shown(file)),
            Self::CannotImport(input, cause) => say!(
                "command-cannot-import",
                input = input.to_string(),
                cause = cause.to_string(),
            ),
            Self::PartlyImported(input) => {
                say!("command-partly-imported", input = input.to_string())
            }
            Self::NotATile { number, word } => say!(
                "command-not-a-tile",
                number = *number,
                word = format!("{word:?}"),
                tiles = and(Hand::CLASSIC.tiles().map(|tile| tile.value())),
            ),
            Self::IllegalMove { number, rule } => say!(
                "command-illegal-move",
                number = *number,
                rule = rule.to_string(),
            ),
            Self::Arena(error) => error.to_string(),
            Self::Serve(error) => error.to_string(),
            #[cfg(feature = "gui")]
            Self::Window(failure) => failure.to_string(),
        })
    }
}
