//! Places that the player can be taken back to: by Continue, or when a page is loaded again.

use serde::{Deserialize, Serialize};

use super::{Company, Screen};
use crate::ai::tiles::puzzles::Collection;
use crate::rules::sea::{Parts, Ship};
use crate::rules::text::Document;
use crate::rules::{Level, Name, Record};
use crate::store::RoomSave;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "at", rename_all = "lowercase")]
pub enum Bookmark {
    /// A screen that needs nothing more to be shown.
    Screen {
        screen: Screen,
    },
    Placement {
        name: Option<Name>,
        level: Level,
        #[serde(flatten)]
        parts: Parts,
        ships: Vec<Option<Ship>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        company: Option<Company>,
    },
    /// With `last_summary`, the game is over but its result has yet to be shown.
    Table {
        record: Box<Record>,
        last_summary: bool,
        retried: Option<Box<ReviewPlace>>,
    },
    /// A seat in an online game.
    Room(Box<RoomSave>),
    Review(Box<ReviewPlace>),
    Puzzles {
        #[serde(flatten)]
        collection: Collection,
        open: Option<usize>,
    },
    Guide {
        played: usize,
    },
}

impl Document for Bookmark {
    const FORMAT: u64 = Record::FORMAT;

    fn format(&self) -> u64 {
        let records = match self {
            Self::Table {
                record, retried, ..
            } => vec![Some(&**record), retried.as_ref().map(|place| &place.record)],
            Self::Room(_) => return 2,
            Self::Review(place) => vec![Some(&place.record)],
            Self::Placement { parts, company, .. }
                if company.is_some() || !parts.rules().fits_format_1() =>
            {
                return 2;
            }
            _ => Vec::new(),
        };
        let formats = records.into_iter().flatten().map(Record::format);
        formats.max().unwrap_or(1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewPlace {
    pub record: Record,
    pub cursor: usize,
    pub table: Option<Record>,
}

impl Bookmark {
    pub fn saved(record: Record) -> Self {
        Self::Table {
            record: record.into(),
            last_summary: false,
            retried: None,
        }
    }

    pub fn is_placement(&self) -> bool {
        matches!(self, Self::Placement { .. })
    }

    pub fn is_placement_for_two(&self) -> bool {
        matches!(
            self,
            Self::Placement {
                company: Some(_),
                ..
            }
        )
    }

    /// The game from a file or a link that is on show here, if any.
    #[cfg(any(target_family = "wasm", test))]
    pub fn shared_game(&self) -> Option<&Record> {
        let record = match self {
            Self::Table { record, .. } => record,
            Self::Review(place) => &place.record,
            _ => return None,
        };
        record.id.is_none().then_some(record)
    }

    /// Whose game it is.
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Placement { name, .. } => name.as_ref(),
            Self::Table { record, .. } => record.name.as_ref(),
            Self::Room(room) => Some(&room.name),
            Self::Screen { .. } | Self::Review(_) | Self::Puzzles { .. } | Self::Guide { .. } => {
                None
            }
        }
    }
}
