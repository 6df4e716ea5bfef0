//! What a screen asks of the platform.

use bevy::prelude::*;

use crate::rules::Record;
use crate::rules::text::MAX_BYTES;
use crate::store::MAX_EXPORT_BYTES;
use crate::words::Language;

#[derive(Message, Clone)]
pub enum Errand {
    /// Let the player pick a file, and open it.
    Pick(Wanted),
    Export,
    /// Write a shared game to a file.
    Save(Box<Record>),
    /// Put a link or a record on the clipboard.
    Copy(String),
    /// Get a language's words and font, and change to it. With none, follow the system.
    Speak(Option<Language>),
}

/// What a file is taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Game,
    Export,
}

impl Wanted {
    /// In bytes.
    pub fn limit(self) -> usize {
        match self {
            Self::Game => MAX_BYTES,
            Self::Export => MAX_EXPORT_BYTES,
        }
    }
}

/// The address that a link begins with. It exists only on a web page.
#[derive(Resource)]
pub struct PageAddress(pub String);
