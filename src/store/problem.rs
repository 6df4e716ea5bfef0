//! What can go wrong with the stored documents.

use std::io;
use std::path::PathBuf;

use crate::rules::IllegalRecord;
use crate::rules::text::ReadError;

/// Something that the player should know about their stored games.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    CannotSave {
        place: Place,
        fault: Fault,
    },
    CannotLock {
        place: Place,
        fault: Fault,
    },
    /// A full shelf has dropped the moves of its oldest games.
    MovesDropped {
        place: Place,
    },
    /// A document cannot be read, and will not be written over.
    LeftAlone {
        name: String,
        flaw: Flaw,
    },
    /// A document could not be read, and now has the `spare` name.
    SetAside {
        name: String,
        spare: String,
        flaw: Flaw,
    },
    NotExported {
        name: String,
        flaw: Flaw,
    },
}

/// Where a shelf is.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Folder(PathBuf),
    #[cfg(target_family = "wasm")]
    Browser,
    Memory,
}

/// Why a shelf did not do as it was asked. Our own faults travel inside an [`io::Error`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// In the system's own words.
    System(String),
    /// The document with this name would be too large to read back.
    Oversized(String),
    #[cfg(target_family = "wasm")]
    Blocked,
    #[cfg(target_family = "wasm")]
    FullOrBlocked,
}

/// Why one document is of no use.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    Unreachable(#[from] Fault),
    Unreadable(#[from] ReadError),
    IllegalMove(IllegalRecord),
    /// As [`Self::IllegalMove`], where nobody has worked out which move.
    IllegalGame,
    /// No document of a data folder has its name.
    UnknownName,
}

impl Problem {
    /// The name of the document that it is about, unless it is about the whole shelf.
    pub(super) fn document(&self) -> Option<&str> {
        match self {
            Self::CannotSave { .. } | Self::CannotLock { .. } | Self::MovesDropped { .. } => None,
            Self::LeftAlone { name, .. }
            | Self::SetAside { name, .. }
            | Self::NotExported { name, .. } => Some(name),
        }
    }
}

impl From<&io::Error> for Fault {
    fn from(error: &io::Error) -> Self {
        match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(fault) => Self::clone(fault),
            None => Self::System(error.to_string()),
        }
    }
}
