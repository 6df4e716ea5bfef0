//! What the store has to tell.

use std::fmt::{Display, Formatter, Result};

use super::{commas, say, sentences};
use crate::rules::text::excerpt;
use crate::store::{
    Complaint, Fault, Flaw, Imported, MAX_EXPORT_BYTES, Place, Problem, RANKING_FILE, TransferError,
};

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::CannotSave { place, fault } => say!(
                "store-cannot-save",
                place = place.to_string(),
                cause = fault.to_string(),
            ),
            Self::CannotLock { place, fault } => say!(
                "store-cannot-lock",
                place = place.to_string(),
                cause = fault.to_string(),
            ),
            Self::MovesDropped { place } => say!("store-moves-dropped", place = place.to_string()),
            Self::LeftAlone { name, flaw } => say!(
                "store-left-alone",
                name = excerpt(name),
                cause = without_full_stop(flaw),
            ),
            Self::SetAside { name, spare, flaw } => say!(
                "store-set-aside",
                name = excerpt(name),
                spare = excerpt(spare),
                cause = without_full_stop(flaw),
            ),
            Self::NotExported { name, flaw } => say!(
                "store-not-exported",
                name = excerpt(name),
                cause = without_full_stop(flaw),
            ),
        })
    }
}

/// For the end of a sentence that has a full stop of its own.
fn without_full_stop(flaw: &Flaw) -> String {
    flaw.to_string().trim_end_matches('.').to_owned()
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Folder(path) => path.display().to_string(),
            #[cfg(target_family = "wasm")]
            Self::Browser => say!("store-place-browser"),
            Self::Memory => say!("store-place-memory"),
        })
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::System(detail) => detail.clone(),
            Self::Oversized(name) => say!("store-oversized", name = name.as_str()),
            #[cfg(target_family = "wasm")]
            Self::Blocked => say!("store-blocked"),
            #[cfg(target_family = "wasm")]
            Self::FullOrBlocked => say!("store-full-or-blocked"),
        })
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Unreachable(fault) => fault.to_string(),
            Self::Unreadable(error) => error.to_string(),
            Self::IllegalMove(cause) => cause.to_string(),
            Self::IllegalGame => say!("store-illegal-game"),
            Self::UnknownName => say!("store-unknown-name"),
        })
    }
}

impl Display for Complaint {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match *self {
            Self::NoWin {
                number,
                ref start,
                others,
            } => say!(
                "store-line-is-no-win",
                number,
                file = RANKING_FILE,
                start = format!("{start:?}"),
                others,
            ),
            Self::NotUtf8 { number, others } => say!(
                "store-line-is-not-utf8",
                number,
                file = RANKING_FILE,
                others,
            ),
        })
    }
}

impl Display for TransferError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::TooLarge => say!("store-export-too-large", mebibytes = MAX_EXPORT_BYTES >> 20),
            Self::Unreadable(error) => error.to_string(),
            Self::NotAnExport => say!("store-not-an-export"),
            Self::BadFile { name, flaw } => say!(
                "store-export-has-bad-file",
                name = excerpt(name),
                cause = flaw.to_string(),
            ),
        })
    }
}

impl Display for Imported {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self { games, saves, .. } = *self;
        if games + saves == 0 {
            return f.write_str(&say!("store-imported-nothing"));
        }
        let mut told = vec![say!("store-imported", games, saves)];
        let names = excerpt(&commas(&self.players));
        if !names.is_empty() {
            told.push(say!("store-imported-players", names));
        }
        f.write_str(&sentences(told))
    }
}
