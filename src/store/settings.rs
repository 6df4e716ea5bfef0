//! How the window looks and sounds, for every player.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::text::Document;

pub(super) const FILE: &str = "settings.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 1 to 10.
    pub volume: u32,
    pub muted: bool,
    /// Of animations, in percent, as is the interface's size.
    pub speed: u32,
    pub size: u32,
    /// Nothing until the player chooses, so that the browser's preference holds.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    /// A language's tag. With none, the system or the browser chooses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Document for Settings {
    const FORMAT: u64 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            muted: false,
            speed: 100,
            size: 100,
            reduced_motion: None,
            high_contrast: false,
            language: None,
        }
    }
}

impl Store {
    pub fn load_settings(&mut self) -> Settings {
        let settings @ Settings {
            volume,
            speed,
            size,
            ..
        } = self.documents.load(FILE).unwrap_or_default();
        Settings {
            volume: volume.clamp(1, 10),
            speed: speed.clamp(50, 300),
            size: size.clamp(80, 150),
            ..settings
        }
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.save(FILE, settings);
    }
}
