//! Who is playing, and what they chose last time.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::sea::{BoatsMode, Fleet, Variant};
use crate::rules::text::Document;
use crate::rules::{Game, Level, Name, primes};

pub(super) const FILE: &str = "profile.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(deserialize_with = "Name::if_valid")]
    pub name: Option<Name>,
    pub level: Level,
    pub primes: primes::Setup,
    pub fleet: Fleet,
    pub hide_wrecks: bool,
    pub mode: BoatsMode,
}

impl Document for Profile {
    const FORMAT: u64 = 1;
}

impl Profile {
    pub fn remember(&mut self, game: &Game, level: Level) {
        self.level = level;
        match game {
            Game::Primes(log) => self.primes = log.setup,
            Game::Sea(log) => match log.variant {
                Variant::Battle { fleet, hide_wrecks } => {
                    (self.fleet, self.hide_wrecks) = (fleet, hide_wrecks)
                }
                Variant::Challenge => {}
                Variant::Boats(mode) => self.mode = mode,
            },
        }
    }
}

impl Store {
    pub fn load_profile(&mut self) -> Profile {
        self.documents.load(FILE).unwrap_or_default()
    }

    pub fn save_profile(&mut self, profile: &Profile) {
        self.save(FILE, profile);
    }
}
