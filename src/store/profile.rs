//! Who is playing, and what they chose last time.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::{Level, Name, primes};

const FILE: &str = "profile.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Option<Name>,
    pub level: Level,
    pub primes: primes::Setup,
}

impl Store {
    pub fn load_profile(&mut self) -> Profile {
        self.load(FILE).unwrap_or_default()
    }

    pub fn save_profile(&mut self, profile: &Profile) {
        self.save(FILE, profile);
    }
}
